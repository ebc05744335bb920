import type { Dense } from "../../dense.ts";
import type { Block } from "../../kernels/block.ts";
import type { Workspace } from "../../kernels/workspace.ts";
import { type BasicSolution, basicSolution } from "../../linalg/least-squares.ts";
import { squaredNorm } from "../../linalg/norms.ts";
import { addProduct, productOf } from "../../linalg/product.ts";
import { Twister } from "../../random/twister.ts";

/** Random vectors that estimate ‖R⁻¹‖. That all of them fall short by `MARGIN` has odds below 1e-8. */
const PROBES: number = 4;
const MARGIN: number = 100;

/**
 * The error of the output layer as neurons are added, without fitting it afresh each time. In the
 * coordinates of the basis, the system [A 1] has only as many rows as the basis has vectors, plus one.
 */
export class RunningFit {
  /** What the basis leaves of each output's targets and, in the last column, of the constant 1. */
  readonly #residuals: Block;
  readonly #space: Workspace;
  /** The coordinates of each neuron's column: the columns of R. */
  readonly #neurons: Float64Array[] = [];
  /** For each basis vector, the coordinates along it of the targets and the constant. */
  readonly #parts: Float64Array[] = [];
  /** Solutions of Rᵀ·y = random numbers of variance 1, which gain an entry with each neuron. */
  readonly #probes: number[][] = Array.from({ length: PROBES }, () => []);
  readonly #random: Twister = new Twister();

  constructor(space: Workspace, targets: Dense) {
    this.#space = space;
    this.#residuals = space.filled(targets.columns, targets.rows + 1, 1);
    space.write(this.#residuals.columnRange(0, targets.rows).t, targets);
  }

  /** Takes a new basis vector out of the residuals. */
  addDirection(direction: Block): void {
    const space = this.#space;
    const { top } = space;
    const parts = productOf(space, direction.t, this.#residuals);
    for (let s = 0; s < parts.columns; s++)
      addProduct(space, this.#residuals.column(s), direction, parts.column(s), -1);
    this.#parts.push(space.download(parts).data);
    space.top = top;
  }

  /** Adds a neuron, after the basis vector that it brought, if any. */
  addNeuron(coordinates: Float64Array): void {
    this.#neurons.push(coordinates);
    if (this.#neurons.length > this.#parts.length) return;
    for (const probe of this.#probes)
      probe.push(nextEntry(probe, coordinates, Math.sqrt(12) * (this.#random.uniform() - 0.5)));
  }

  /** The mean squared error if every column is used. MATLAB's rank cut can only make it larger. */
  leastError(): number {
    return this.#project().remainder / this.#count;
  }

  /** The mean squared error of MATLAB's basic solution. */
  error(): number {
    const { lastRow, remainder } = this.#project();
    const rows = [...this.#parts, lastRow];
    return (
      (remainder + (this.#surelyFullRank(constantOf(rows)) ? 0 : this.#solve(rows).residual)) / this.#count
    );
  }

  /** MATLAB's basic solution: a row per neuron, then one for the output bias. */
  solution(): Dense {
    return this.#solve([...this.#parts, this.#project().lastRow]).x;
  }

  get #count(): number {
    return this.#residuals.rows * (this.#residuals.columns - 1);
  }

  /** Completes the basis with what is left of the constant: the coordinates along that, and what then remains. */
  #project(): { lastRow: Float64Array; remainder: number } {
    const space = this.#space;
    const { top } = space;
    const { rows, columns } = this.#residuals;
    const constant = this.#residuals.column(columns - 1);
    const products = space.download(productOf(space, constant.t, this.#residuals)).data;
    const squaredLength = products[columns - 1] || 1;

    const rest = space.matrix(rows, 1);
    const { heap } = space;
    let remainder = 0;
    for (let s = 0; s < columns - 1; s++) {
      const from = this.#residuals.place(0, s);
      const share = products[s] / squaredLength;
      for (let i = 0; i < rows; i++) heap[rest.at + i] = heap[from + i] - share * heap[constant.at + i];
      remainder += squaredNorm(space, rest);
    }
    space.top = top;
    return { lastRow: products.map((product) => product / Math.sqrt(squaredLength)), remainder };
  }

  /** No pivot is smaller than the least singular value, and the first is the constant's norm. */
  #surelyFullRank(constant: Float64Array): boolean {
    if (this.#neurons.length > this.#parts.length) return false;
    const samples = this.#residuals.rows;
    const limit = 1 / (MARGIN * samples * Number.EPSILON * Math.sqrt(samples));
    const diagonal = constant[constant.length - 1];
    return this.#probes.every((probe) => {
      const last = Math.abs(nextEntry(probe, constant, 0)) + 1 / diagonal;
      return probe.reduce((sum, y) => sum + y * y, last * last) < limit * limit;
    });
  }

  /** Solves the small system with MATLAB's pivoting and rank cut. */
  #solve(rows: readonly Float64Array[]): BasicSolution {
    const space = this.#space;
    const { top } = space;
    const unknowns = this.#neurons.length + 1;
    const outputs = this.#residuals.columns - 1;
    const system = space.zeros(rows.length, unknowns + outputs);
    [...this.#neurons, constantOf(rows)].forEach((column, j) => {
      space.heap.set(column, system.place(0, j));
    });
    rows.forEach((row, i) => {
      for (let s = 0; s < outputs; s++) space.heap[system.place(i, unknowns + s)] = row[s];
    });
    const solution = basicSolution(space, system, unknowns, this.#residuals.rows);
    space.top = top;
    return solution;
  }
}

/** One step of forward substitution with Rᵀ, given R's next column and the right-hand side's next entry. */
function nextEntry(known: readonly number[], column: Float64Array, side: number): number {
  let sum = side;
  for (let i = 0; i < known.length; i++) sum -= column[i] * known[i];
  return sum / column[known.length];
}

/** The coordinates of the constant, which are the last entry of each row. */
function constantOf(rows: readonly Float64Array[]): Float64Array {
  return Float64Array.from(rows, (row) => row[row.length - 1]);
}
