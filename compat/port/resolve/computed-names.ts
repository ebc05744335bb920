/** The functions that a script may ask for by a name that is only known when it runs. */
import { isValidName } from "../../language/values/struct.ts";
import { entryOf } from "../library/catalogue.ts";
import type { Term } from "../program.ts";
import { asCall, type Expression, eachExpression, joinedParts, literalText } from "../syntax/tree.ts";
import { isDynamic, lowerHandle } from "./handles.ts";
import type { Callee } from "./project.ts";
import type { Scope } from "./scope.ts";

/** The numbers that are tried in a name such as `['F' num2str(k)]` run from 0 to below this. */
const NUMBERS: number = 100;
/** The most names that one expression is taken to spell. */
const MAX_SPELLINGS: number = 2000;

/** The functions that a network's properties name until a script assigns others. */
const NETWORK_FUNCTIONS: ReadonlyMap<string, readonly string[]> = /* @__PURE__ */ new Map([
  ["transferFcn", ["radbas", "radbasn", "purelin", "compet"]],
  ["netInputFcn", ["netprod", "netsum"]],
  ["weightFcn", ["dist", "dotprod", "normprod"]],
  ["performFcn", ["mse"]],
]);

/** A piece of a name: its text, or what may fill its place. */
type Piece = readonly string[];

function piecesOf(expression: Expression, words: Piece, numbers: Piece): Piece[] {
  const call = asCall(expression);
  const format = call?.name === "sprintf" ? literalText(call.args[0]) : undefined;
  if (format !== undefined) {
    return format.split(/(%\d*[a-z])/).map((part): Piece => {
      if (!part.startsWith("%")) return [part];
      return part.endsWith("s")
        ? words
        : numbers.map((digits) => digits.padStart(Number(/^%0(\d)/.exec(part)?.[1] ?? 0), "0"));
    });
  }
  return (joinedParts(expression) ?? []).map((part): Piece => {
    const text = literalText(part);
    if (text !== undefined) return [text];
    return /^(?:num|int)2str$/.test(asCall(part)?.name ?? "") ? numbers : [...words, ...numbers];
  });
}

/** Every way to fill in the pieces, provided that some are written out and all of those could be in a name. */
function spellingsOf(pieces: readonly Piece[]): string[] {
  const written = pieces.filter((piece) => piece.length === 1).join("");
  const count = pieces.reduce((product, piece) => product * piece.length, 1);
  if (!/^@?\w+$/.test(written) || count > MAX_SPELLINGS) return [];
  return pieces.reduce<string[]>(
    (heads, piece) => heads.flatMap((head) => piece.map((tail) => head + tail)),
    [""],
  );
}

/** The pieces of each word in a line of code: `y = F`, a number and `(x)` have those of `y`, `F1` and `x`. */
function wordsIn(pieces: readonly Piece[]): Piece[][] {
  const words: Piece[][] = [[]];
  for (const piece of pieces) {
    const [first, ...others] = piece.length === 1 ? piece[0].split(/\W+/).map((part) => [part]) : [piece];
    words[words.length - 1].push(first);
    for (const other of others) words.push([other]);
  }
  return words;
}

/** Whether it is one of the script's functions, classes or methods, and can be called from anywhere. */
function isOwn(callee: Callee | undefined): boolean {
  return callee?.kind === "function" ? !callee.definition.parent : isDynamic(callee);
}

/** The words after these commands, as in `close all`, are their own, though a function may have the same name. */
const COMMANDS: RegExp =
  /^(?:close|clear|clearvars|hold|grid|box|axis|format|warning|legend|[xyz]label|title|colormap|histogram)$/;

/** The arguments of a call that are its own words, and cannot come back from it to name a function. */
function wordsOf(scope: Scope, expression: Expression): readonly Expression[] {
  const call = asCall(expression);
  if (!call || COMMANDS.test(call.name)) return call?.args ?? [];
  if (/^optim(?:options|set)$/.test(call.name))
    return call.args.length % 2 === 1 ? call.args.slice(0, 1) : [];
  const callee = scope.find(call.name);
  const entry = callee?.kind === "library" ? entryOf(callee.name) : undefined;
  return entry?.gives?.[0].includes("double") && !entry.lookup && !entry.formula ? call.args : [];
}

/** Adds a handle for each function that text in the routines names, whole or in pieces. */
export function addNamedHandles(scopes: readonly Scope[], handles: Map<string, Term>): void {
  const words = new Set<string>();
  /** The routines that look a name up. A function in their own file comes first, wherever its name is written. */
  const lookers = new Set<Scope>();
  for (const scope of scopes) {
    eachExpression(scope.statements, (expression) => {
      if (/^(?:feval|str2func)$/.test(asCall(expression)?.name ?? "")) lookers.add(scope);
      const text = literalText(expression);
      if (text !== undefined && /^\w+$/.test(text)) words.add(text);
    });
  }
  const fillers: [Piece, Piece] = [[...words], Array.from({ length: NUMBERS }, (_, n) => String(n))];
  const spent = new Set<Expression>();
  for (const scope of scopes) {
    eachExpression(scope.statements, (expression) => {
      for (const word of wordsOf(scope, expression)) spent.add(word);
      if (spent.has(expression)) return;
      const text = literalText(expression);
      const spellings =
        text === undefined
          ? spellingsOf(piecesOf(expression, ...fillers))
          : (NETWORK_FUNCTIONS.get(text) ?? [text]);
      for (const spelling of spellings) {
        const name = spelling.trim().replace(/^@/, "");
        if (!isValidName(name) || handles.has(name)) continue;
        const finder = [...lookers].find((looker) => isOwn(looker.find(name))) ?? scope;
        const callee = finder.find(name);
        if (callee?.kind === "library" || isOwn(callee)) handles.set(name, lowerHandle(finder, name));
      }
      if (!scope.project.evaluates) return;
      // Text that is run as code finds the library's functions by itself.
      const pieces = text === undefined ? piecesOf(expression, ...fillers) : [[text]];
      for (const name of wordsIn(pieces).flatMap(spellingsOf))
        if (!handles.has(name) && isValidName(name) && isOwn(scope.find(name)))
          handles.set(name, lowerHandle(scope, name));
    });
  }
}
