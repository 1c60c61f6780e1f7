/* eslint-disable no-restricted-syntax -- the text here is code */
// Adds hooks to a pupil's JavaScript. Every line keeps its number, so a stack trace names her own.
import { parse, type AnyNode, type Expression, type Program as Tree, type Statement } from "acorn";
import { full } from "acorn-walk";
import MagicString from "magic-string";

/** What the rewritten code calls, as `$hooks`. */
export interface Hooks {
  lap(): void;
  returning<T>(line: number, value: T): T;
  pick(width: number): number;
  /** After a top-level statement, which failed if there is an `error`. */
  ran(line: number, isRead: boolean, error?: unknown): void;
}

export function treeOf(source: string): Tree {
  const options = { ecmaVersion: "latest", locations: true, allowAwaitOutsideFunction: true } as const;
  return parse(source, {
    ...options,
    sourceType: /^\s*(import|export)\b/m.test(source) ? "module" : "script",
  });
}

const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 0;

function wrap(code: MagicString, node: AnyNode, before: string, after: string): void {
  code.prependRight(node.start, before).appendLeft(node.end, after);
}

/** `Math.floor(Math.random() * n)` is a choice among n, which can be followed, even with a whole number added inside. */
function followChoice(code: MagicString, callee: AnyNode, sum?: AnyNode): void {
  const textOf = ({ start, end }: AnyNode): string => code.original.slice(start, end);
  const isShifted =
    sum?.type === "BinaryExpression" && sum.operator === "+" && /^\d+$/.test(textOf(sum.right));
  const product = isShifted ? sum.left : sum;
  if (textOf(callee) !== "Math.floor" || product?.type !== "BinaryExpression" || product.operator !== "*")
    return;
  const fraction = [product.left, product.right].find((side) => textOf(side) === "Math.random()");
  if (fraction) wrap(code.update(fraction.start, fraction.end, "1"), product, "$hooks.pick(", ")");
}

function addHooks(code: MagicString, tree: Tree, notesReturns: boolean): void {
  full(tree, (node) => {
    if (node.type === "CallExpression") followChoice(code, node.callee, node.arguments[0]);
    if (node.type === "ReturnStatement" && node.argument && notesReturns)
      wrap(code, node.argument, ` $hooks.returning(${lineOf(node)},(`, "))");
    if (node.type === "WhileStatement" || node.type === "DoWhileStatement" || node.type === "ForStatement")
      wrap(code, node.body, "{$hooks.lap();", "}");
  });
}

function namesRead(tree: Tree): Set<string> {
  const names = new Set<string>();
  full(tree, (outer) => {
    if (outer.type.includes("Function"))
      full(outer, (node) => node.type === "Identifier" && names.add(node.name));
  });
  return names;
}

/** Lets one statement fail without the rest. What it declares must stay in scope, so only a `var` can go in a block. */
function isolate(code: MagicString, node: Statement, read: Set<string>, writable: readonly string[]): void {
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") return;
  const report = (isRead: boolean): string => `$hooks.ran(${lineOf(node)},${isRead}`;
  if (node.type !== "VariableDeclaration")
    return wrap(code, node, "try{", `;${report(true)})}catch($error){${report(true)},$error)}`);
  const names = node.declarations.flatMap(({ id }) => (id.type === "Identifier" ? id.name : []));
  const isPlain = names.length === node.declarations.length;
  const ran = report(!isPlain || names.some((name) => read.has(name)));
  if (!isPlain || names.some((name) => writable.includes(name))) {
    code.update(node.start, node.start + node.kind.length, "var");
    return wrap(code, node, "try{", `;${ran})}catch($error){${ran},$error)}`);
  }
  for (const { init } of node.declarations) {
    const ending = `);${ran});return $value}catch($error){${ran},$error)}})()`;
    if (init && !init.type.includes("Function"))
      wrap(code, init as Expression, "await(async()=>{try{const $value=(", ending);
  }
}

export function rewriteProgram(source: string, writable: readonly string[]): string {
  const tree = treeOf(source);
  const code = new MagicString(source.replace(/^#!/, "//"));
  const read = namesRead(tree);
  addHooks(code, tree, true);
  for (const node of tree.body) {
    const blank = (end: number): unknown =>
      code.update(node.start, end, source.slice(node.start, end).replace(/[^\n]/g, "") || ";");
    const declared = "declaration" in node ? node.declaration : node;
    if (!/^(Import|Export)/.test(node.type)) isolate(code, node as Statement, read, writable);
    else
      blank(
        declared && declared !== node && declared.type.endsWith("Declaration") ? declared.start : node.end,
      );
  }
  return code.toString();
}

export function rewriteAdapter(source: string): string {
  const code = new MagicString(source);
  addHooks(code, treeOf(source), false);
  return code.toString();
}
