import { Quit } from "../../language/ending.ts";
import { ownedState } from "../../language/environment.ts";
import { MatlabError, reasonOf } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { Instance } from "../../language/values/instance.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import type { Value } from "../../language/values/value.ts";
import { formatText } from "../text/sprintf.ts";
import { isIdentifier, type Message } from "./message.ts";

/** An error as a value: what `catch ME` receives and `MException` makes. */
export class Exception extends Instance {
  readonly message: string;
  readonly identifier: string;
  readonly causes: readonly Exception[];

  constructor({ message, identifier }: Message, causes: readonly Exception[] = []) {
    super();
    this.message = message;
    this.identifier = identifier;
    this.causes = causes;
  }

  override get className(): string {
    return "MException";
  }

  override fieldNames(): readonly string[] {
    return ["identifier", "message", "cause", "stack"];
  }

  override getField(name: string): Value {
    if (name === "message" || name === "identifier") return this[name];
    if (name === "cause")
      return this.causes.length > 0 ? Cell.column([...this.causes]) : new Cell([0, 0], []);
    // A port keeps no MATLAB call stack, but handlers read `stack(1).line`, so there is one blank frame.
    if (name === "stack") return { file: "", name: "", line: 0 };
    if (name === "getReport") return getReport(this);
    throw mismatch("MException: the property", `one of ${this.fieldNames().join(", ")}`, name);
  }

  override setField(name: string): void {
    throw new MatlabError(`MException: '${name}' cannot be set; make a new MException instead.`);
  }

  /** It never changes, so it needs no copy. */
  override copy(): Exception {
    return this;
  }

  override toString(): string {
    const fields = [`    identifier: '${this.identifier}'`, `       message: '${this.message}'`];
    return ["  MException with properties:", "", ...fields].join("\n");
  }
}

/** What is thrown for an exception, so that whoever catches it gets the same one, causes included. */
class ThrownException extends MatlabError {
  readonly exception: Exception;

  constructor(exception: Exception) {
    super(exception.message, exception.identifier);
    this.exception = exception;
  }
}

const lastCaught: () => { error: Message } = ownedState(() => ({ error: { message: "", identifier: "" } }));

/** An `MException`, or a struct with a message and an identifier, as an exception. */
export function toException(value: Value, subject: string): Exception {
  if (value instanceof Exception) return value;
  const struct = value instanceof StructArray && value.count === 1 ? value.items[0] : value;
  if (!isStruct(struct)) throw mismatch(subject, "an MException or a struct with a message", value);
  return new Exception({
    message: toText(struct.message ?? "", `${subject}'s message`),
    identifier: toText(struct.identifier ?? "", `${subject}'s identifier`),
  });
}

/** Makes an exception for `throw`, from an identifier such as `'fit:badSpread'` and a `sprintf` format. */
export function MException(identifier: Value, format: Value, ...values: Value[]): Exception {
  const name = toText(identifier, "MException: the identifier");
  if (name !== "" && !isIdentifier(name)) {
    throw mismatch("MException: the identifier", "of the form 'component:mnemonic'", name);
  }
  const message = formatText("MException", toText(format, "MException: the message"), values);
  return new Exception({ message, identifier: name });
}

/**
 * What a JavaScript `catch` received, as the `MException` that MATLAB's `catch` gives.
 * @helper
 */
export function caught(error: unknown): Exception {
  if (error instanceof Quit) throw error;
  const message = reasonOf(error);
  const identifier = error instanceof MatlabError ? error.identifier : "";
  lastCaught().error = { message, identifier };
  return error instanceof ThrownException ? error.exception : new Exception(lastCaught().error);
}

/** Throws an `MException`. */
export function throw_(exception: Value): void {
  throw new ThrownException(toException(exception, "throw: the argument"));
}

/** Throws a caught `MException`, or the struct that `lasterror` gives, again. */
export function rethrow(exception: Value): void {
  throw new ThrownException(toException(exception, "rethrow: the argument"));
}

/** Throws an `MException`, as `throw` does. */
export function throwAsCaller(exception: Value): void {
  throw new ThrownException(toException(exception, "throwAsCaller: the argument"));
}

/** An exception like `base`, with one more cause. */
export function addCause(base: Value, cause: Value): Exception {
  const exception = toException(base, "addCause: base");
  return new Exception(exception, [...exception.causes, toException(cause, "addCause: cause")]);
}

/** An exception's message; `'extended'`, the default, adds its causes to `'basic'`. There are no hyperlinks. */
export function getReport(exception: Value, type: Value = "extended", ...options: Value[]): string {
  const { message, causes } = toException(exception, "getReport: the exception");
  if (options.length > 0) toChoice(options[0], "getReport: the option", ["hyperlinks"]);
  const basic = toChoice(type, "getReport: type", ["basic", "extended"]) === "basic";
  if (basic || causes.length === 0) return message;
  return [message, "", "Caused by:", ...causes.map((cause) => `    ${getReport(cause)}`)].join("\n");
}

/** The message of the last error that was caught. `lasterr('')` clears it. */
export function lasterr(message?: Value): string {
  const previous = lastCaught().error.message;
  if (message !== undefined)
    lastCaught().error = { message: toText(message, "lasterr: message"), identifier: "" };
  return previous;
}

/** The last error that was caught, as a struct with `message` and `identifier`. */
export function lasterror(): Struct {
  return { ...lastCaught().error };
}
