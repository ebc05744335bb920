import type { Points } from "./mark.ts";

/** A polyline that is being built. */
export class Trace {
  #data: Float64Array[] = [0, 1, 2].map(() => new Float64Array(64));
  #count: number = 0;

  add(x: number, y: number, z: number = 0): void {
    if (this.#count === this.#data[0].length) {
      this.#data = this.#data.map((old) => {
        const grown = new Float64Array(4 * old.length);
        grown.set(old);
        return grown;
      });
    }
    const data = this.#data;
    data[0][this.#count] = x;
    data[1][this.#count] = y;
    data[2][this.#count++] = z;
  }

  get isDown(): boolean {
    return this.#count > 0 && !Number.isNaN(this.#data[0][this.#count - 1]);
  }

  lift(): void {
    if (this.isDown) this.add(NaN, NaN, NaN);
  }

  get points(): Points {
    const [x, y, z] = this.#data.map((values) => values.subarray(0, this.#count));
    return { x, y, z };
  }
}

/** The polyline that `draw` traces for each of `count` elements in turn. */
export function traced(count: number, draw: (trace: Trace, i: number) => void): Points {
  const trace = new Trace();
  for (let i = 0; i < count; i++) draw(trace, i);
  return trace.points;
}

/** Points without their z. */
export function flat({ x, y }: Points): Points {
  return { x, y, z: new Float64Array(0) };
}

/** The first and the one-past-last point of each piece of a polyline. */
export function spansOf({ x }: Points): number[][] {
  const spans: number[][] = [];
  for (let start = 0, i = 0; i <= x.length; i++) {
    if (i < x.length && !Number.isNaN(x[i])) continue;
    if (i > start) spans.push([start, i]);
    start = i + 1;
  }
  return spans;
}
