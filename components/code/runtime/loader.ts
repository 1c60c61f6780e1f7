/* eslint-disable no-restricted-syntax -- the text here is code */
// Wraps a pupil's JavaScript, so that its function and its globals can be reached from outside.
import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import type { Program } from "../../../lib/code/protocol.ts";
import { treeOf } from "./rewrite.ts";

/** The file's variables that `entry` reads, itself or through other functions, and that none of those sets. */
function inputsOf(source: string, entry: string): string[] {
  const functions = new Map<string, AnyNode>();
  const variables: string[] = [];
  for (const node of treeOf(source).body) {
    if (node.type === "FunctionDeclaration") functions.set(node.id.name, node);
    if (node.type !== "VariableDeclaration") continue;
    for (const { id, init } of node.declarations) {
      if (id.type !== "Identifier") continue;
      if (init?.type.includes("Function")) functions.set(id.name, init);
      else variables.push(id.name);
    }
  }
  const [read, bound] = [new Set([entry]), new Set<string>()];
  for (const name of read) {
    const body = functions.get(name);
    if (!body) continue;
    full(body, (node, _, type) => {
      // The walk calls a name that is declared or assigned a pattern.
      if (node.type === "Identifier") (type === "Identifier" ? read : bound).add(node.name);
    });
  }
  return variables.filter((name) => read.has(name) && !bound.has(name));
}

export interface Player {
  choose?: (...args: unknown[]) => unknown;
  share(board: unknown, marks: readonly string[]): void;
  /** The first of its inputs that has no value. */
  readonly unset?: string;
}

/** A script that defines `$load`. The adapter has a scope of its own inside hers, so it may reuse any of her names. */
export function loaderOf(program: string, adapter: string, given: Program): string {
  const { source, entry, boardNames, markNames } = given;
  const inputs = inputsOf(source, entry).filter((name) => ![...boardNames, ...markNames].includes(name));
  const sharing = [
    ...boardNames.map((name) => `try{if(typeof ${name}!=="function")${name}=$board}catch{}`),
    ...markNames.map(
      (name, at) =>
        `try{if($isUnset[${at}]??=typeof ${name}==="undefined"||!${name})${name}=$marks[${at}]}catch{}`,
    ),
  ];
  return `globalThis.$load=async $hooks=>{${program}\n;return(()=>{${adapter}\n;const $isUnset=[];return{
    choose:typeof ${entry}==="function"?${entry}:undefined,share($board,$marks){${sharing.join("")}},
    unset:Object.entries({${inputs.join()}}).find(([,value])=>value===undefined)?.[0]}})()}`;
}
