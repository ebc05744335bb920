/** Long computations say how far they have come. Whoever listens decides whether to show it. */
type Listener = (fraction: number) => void;

let listener: Listener | undefined;

/** Tells the listener, if any, that this much of the current stage is done. */
export function reportProgress(fraction: number): void {
  listener?.(fraction);
}

/** Runs `work` with `next` as the listener. */
export function listenToProgress<Result>(next: Listener | undefined, work: () => Result): Result {
  const previous = listener;
  listener = next;
  try {
    return work();
  } finally {
    listener = previous;
  }
}

/** Runs `work` as the part of the current stage that lies between two fractions. */
export function inStage<Result>(from: number, to: number, work: () => Result): Result {
  const outer = listener;
  return listenToProgress(outer && ((fraction) => outer(from + fraction * (to - from))), work);
}

/** Calls `work` with each item, as equal stages. */
export function inStages<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Result[] {
  return items.map((item, i) =>
    inStage(i / items.length, (i + 1) / items.length, () => {
      reportProgress(0);
      return work(item);
    }),
  );
}
