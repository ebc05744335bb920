import { expect, test, vi } from "vitest";

test.each(["node", "browser"])(
  "on %s, an unfilled array has its own buffer of just its size",
  async (side) => {
    const { unfilled } = await vi.importActual(`../../compat/platform/${side}/memory.ts`);
    for (const count of [0, 1, 2047, 2048, 100_001, 2 ** 22 + 1]) {
      const data = unfilled(count);
      expect(data).toBeInstanceOf(Float64Array);
      expect([data.length, data.buffer.byteLength]).toEqual([count, 8 * count]);
    }
  },
);
