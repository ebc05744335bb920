import { withWorkspace } from "./workspace.ts";

/** The elements in the workspace at one time. */
const STRETCH: number = 8192;

/**
 * Replaces each element by its exponential, to the bit as `elementary.ts` has it. This way goes through the engine,
 * which holds the same table, so that a bundle of a network need not carry it twice.
 */
export function exponentiate(values: Float64Array): void {
  withWorkspace((space) => {
    if (values.length === 1) {
      values[0] = space.kernels.exp(values[0]);
      return;
    }
    const at = space.allocate(STRETCH);
    for (let start = 0; start < values.length; start += STRETCH) {
      const part = values.subarray(start, start + STRETCH);
      space.heap.set(part, at);
      space.kernels.exponentiate(at, part.length);
      part.set(space.heap.subarray(at, at + part.length));
    }
  });
}
