/** KELM's kernels, evaluated between two sets of points. */
import type { Dense } from "../dense.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { addProduct } from "../linalg/product.ts";
import { rateOf } from "./gaussian.ts";
import { PointSet } from "./point-set.ts";

export const KERNEL_NAMES = ["rbf", "lin", "poly", "wav", "powers"] as const;

export type KernelName = (typeof KERNEL_NAMES)[number];

/**
 * Between a centre x and an input y, 'rbf' is exp(−d²/p₁), 'lin' x·y, 'poly' (x·y + p₁)^p₂ and 'wav'
 * cos(p₃·(Σx − Σy)/p₂)·exp(−d²/p₁). 'powers' is the monomial Π yᵣ^xᵣ, in which the primal form of 'poly' is held.
 */
export interface Kernel {
  readonly name: KernelName;
  readonly parameters: readonly number[];
}

/** Whether the kernel is a function of x·y, and so grows with the inputs. */
export function isProduct({ name }: Kernel): boolean {
  return name === "lin" || name === "poly";
}

/** Whether a kernel has the right number of parameters, and each is in its range. */
export function areKernelParameters({ name, parameters }: Kernel): boolean {
  const count = { rbf: 1, lin: 0, poly: 2, wav: 3, powers: 0 }[name];
  if (parameters.length !== count || !parameters.every(Number.isFinite)) return false;
  return name === "rbf" || name === "wav" ? parameters[0] > 0 && parameters[1] !== 0 : true;
}

/** Fills a column-major block with the kernel of each centre, a row, and each of the columns of `others`. */
type KernelFiller = (target: Block, others: Dense, lowerOnly: boolean) => void;

/** The bias of the Gaussian neuron that equals exp(−d²/width). */
export function biasOfWidth(width: number): number {
  return 1 / Math.sqrt(width);
}

function columnSums({ rows, columns, data }: Dense): Float64Array {
  const sums = new Float64Array(columns);
  for (let j = 0, at = 0; j < columns; j++) for (let r = 0; r < rows; r++) sums[j] += data[at++];
  return sums;
}

function productFiller(space: Workspace, centres: Dense, { name, parameters }: Kernel): KernelFiller {
  const rows = space.upload(centres).t;
  const [offset, degree] = name === "poly" ? parameters : [0, 1];
  return (target, others, lowerOnly) => {
    const end = target.place(0, others.columns);
    space.heap.fill(offset, target.at, end);
    addProduct(space, target.columnRange(0, others.columns), rows, space.upload(others), 1, lowerOnly);
    if (degree === 1) return;
    const { heap } = space;
    for (let at = target.at; at < end; at++) heap[at] = raise(heap[at], degree);
  };
}

/** Small whole degrees, which are the usual ones, are far quicker by multiplication. */
function raise(x: number, degree: number): number {
  if (!(Number.isInteger(degree) && degree >= 1 && degree <= 8)) return x ** degree;
  let product = x;
  for (let i = 1; i < degree; i++) product *= x;
  return product;
}

function gaussianFiller(space: Workspace, centres: Dense, { name, parameters }: Kernel): KernelFiller {
  const [width, dilation, frequency] = parameters;
  const points = new PointSet(space, space.upload(centres).t);
  const rate = rateOf(biasOfWidth(width));
  if (name === "rbf")
    return (target, others, lowerOnly) => points.fillResponses(target, others, rate, lowerOnly);

  // cos(a − b) = cos a·cos b + sin a·sin b needs no cosine per pair. Phases count from the first centre's.
  const [origin] = columnSums(centres);
  const phasesOf = (columns: Dense): Float64Array =>
    columnSums(columns).map((sum) => (frequency * (sum - origin)) / dilation);
  const cosines = phasesOf(centres).map(Math.cos);
  const sines = phasesOf(centres).map(Math.sin);
  return (target, others, lowerOnly) => {
    points.fillResponses(target, others, rate, lowerOnly);
    const { heap } = space;
    phasesOf(others).forEach((phase, j) => {
      const [cosine, sine, at] = [Math.cos(phase), Math.sin(phase), target.place(0, j)];
      for (let i = 0; i < target.rows; i++) heap[at + i] *= cosines[i] * cosine + sines[i] * sine;
    });
  };
}

function powersFiller(space: Workspace, { rows, columns, data }: Dense): KernelFiller {
  return (target, others) => {
    const { heap } = space;
    for (let j = 0; j < others.columns; j++) {
      for (let i = 0; i < columns; i++) {
        let product = 1;
        for (let r = 0; r < rows; r++)
          if (data[i * rows + r] !== 0) product *= raise(others.data[j * rows + r], data[i * rows + r]);
        heap[target.place(i, j)] = product;
      }
    }
  };
}

/** `centres` has one in each column. */
export function kernelFiller(space: Workspace, centres: Dense, kernel: Kernel): KernelFiller {
  if (kernel.name === "powers") return powersFiller(space, centres);
  return (isProduct(kernel) ? productFiller : gaussianFiller)(space, centres, kernel);
}
