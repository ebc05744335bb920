import { allFinite, compareColumns, type Dense, indicesBelow, transposed } from "../dense.ts";
import type { Block } from "../kernels/block.ts";
import { type Workspace, withWorkspace } from "../kernels/workspace.ts";
import { basicSolution } from "../linalg/least-squares.ts";
import { factorLu, hasZeroPivot, solveLu } from "../linalg/lu.ts";
import { PointSet } from "./point-set.ts";

/** A linear layer on Gaussian neurons. */
export interface OutputLayer {
  /** A row per output and a column per neuron. */
  readonly weights: Dense;
  /** The bias of each output. */
  readonly offsets: Dense;
}

export interface FittedLayer extends OutputLayer {
  readonly rank: number;
  readonly tolerance: number;
}

/** Samples, centres and targets, one in each column. */
export interface Design {
  readonly inputs: Dense;
  readonly centres: Dense;
  readonly rate: number;
  readonly targets: Dense;
}

/** The block [A 1 Tᵀ]: a row per sample, and a column per neuron, for the output bias and per output. */
export function outputSystem(space: Workspace, { inputs, centres, rate, targets }: Design): Block {
  const neurons = centres.columns;
  const system = space.matrix(inputs.columns, neurons + 1 + targets.rows);
  new PointSet(space, space.upload(inputs).t).fillResponses(system, centres, rate);
  space.heap.fill(1, system.place(0, neurons), system.place(0, neurons + 1));
  space.write(system.columnRange(neurons + 1, system.columns).t, targets);
  return system;
}

/** Splits a solution of the output system, whose last row is the bias. */
export function toOutputLayer(solution: Dense): OutputLayer {
  const { rows, columns, data } = transposed(solution);
  const split = rows * (columns - 1);
  return {
    weights: { rows, columns: columns - 1, data: data.slice(0, split) },
    offsets: { rows, columns: 1, data: data.slice(split) },
  };
}

function hasRepeatedColumn(points: Dense): boolean {
  const compare = (i: number, j: number): number => compareColumns(points, i, j);
  const order = indicesBelow(points.columns).sort(compare);
  return order.some((column, i) => i > 0 && compare(order[i - 1], column) === 0);
}

/** MATLAB solves a square system by LU, with no rank cut. This gives nothing if it is exactly singular. */
function solveSquare(design: Design): FittedLayer | undefined {
  if (hasRepeatedColumn(design.inputs) || hasRepeatedColumn(design.centres)) return undefined;
  return withWorkspace((space) => {
    const system = outputSystem(space, design);
    const factors = system.columnRange(0, system.rows);
    const sides = system.columnRange(system.rows, system.columns);
    const swaps = factorLu(space, factors);
    if (hasZeroPivot(space, factors)) return undefined;
    solveLu(space, factors, swaps, sides);
    const solution = space.download(sides);
    if (!allFinite(solution.data)) return undefined;
    return { ...toOutputLayer(solution), rank: system.rows, tolerance: 0 };
  });
}

/** The least-squares output layer, as MATLAB's `/` gives it. */
export function fitOutputLayer(design: Design): FittedLayer {
  const unknowns = design.centres.columns + 1;
  return (
    (unknowns === design.inputs.columns ? solveSquare(design) : undefined) ??
    withWorkspace((space) => {
      const { x, rank, tolerance } = basicSolution(space, outputSystem(space, design), unknowns);
      return { ...toOutputLayer(x), rank, tolerance };
    })
  );
}
