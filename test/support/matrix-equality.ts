import { expect } from "vitest";

const isMatrix = (value) => value?.constructor?.name === "Matrix" && "elements" in value;
const contentsOf = ({ size, class: kind, sparse, elements }) => [size, kind, sparse, elements];

// Vitest compares the `size` of iterables by identity, which holds for matrices only as a rule.
expect.addEqualityTesters([
  function (a, b) {
    return isMatrix(a) && isMatrix(b) ? this.equals(contentsOf(a), contentsOf(b)) : undefined;
  },
]);
