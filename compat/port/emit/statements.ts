import type { Action, Branch, Reference, Routine, Term } from "../program.ts";
import type { Place } from "../syntax/source.ts";
import { quoted } from "../terms.ts";
import { declareUnset, printAssigning } from "./assignments.ts";
import { braced, type Code, call, group, parenthesised } from "./code.ts";
import type { Context } from "./context.ts";
import { property } from "./expressions.ts";
import { callRoutine } from "./functions.ts";
import { printLoopHeader } from "./loops.ts";
import { printTest } from "./operators.ts";
import type { Writer } from "./writer.ts";

/** Writes the statements of one routine. */
export class BodyWriter {
  readonly #writer: Writer;
  readonly #context: Context;
  readonly #routine: Routine;
  #loops: number = 0;

  constructor(writer: Writer, context: Context, routine: Routine) {
    this.#writer = writer;
    this.#context = context;
    this.#routine = routine;
  }

  block(actions: readonly Action[]): void {
    const { narrowed } = this.#context;
    this.#context.narrowed = { "===": new Set(narrowed["==="]), "!==": new Set(narrowed["!=="]) };
    for (const action of actions) {
      for (const variable of action.hoisted ?? []) this.#writer.line(declareUnset(this.#context, variable));
      this.#action(action);
    }
    this.#context.narrowed = narrowed;
  }

  #action(action: Action): void {
    const context = this.#context;
    const line = (code: Code): void => this.#writer.line(code, action.place);
    switch (action.kind) {
      case "comment":
        this.#writer.comment(action.text, action.trailing);
        break;
      case "blank":
        this.#writer.blank();
        break;
      case "break":
      case "continue":
        line(`${action.kind};`);
        break;
      case "leave":
        line(`break ${action.label};`);
        break;
      case "return":
        line(action.values.length === 0 ? "return;" : ["return ", this.#results(action.values), ";"]);
        break;
      case "do":
        line([this.#effect(action.value), ";"]);
        break;
      case "assign":
      case "unpack":
      case "load":
        printAssigning(context, action, this.#loops > 0).forEach(line);
        break;
      case "if":
        this.#branches(action.branches);
        break;
      case "for":
      case "while": {
        const header =
          action.kind === "for" ? printLoopHeader(context, action) : printTest(context, action.value);
        this.#loops++;
        this.#open([`${action.kind} `, parenthesised(header.code), " {"], action.body, action.place);
        this.#loops--;
        line("}");
        break;
      }
      case "try":
        this.#open("try {", action.body, action.place);
        this.#open(`} catch (${action.error.identifier}) {`, action.handler, action.place);
        line("}");
        break;
      case "script":
        this.#open(`${action.label}: {`, action.body, action.place);
        line("}");
    }
  }

  #open(header: Code, body: readonly Action[], place: Place): void {
    this.#writer.line(header, place);
    this.#writer.indented(() => this.block(body));
  }

  #branches(branches: readonly Branch[]): void {
    const context = this.#context;
    branches.forEach(({ test, body, place }, i) => {
      const held = new Set(context.narrowed["==="]);
      const condition = test ? ["if ", parenthesised(printTest(context, test).code), " "] : "";
      this.#open([i > 0 ? "} else " : "", condition, "{"], body, place);
      context.narrowed["==="] = held;
    });
    if (branches.length > 0) this.#writer.line("}");
  }

  /** A term whose value is dropped. */
  #effect(term: Term): Code {
    return term.kind === "routine" ? callRoutine(this.#context, term) : this.#context.print(term).code;
  }

  #results(values: readonly Reference[]): Code {
    const context = this.#context;
    const { nargout } = this.#routine;
    if (nargout) return call(context.use("outputsOf"), [nargout.identifier, braced(values.map(property))]);
    const codes = values.map(({ variable, unset }) => {
      const { identifier, name, alwaysSet } = variable;
      const code =
        unset && !alwaysSet ? call(context.use("assigned"), [identifier, quoted(name)]) : identifier;
      return variable.storage === "shared" ? call(context.use("copy"), [code]) : code;
    });
    return codes.length === 1 ? codes[0] : group("[", codes, "]");
  }
}
