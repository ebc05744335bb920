/** How the names that scripts use lead to properties. */

import { MatlabError } from "../../language/errors.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import type { Kind } from "./kind.ts";
import { FALLBACKS } from "./kind.ts";
import { COMMON, undrawnLists } from "./undrawn.ts";

/** Properties that say how an object is related to others. */
const RELATIONS: readonly string[] = ["Type", "Parent", "Children"];

/** Kinds of object that take defaults in MATLAB, and that radbas draws as another kind or not at all. */
const OTHER_TYPES: RegExp =
  /^(?:ui|hg|light|axestoolbar|geoaxes|animatedline|function|graphplot|subplottext|\w+?(?:shape|ruler))/;

function nameOf(entry: string): string {
  return entry.replace(/=.*/, "");
}

/** The one of `names` that `key` shortens. Where one match begins all the others, as `Marker` does, it is that one. */
function expand(key: string, names: readonly string[]): string | undefined {
  const matches = names.filter((name) => name.toLowerCase().startsWith(key)).sort();
  return matches.every((name) => name.startsWith(matches[0])) ? matches[0] : undefined;
}

/** How many pairs of neighbouring letters two names share, as a fraction of the longer one's. */
function likeness(a: string, b: string): number {
  const shared = [...a.slice(1)].filter((_, k) => b.includes(a.slice(k, k + 2)));
  return shared.length / (Math.max(a.length, b.length) - 1);
}

/** The names of the properties of one kind of object. */
export class Vocabulary {
  readonly #drawn: readonly string[];
  readonly #all: readonly string[];
  readonly #byLowerCase: ReadonlyMap<string, string>;
  readonly #entries: readonly string[];

  constructor(kind: Kind) {
    const list = kind.className.includes(".shape.") ? "annotation" : typeOf(kind);
    const aliases = Object.entries(kind.aliases ?? {});
    this.#entries = `${undrawnLists()[list] ?? ""} ${COMMON}`.trim().split(/\s+/);
    this.#drawn = [...RELATIONS, ...Object.keys(kind.defaults), ...(kind.members ?? [])];
    this.#all = [...this.#drawn, ...Object.keys(FALLBACKS), ...this.#entries.map(nameOf)];
    this.#byLowerCase = new Map(
      [...this.#all.map((name) => [name, name]), ...aliases].map(([name, meant]) => [
        name.toLowerCase(),
        meant,
      ]),
    );
  }

  /** The property that has a name in full, in any letter case. Every property has a mode, such as `XLimMode`. */
  exact(name: string): string | undefined {
    const key = name.toLowerCase();
    const governed = key.endsWith("mode") ? this.#byLowerCase.get(key.slice(0, -4)) : undefined;
    return this.#byLowerCase.get(key) ?? (governed && `${governed}Mode`);
  }

  /** The property that a name means, which may be shortened as far as stays unambiguous. */
  find(name: string): string | undefined {
    const key = name.toLowerCase();
    return this.exact(key) ?? expand(key, this.#drawn) ?? expand(key, this.#all);
  }

  unknown(type: string, name: string): MatlabError {
    const key = name.toLowerCase();
    const score = (known: string): number => likeness(key, known.toLowerCase());
    const [nearest] = this.#all.toSorted((a, b) => score(b) - score(a));
    const begun = new Set(this.#all.filter((known) => known.toLowerCase().startsWith(key)));
    const advice =
      begun.size > 1
        ? ` It could be short for ${[...begun].join(" or ")}.`
        : score(nearest) >= 0.5
          ? ` Did you mean ${nearest}?`
          : "";
    return new MatlabError(`The ${type} has no property '${name}'.${advice}`, "MATLAB:hg:InvalidProperty");
  }

  /** What a property that is not drawn reads as until it is set. */
  initial(type: string, name: string): Value {
    const [, value] = this.#entries.find((entry) => nameOf(entry) === name)?.split("=") ?? [];
    if (value === "?")
      throw new MatlabError(`radbas does not compute the ${type}'s ${name}.`, "radbas:notImplemented");
    if (value === undefined) return name.endsWith("Mode") ? "auto" : new Matrix(0, 0);
    if (!/^\d/.test(value)) return value;
    return value.includes(",") ? Matrix.row(value.split(",").map(Number)) : Number(value);
  }
}

const vocabularies: WeakMap<Kind, Vocabulary> = /* @__PURE__ */ new WeakMap();

export function vocabularyOf(kind: Kind): Vocabulary {
  const vocabulary = vocabularies.get(kind) ?? new Vocabulary(kind);
  vocabularies.set(kind, vocabulary);
  return vocabulary;
}

/** An object's `Type`: the last word of its class, in lower case. */
export function typeOf({ className }: Kind): string {
  const name = className.slice(className.lastIndexOf(".") + 1).toLowerCase();
  return name === "heatmapchart" ? "heatmap" : name;
}

/** The type and the property in a name such as `DefaultAxesFontSize`. The type is `""` if radbas has no such objects. */
export function parseDefault(name: string): [type: string, property: string] | undefined {
  const [, rest] = /^(?:default|factory)(\w+)$/.exec(name.toLowerCase()) ?? [];
  if (rest === undefined) return undefined;
  if (OTHER_TYPES.test(rest)) return ["", rest];
  const type = Object.keys(undrawnLists()).find((known) => rest.startsWith(known));
  return type === undefined ? undefined : [type, rest.slice(type.length)];
}
