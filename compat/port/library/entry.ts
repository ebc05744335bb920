/** What the translator knows of the library's exports. tools/catalogue.ts reads it from their types and doc tags. */
import type { Fact, Form } from "../types/type.ts";

/** The phrases of a `@gives` tag, which docs/architecture.md explains. */
export const CLAIMS = [
  "data",
  "holds data",
  "double",
  "logical",
  "same class",
  "promoted class",
  "whole",
  "finite",
  "rounded",
  "stays whole",
  "nonnegative",
  "stays nonnegative",
  "real",
  "complex",
  "stays complex",
  "complex below zero",
  "complex beyond one",
  "count",
  "positions",
  "scalar",
  "row",
  "same size",
  "broadcast size",
  "reduced size",
  "extreme size",
  "given size",
  "drawn size",
  "reshaped size",
  "transposed size",
  "spread size",
  "processed size",
  "spaced",
  "permutation",
  "two dimensions",
  "table",
  "stays table",
  "network",
  "network size",
] as const;

export type Claim = (typeof CLAIMS)[number];

/** What a function passes to the handle that is its first argument, if all it does with the handle is call it. */
export const CALLS = ["elements", "contents", "numbers", "gradients", "states"] as const;

/** The doc tags that have no text. */
export const FLAGS = [
  "command",
  "nargout",
  "helper",
  "gathers",
  "formula",
  "forwards",
  "lookup",
  "methods",
  "named",
] as const;

/** A declared type. */
export interface Declared {
  readonly forms: readonly Form[];
  readonly facts?: readonly Fact[];
  readonly fields?: readonly (readonly [name: string, type: TypeNumber, optional: boolean])[];
  readonly item?: TypeNumber;
  /** The class of an `Instance`, if it is among the catalogue's `objects`. */
  readonly object?: string;
}

/** A position in the catalogue's list of types, which holds each once. */
export type TypeNumber = number;

/** One signature of a function, or of its `.outputs` without the count. */
export interface Overload {
  /** What each parameter accepts. */
  readonly parameters: readonly TypeNumber[];
  /** How many of them must be given. */
  readonly required: number;
  /** What the rest parameter accepts. */
  readonly rest?: TypeNumber;
  /** The type of each output. A `void` function has none. */
  readonly results: readonly TypeNumber[];
  /** The type of any outputs after those. */
  readonly more?: TypeNumber;
  /** The only numbers of outputs that it is for. */
  readonly counts?: readonly number[];
}

/** The words that a function takes. */
export interface Options {
  /** Each name-value option with the only words that it takes, or with none if it takes other values. */
  readonly choices: Readonly<Record<string, readonly string[]>>;
  /** The positions from which all arguments are read as name-value pairs, as far as those are fixed. */
  readonly pairsFrom: readonly number[];
  /** The positions at which a word must be the name of an option, its value, or one of `words`. */
  readonly closed: readonly number[];
  /** Those in the code that reads the arguments, with spaces between them. One with a `*` may be any part of a word. */
  readonly words: string;
  /** Whether a table has a version of its own, which takes other words. */
  readonly unlessTable?: true;
}

export type Entry = {
  /** In the order of their declarations. A constant has none. */
  readonly overloads: readonly Overload[];
  /** The type of a constant. */
  readonly constant?: TypeNumber;
  /** The overloads of `.outputs`, if the function has it. */
  readonly outputs?: readonly Overload[];
  /** For each output, what is true of it beyond its type. The last stands for all further outputs. */
  readonly gives?: readonly (readonly Claim[])[];
  /** Whether it needs the translator as it runs, and so comes from "radbas/port". */
  readonly translates?: true;
  readonly options?: Options;
  /** The dotted names that may follow it, if it stands for a package. */
  readonly package?: readonly string[];
  /** The library's class of whose objects it is a method too, so that `cv.test(k)` is `test(cv, k)`. */
  readonly of?: string;
  readonly calls?: (typeof CALLS)[number];
} & { readonly [Flag in (typeof FLAGS)[number]]?: true };

export interface Catalogue {
  readonly types: readonly Declared[];
  readonly entries: Readonly<Record<string, Entry>>;
  /** For each of the library's classes that a port names, a struct type with its properties. */
  readonly objects: Readonly<Record<string, TypeNumber>>;
  /** The library's structs whose types have names. */
  readonly structs: Readonly<Record<string, TypeNumber>>;
}
