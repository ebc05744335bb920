import { vi } from "vitest";

// In every test and at every size, an element that a function forgets to write shows up as a wrong number.
vi.mock("#platform/memory", async (original) => ({
  ...(await original<object>()),
  unfilled: (count: number) => new Float64Array(count).fill(-7.7e77),
}));
