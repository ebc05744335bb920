/** `inputParser`, with which a function declares its arguments and then reads them. */

import { callOutputs } from "../../language/call.ts";
import { isTrue } from "../../language/control.ts";
import { MatlabError } from "../../language/errors.ts";
import { field } from "../../language/indexing/contents.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { toFunction } from "../../language/values/handle.ts";
import { isText } from "../../language/values/inspect.ts";
import { Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import { isStruct } from "../../language/values/struct.ts";
import { toFieldName } from "../../language/values/struct-fields.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";

interface Declared {
  readonly name: string;
  readonly kind: "required" | "optional" | "parameter";
  readonly fallback: Value;
  readonly check: FunctionHandle | undefined;
}

function isAccepted({ check }: Declared, value: Value): boolean {
  // A check may give nothing, and raise an error instead.
  const [verdict = true] = check ? callOutputs(check, 0, [value]) : [];
  return isTrue(verdict);
}

/** The arguments that a function has declared, and what `parse` made of a call. It is a handle. */
export class InputParser extends Instance {
  readonly #declared: Declared[] = [];
  readonly #options: Struct = {
    FunctionName: "",
    CaseSensitive: false,
    KeepUnmatched: false,
    PartialMatching: true,
    StructExpand: true,
  };
  #outcome: { Results: Struct; Unmatched: Struct; UsingDefaults: Cell<string> } = {
    Results: {},
    Unmatched: {},
    UsingDefaults: new Cell([1, 0], []),
  };

  /** The value of each declared argument. */
  get Results(): Struct {
    return this.#outcome.Results;
  }

  /** The name-value pairs that were not declared. */
  get Unmatched(): Struct {
    return this.#outcome.Unmatched;
  }

  /** The names of the arguments that were left out. */
  get UsingDefaults(): Cell<string> {
    return this.#outcome.UsingDefaults;
  }

  declare(kind: Declared["kind"], name: Value, fallback: Value, check: Value | undefined): void {
    const text = toFieldName(name, "inputParser: an argument's name");
    if (this.#declared.some((known) => known.name === text))
      throw this.#failure(`'${text}' is declared twice.`);
    const checker =
      check === undefined ? undefined : toFunction(check, `inputParser: the check of '${text}'`);
    this.#declared.push({ name: text, kind, fallback: copy(fallback), check: checker });
  }

  parse(args: readonly Value[]): void {
    const rest = [...args];
    const given = new Map<Declared, Value>();
    for (const declared of this.#declared) {
      if (declared.kind === "required" && rest.length === 0)
        throw this.#failure("Not enough input arguments.");
      if (declared.kind === "required" || (declared.kind === "optional" && this.#fills(declared, rest)))
        given.set(declared, rest.splice(0, 1)[0]);
    }
    const Unmatched = this.#readPairs(rest, given);
    for (const [declared, value] of given) {
      if (isAccepted(declared, value)) continue;
      const source = declared.check?.source?.replace(/^@(?=\w)/, "") ?? "given";
      throw this.#failure(
        `The value of '${declared.name}' is invalid. It must satisfy the function: ${source}.`,
      );
    }
    const sorted = this.#sorted();
    this.#outcome = {
      Results: Object.fromEntries(sorted.map((item) => [item.name, copy(given.get(item) ?? item.fallback)])),
      Unmatched,
      UsingDefaults: Cell.row(sorted.filter((item) => !given.has(item)).map(({ name }) => name)),
    };
  }

  #sorted(): Declared[] {
    return this.#declared.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** Whether the next argument is an optional one's value, and not the start of the name-value pairs. */
  #fills(declared: Declared, rest: readonly Value[]): boolean {
    if (rest.length === 0) return false;
    const [next] = rest;
    if (isStruct(next) && isTrue(this.#options.StructExpand))
      return declared.check !== undefined && isAccepted(declared, next);
    if (!isText(next)) return true;
    return (
      declared.check !== undefined &&
      (rest.length === 1 || this.#named(toText(next, "inputParser")) === undefined)
    );
  }

  #named(name: string): Declared | undefined {
    const fold = (text: string): string => (isTrue(this.#options.CaseSensitive) ? text : text.toLowerCase());
    const fitting = this.#declared.filter(
      (item) => item.kind !== "required" && fold(item.name).startsWith(fold(name)),
    );
    const exact = fitting.find((item) => item.name.length === name.length);
    if (exact || !isTrue(this.#options.PartialMatching)) return exact;
    const parameters = fitting.filter(({ kind }) => kind === "parameter");
    if (parameters.length > 1)
      throw this.#failure(`'${name}' matches several parameters. Give more of its name.`);
    return parameters[0];
  }

  /** Adds name-value pairs to `given`, and gives those whose names are not declared. */
  #readPairs(rest: Value[], given: Map<Declared, Value>): Struct {
    const unmatched: Struct = {};
    while (rest.length > 0) {
      const [first] = rest.splice(0, 1);
      if (isStruct(first) && isTrue(this.#options.StructExpand)) {
        rest.unshift(...Object.entries(first).flat());
        continue;
      }
      const name = toText(first, "inputParser: a parameter's name");
      const [declared, value] = [this.#named(name), rest.shift()];
      if (!declared && !isTrue(this.#options.KeepUnmatched))
        throw this.#failure(`'${name}' is not a recognized parameter.`);
      if (value === undefined) throw this.#failure(`No value was given for '${name}'.`);
      if (declared) given.set(declared, value);
      else unmatched[toFieldName(name, "inputParser: a parameter's name")] = copy(value);
    }
    return unmatched;
  }

  #failure(message: string): MatlabError {
    return new MatlabError(
      `${toText(this.#options.FunctionName, "FunctionName") || "inputParser"}: ${message}`,
    );
  }

  #properties(): Struct {
    return {
      ...this.#options,
      Parameters: Cell.row(this.#sorted().map(({ name }) => name)),
      ...this.#outcome,
    };
  }

  override get className(): string {
    return "inputParser";
  }

  override fieldNames(): readonly string[] {
    return Object.keys(this.#properties());
  }

  override getField(name: string): Value {
    const methods: Struct = { addRequired, addOptional, addParameter, addParamValue, parse };
    if (!Object.hasOwn(methods, name)) return field(this.#properties(), name);
    return (...args: Value[]): void => void toFunction(methods[name], name)(this, ...args);
  }

  override setField(name: string, value: Value): void {
    this.#options[toChoice(name, "inputParser: a property that is set", Object.keys(this.#options))] =
      copy(value);
  }

  override copy(): this {
    return this;
  }

  override toString(): string {
    return `  inputParser for ${this.#declared.map(({ name }) => name).join(", ") || "no arguments"}`;
  }
}

function toParser(p: Value, caller: string): InputParser {
  if (p instanceof InputParser) return p;
  throw mismatch(`${caller}: p`, "an inputParser", p);
}

/** A parser for a function's arguments. Declare them with `addRequired` and its kin, call `parse`, and read `p.Results`. */
export function inputParser(): InputParser {
  return new InputParser();
}

/**
 * Declares the next argument that must be given, with an optional function that checks it.
 * @of InputParser
 */
export function addRequired(p: Value, name: Value, check?: Value): void {
  toParser(p, "addRequired").declare("required", name, new Matrix(0, 0), check);
}

/**
 * Declares the next argument that may be left out, and its default.
 * @of InputParser
 */
export function addOptional(p: Value, name: Value, fallback: Value, check?: Value): void {
  toParser(p, "addOptional").declare("optional", name, fallback, check);
}

/**
 * Declares a name-value pair, and its default.
 * @of InputParser
 */
export function addParameter(p: Value, name: Value, fallback: Value, check?: Value): void {
  toParser(p, "addParameter").declare("parameter", name, fallback, check);
}

/**
 * The older name of `addParameter`.
 * @of InputParser
 */
export function addParamValue(p: Value, name: Value, fallback: Value, check?: Value): void {
  addParameter(p, name, fallback, check);
}

/**
 * Reads a call's arguments into `p.Results`, `p.UsingDefaults` and `p.Unmatched`.
 * @of InputParser
 */
export function parse(p: Value, ...args: Value[]): void {
  toParser(p, "parse").parse(args);
}
