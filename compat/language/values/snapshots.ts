/** Copies of elements whose holder may write to them at any time. */
import { sameBits } from "#platform/memory";

/** From this length on, repeated copies share their elements if comparing shows that they can. */
const WORTH_COMPARING: number = 1024;

/** An array's latest snapshot, or `null` if there has been only one. */
const latest: WeakMap<Float64Array, Float64Array | null> = /* @__PURE__ */ new WeakMap();

/** The elements as they are now. */
export function snapshotOf(elements: Float64Array): Float64Array {
  if (elements.length < WORTH_COMPARING) return new Float64Array(elements);
  const known = latest.get(elements);
  if (known && sameBits(known, elements)) return known;
  const snapshot = new Float64Array(elements);
  latest.set(elements, known === undefined ? null : snapshot);
  return snapshot;
}

/** Whether a snapshot may be given out again, and so must never be written. */
export function isSharedSnapshot(elements: Float64Array, snapshot: Float64Array): boolean {
  return latest.get(elements) === snapshot;
}
