import { formatGeneral } from "../../language/number-format.ts";
import { toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { mtimes } from "../linear/mtimes.ts";
import { characteristicPolynomial } from "../numeric/polynomials/characteristic.ts";
import { columnOf } from "../numeric/shapes.ts";
import { filter } from "../numeric/signals/filter.ts";
import type { Realisation } from "./linear-system.ts";
import { LinearSystem } from "./linear-system.ts";

/** A matrix of a state-space model, with the states, inputs or outputs that its rows and columns stand for. */
function labelledText(name: string, matrix: Matrix, [rowLetter, columnLetter]: string): string {
  const cells = matrix.toArray().map((row) => row.map((entry) => formatGeneral(entry + 0, 4)));
  const heading = Array.from({ length: matrix.columns }, (_, j) => `${columnLetter}${j + 1}`);
  const width = 2 + Math.max(...[heading, ...cells].flat().map(({ length }) => length));
  const line = (label: string, row: string[]): string =>
    `   ${label.padEnd(`x${matrix.rows}`.length)}${row.map((cell) => cell.padStart(width)).join("")}`;
  return [
    `  ${name} = `,
    line("", heading),
    ...cells.map((row, i) => line(`${rowLetter}${i + 1}`, row)),
  ].join("\n");
}

/** A state-space model, as `ss` makes it. */
export class StateSpace extends LinearSystem implements Realisation {
  readonly A: Matrix;
  readonly B: Matrix;
  readonly C: Matrix;
  readonly D: Matrix;

  constructor({ A, B, C, D }: Realisation, sampleTime: number = 0, delay: number = 0) {
    super(sampleTime, delay);
    [this.A, this.B, this.C, this.D] = [A, B, C, D].map((matrix) => matrix.copy());
  }

  override get className(): string {
    return "ss";
  }

  override fieldNames(): readonly string[] {
    return ["A", "B", "C", "D", "Ts", "InputDelay"];
  }

  override getField(name: string): Value {
    return super.getField(name.length === 1 ? name.toUpperCase() : name);
  }

  override realisation(): Realisation {
    return this;
  }

  protected override describe(): [string, string] {
    const parts = [
      labelledText("A", this.A, "xx"),
      labelledText("B", this.B, "xu"),
      labelledText("C", this.C, "yx"),
      labelledText("D", this.D, "yu"),
    ];
    if (this.InputDelay > 0)
      parts.push(`  Input delays (${this.Ts === 0 ? "seconds" : "sampling periods"}): ${this.InputDelay}`);
    return [parts.join("\n \n"), "state-space model"];
  }
}

/**
 * The numerator of each output over the characteristic polynomial, for one input. It comes from the impulse response,
 * because the usual difference of two determinants loses a small numerator to rounding.
 */
export function polynomialsOf(
  { A, B, C, D }: Realisation,
  input: number = 0,
): [numerators: Matrix, denominator: Matrix] {
  const denominator = Matrix.row(characteristicPolynomial(A));
  const response = new Matrix(C.rows, A.rows + 1);
  response.data.set(columnOf(D, input));
  for (let k = 1, state = Matrix.column(columnOf(B, input)); k <= A.rows; k++, state = mtimes(A, state))
    response.data.set(mtimes(C, state).data, k * C.rows);
  return [toMatrix(filter(denominator, 1, response, [], 2), "The numerators"), denominator];
}
