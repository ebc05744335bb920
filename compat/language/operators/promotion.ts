/** The classes of the operands and results of arithmetic. */
import { MatlabError } from "../errors.ts";
import { fitToClass, isIntegerClass, type MatrixClass } from "../values/classes.ts";
import { Matrix } from "../values/matrix.ts";

/** The class of an arithmetic result: an integer class wins, then single, then double. */
export function arithmeticClass(caller: string, a: MatrixClass, b: MatrixClass): MatrixClass {
  if (a === "double" && b === "double") return a;
  if (isIntegerClass(a)) {
    if (a === b || !isIntegerClass(b)) return a;
    throw new MatlabError(
      `${caller}: integers of different classes, ${a} and ${b}, cannot be combined. Convert one of them.`,
      "MATLAB:mixedClasses",
    );
  }
  if (isIntegerClass(b)) return b;
  return a === "single" || b === "single" ? "single" : "double";
}

/** An operand as the operation sees it: a double beside a single is first rounded to single. */
export function operandBeside(operand: Matrix, other: Matrix): Matrix {
  if (other.class !== "single" || operand.class !== "double") return operand;
  return Matrix.of(operand.size, fitToClass(operand.elements.slice(), "single"), "single").seal();
}
