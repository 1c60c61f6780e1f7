import { readFileSync } from "node:fs";
import { parse, TYPE, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";

/** ICU messages by key. Nested keys are joined with dots. */
export type Messages = Readonly<Record<string, string>>;

interface Nested {
  readonly [key: string]: string | Nested;
}

function flatten(nested: Nested, prefix = ""): [string, string][] {
  return Object.entries(nested).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

export function readMessages(path: string): Messages {
  return Object.fromEntries(flatten(JSON.parse(readFileSync(path, "utf8")) as Nested));
}

const MARK_ROLES: readonly string[] = ["me", "them", "mark", "turn", "winner", "leader"];
const ANY_TEXT = "string | number";

/** What each form of lib/text/forms.ts takes. Any other names a square or a move. */
const FORM_TYPES: Readonly<Record<string, string>> = {
  and: "readonly string[]",
  or: "readonly string[]",
  cap: "string",
  quoted: "string",
  word: "number",
  signed: "number",
  line: "Line",
  lines: "readonly Line[]",
  kind: "Move",
  worth: "Worth",
  theme: "string",
  path: "string",
  opponent: "string",
  card: "string",
};

function plainType(element: MessageFormatElement): string {
  switch (element.type) {
    case TYPE.number:
    case TYPE.plural:
      return "number";
    case TYPE.date:
    case TYPE.time:
      return "Date";
    case TYPE.tag:
      return "(children: ReactNode[]) => ReactNode";
    case TYPE.select:
      return "true" in element.options || "false" in element.options ? "boolean" : ANY_TEXT;
    default:
      return ANY_TEXT;
  }
}

function everyElement(elements: readonly MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => [
    element,
    ...("options" in element ? Object.values(element.options) : []).flatMap(({ value }) =>
      everyElement(value),
    ),
    ...everyElement("children" in element ? element.children : []),
  ]);
}

/** The TypeScript type of each argument that a message takes, by name. */
export function argumentsOf(message: string): Map<string, string> {
  const types = new Map<string, string>();
  for (const element of everyElement(parse(message))) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    const [name = "", form, ...later] = element.value.split("_");
    const item = form
      ? (FORM_TYPES[form] ?? "Move")
      : MARK_ROLES.includes(name)
        ? "Mark"
        : plainType(element);
    const type = later.includes("and") || later.includes("or") ? `readonly ${item}[]` : item;
    if (type !== ANY_TEXT || !types.has(name)) types.set(name, type);
    // How many squares the board has along one side, if not three.
    if (form && !(form in FORM_TYPES)) types.set("side?", "number");
  }
  return types;
}
