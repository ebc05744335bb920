/** The `str2num` of "radbas". It loads the translator when it needs it, and hands the code only the operators. */
import { translator } from "#platform/translator";
import { MatlabError } from "../../language/errors.ts";
import * as operators from "../../language/operators/index.ts";
import { matrixOf, unsupported, workspaceOf } from "../../language/scripts/index.ts";
import { simplifyNumeric, toMatrix } from "../../language/values/convert.ts";
import type { Numeric } from "../../language/values/value.ts";
import { zeros } from "../../library/arrays/index.ts";
import { mldivide, mpower, mrdivide, mtimes } from "../../library/linear/index.ts";
import { eps, pi } from "../../library/numeric/index.ts";
import { runnerOf } from "./execute.ts";
import { type Str2num, str2numBy } from "./str2num.ts";

function evaluateArithmetic(text: string): Numeric {
  const code = translator().codeOfExpression(text);
  const functions = {
    ...operators,
    eps,
    matrixOf,
    mldivide,
    mpower,
    mrdivide,
    mtimes,
    pi,
    unsupported,
    workspaceOf,
    zeros,
  };
  const library = new Proxy(functions, {
    get(known, name) {
      if (Object.hasOwn(known, name)) return Reflect.get(known, name);
      // A lone word is no number, but an empty result for a call would pass for that too.
      if (!/\w\(/.test(text)) throw new MatlabError(`'${String(name)}' is not a number.`);
      throw new Error(
        'str2num: the text holds more than arithmetic. Import str2num from "radbas/port", which runs it as code.',
      );
    },
  });
  if (code === undefined) throw new MatlabError("The text is no expression.");
  const [value] = Object.values(runnerOf(code)(library, {}));
  return simplifyNumeric(toMatrix(value, "str2num: the result"));
}

/**
 * The matrix that text spells with numbers, brackets, ranges and arithmetic, or `[]` if it spells none. The second
 * output says which. Scripts get the `str2num` of "radbas/port", which also calls functions.
 */
export const str2num: Str2num<Numeric> = str2numBy(evaluateArithmetic);
