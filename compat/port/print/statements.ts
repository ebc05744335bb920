import type { Statement } from "../rewrite/target.ts";
import type { Place } from "../syntax/source.ts";
import { docComment, lineComment } from "./comments.ts";
import { print, printBinding, startsWithBrace } from "./expressions.ts";
import { braced, type Code, group, INDENT, type Line, layOut, parenthesised, WIDTH } from "./layout.ts";

function separated(codes: readonly Code[], separator: string): Code {
  return codes.flatMap((code, i) => (i > 0 ? [separator, code] : [code]));
}

type Of<Kind> = Statement & { kind: Kind };

/** What stands before the braces of a statement with one block. */
function printHeader(statement: Of<"for" | "forOf" | "while" | "labelled" | "function">): Code {
  switch (statement.kind) {
    case "for": {
      const { bindings, test, update } = statement;
      return [
        "for ",
        parenthesised([
          "let ",
          separated(bindings.map(printBinding), ", "),
          "; ",
          print(test),
          `; ${update}`,
        ]),
      ];
    }
    case "forOf":
      return ["for ", parenthesised([`const ${statement.name} of `, print(statement.values)])];
    case "while":
      return ["while ", parenthesised(print(statement.test))];
    case "labelled":
      return `${statement.label}:`;
    case "function": {
      const { prefix, name, parameters, result } = statement;
      return [prefix + name, group("(", parameters.map(printBinding), ")"), result ? `: ${result}` : ""];
    }
  }
}

/** A statement without a block, up to its semicolon. */
function printSimple(
  statement: Of<"expression" | "throw" | "declare" | "assign" | "destructure" | "jump" | "return" | "type">,
): Code {
  switch (statement.kind) {
    case "expression":
      return startsWithBrace(statement.value) ? ["(", print(statement.value), ")"] : print(statement.value);
    case "throw":
      return ["throw ", print(statement.value)];
    case "declare":
      return [
        `${statement.exported ? "export " : ""}${statement.keyword} `,
        separated(statement.bindings.map(printBinding), ", "),
      ];
    case "assign":
      return [print(statement.target), ` ${statement.operator ?? ""}= `, print(statement.value)];
    case "destructure": {
      const { keyword, pattern, value } = statement;
      const isArray = pattern.brackets === "[]";
      const assignment = [
        isArray ? group("[", pattern.items, "]", { fills: true }) : braced(pattern.items, true),
        pattern.type ? `: ${pattern.type} = ` : " = ",
        print(value),
      ];
      return keyword ? [`${keyword} `, assignment] : isArray ? assignment : ["(", assignment, ")"];
    }
    case "jump":
      return statement.code;
    case "return":
      return statement.value ? ["return ", print(statement.value)] : "return";
    case "type": {
      const fields = statement.fields.map(
        ({ name, optional, type }) => `${name}${optional ? "?" : ""}: ${type}`,
      );
      const short = `type ${statement.name} = { ${fields.join("; ")} }`;
      return short.length < WIDTH
        ? short
        : [`type ${statement.name} = `, { rows: fields.map((field) => ({ code: `${field};` })) }];
    }
  }
}

/** Collects the lines of statements. */
export class Printer {
  readonly lines: Line[] = [];
  #margin: string = "";
  #mayTakeComment: boolean = false;

  block(statements: readonly Statement[]): void {
    for (const statement of statements) this.#statement(statement);
  }

  #line(code: Code, place?: Place): void {
    for (const line of layOut(code, this.#margin, place)) this.lines.push(line);
    this.#mayTakeComment = true;
  }

  #open(header: Code, body: readonly Statement[], place?: Place): void {
    const margin = this.#margin;
    this.#line(header, place);
    this.#margin += INDENT;
    this.block(body);
    this.#margin = margin;
  }

  #enclose(header: Code, body: readonly Statement[], place?: Place): void {
    this.#open([header, " {"], body, place);
    this.#line("}", place);
  }

  #comment(text: string, trailing: boolean): void {
    if (trailing && this.#mayTakeComment) this.lines[this.lines.length - 1].text += ` ${lineComment(text)}`;
    else this.lines.push({ text: this.#margin + lineComment(text) });
    // A statement such as `clear` is itself a comment, and may have one after it.
    this.#mayTakeComment = !trailing;
  }

  #statement(statement: Statement): void {
    const { place } = statement;
    for (const line of "help" in statement ? docComment(statement.help) : []) this.#line(line);
    switch (statement.kind) {
      case "comment":
        this.#comment(statement.text, statement.trailing);
        break;
      case "blank":
        if (!/^$|^(?:export )?(?:abstract )?class .*\{$/.test(this.lines.at(-1)?.text ?? " "))
          this.lines.push({ text: "" });
        this.#mayTakeComment = false;
        break;
      case "if":
        statement.branches.forEach(({ test, body, place: at }, i) => {
          this.#open(
            [i > 0 ? "} else " : "", test ? ["if ", parenthesised(print(test)), " "] : "", "{"],
            body,
            at,
          );
        });
        this.#line("}");
        break;
      case "try":
        this.#open("try {", statement.body, place);
        this.#enclose(
          statement.error ? `} catch (${statement.error})` : "} finally",
          statement.handler,
          place,
        );
        break;
      case "class":
        this.#enclose(
          `${statement.prefix}class ${statement.name} extends ${statement.base}`,
          statement.body,
          place,
        );
        break;
      case "field":
        this.#line([statement.prefix, printBinding(statement.binding), ";"], place);
        break;
      case "function":
        if (statement.body) this.#enclose(printHeader(statement), statement.body, place);
        else this.#line([printHeader(statement), ";"], place);
        break;
      default:
        if ("body" in statement) this.#enclose(printHeader(statement), statement.body, place);
        else this.#line([printSimple(statement), ";"], place);
    }
  }
}
