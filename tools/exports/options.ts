/** The words that a function takes, as its own calls of `toChoice` and `parseOptions` spell them. */
import { join } from "node:path";
import type { Options } from "../../compat/port/library/entry.ts";
import { calledWith, declarationOf, listIn, type Node, nodesIn, wordsIn } from "./declarations.ts";
import { bodiesOf, Findings } from "./findings.ts";
import type { Held } from "./held.ts";
import type { Export } from "./read.ts";

/** Words are checked in this many positions. */
const POSITIONS: number = 8;

const TABLE_OVERLOADS: string = join(import.meta.dirname, "../../compat/library/tables/overloads.ts");

function isOverloadedByTables(name: string): boolean {
  const overloads = declarationOf("tableOverload", TABLE_OVERLOADS);
  if (!overloads) throw new Error(`${TABLE_OVERLOADS} does not declare tableOverload.`);
  return wordsIn(overloads).includes(name);
}

/** The only words that an option takes, if `toChoice` reads it by its name: those, and any that it is compared with. */
function choicesFor(option: string, { choices }: Findings): string[] {
  const isOption = (node: Node): boolean => nodesIn(node).some(({ name }) => name === option);
  const calls = choices.filter(
    ({ call }) =>
      isOption(call.node.arguments[0]) ||
      new RegExp(`: '?${option}'?$`).test(String(call.node.arguments[1].value)),
  );
  const lists = calls.map(({ call }) => listIn({ ...call, node: call.node.arguments[2] }));
  const compared = calls
    .flatMap(({ within }) => nodesIn(within))
    .flatMap(({ type, left, right }) =>
      type === "BinaryExpression" && isOption(left) && typeof right.value === "string" ? right.value : [],
    );
  return lists.length > 0 && lists.every((list) => list !== undefined)
    ? [...new Set([...lists.flat(), ...compared])]
    : [];
}

function covers({ from, kind }: Held, position: number): boolean {
  return kind === "one" ? position === from : position >= from;
}

export function optionsOf({ name, file, tags }: Export): Options | undefined {
  const declaration = declarationOf(name, file);
  const findings = new Findings();
  for (const [body, skipped] of declaration ? bodiesOf(declaration) : [])
    findings.follow(calledWith(body, []), Array<undefined>(skipped).fill(undefined), {
      from: 0,
      kind: "list",
    });
  const { chosen, free, pairs, words } = findings;
  if (!pairs.every(({ names }) => names)) return undefined;

  const read = [...chosen, ...pairs.map(({ held }) => held)];
  // What `arrayfun` passes on may be text.
  if (tags.some((tag) => /^calls (?:elements|contents)/.test(tag))) free.push({ from: 0, kind: "list" });
  // The first argument is data, unless it alone is read as a word.
  const closed = Array.from({ length: POSITIONS }, (_, i) => i).filter(
    (i) =>
      read.some((held) => covers(held, i) && (i > 0 || held.kind === "one")) &&
      !free.some((held) => covers(held, i)),
  );
  const names = [...new Set(pairs.flatMap(({ names = [] }) => names))];
  if (closed.length === 0 && names.length === 0) return undefined;
  const isFixed = pairs.every(({ held }) => held.kind === "list");
  return {
    choices: Object.fromEntries(names.map((option) => [option, choicesFor(option, findings)])),
    pairsFrom: isFixed ? [...new Set(pairs.map(({ held }) => held.from))].sort() : [],
    closed,
    words: closed.length > 0 ? [...new Set([...words].map((word) => word.toLowerCase()))].join(" ") : "",
    unlessTable: isOverloadedByTables(name) || undefined,
  };
}
