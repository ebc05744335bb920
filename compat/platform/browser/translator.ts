import { codeOfExpression } from "../../port/evaluation/to-code.ts";

/** The translator, for the one function of the library that needs it. A bundler leaves it out with that function. */
export function translator(): { codeOfExpression: typeof codeOfExpression } {
  return { codeOfExpression };
}
