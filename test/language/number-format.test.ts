import { expect, test } from "vitest";
import { formatExponential, formatFixed, formatGeneral } from "../../compat/language/number-format.ts";

// Expected texts are what Python's `%` operator, which follows C, prints.
test.each([
  [0.5, 0, "0", "5e-01", "0.5"],
  [1.5, 0, "2", "2e+00", "2"],
  [2.5, 0, "2", "2e+00", "2"],
  [9.5, 0, "10", "1e+01", "1e+01"],
  [0.125, 2, "0.12", "1.25e-01", "0.12"],
  [0.375, 2, "0.38", "3.75e-01", "0.38"],
  [1.005, 2, "1.00", "1.00e+00", "1"],
  [125, 1, "125.0", "1.2e+02", "1e+02"],
  [250, 0, "250", "2e+02", "2e+02"],
  [-0.0, 1, "-0.0", "-0.0e+00", "-0"],
  [-1e-9, 3, "-0.000", "-1.000e-09", "-1e-09"],
  [1e21, 0, "1000000000000000000000", "1e+21", "1e+21"],
  [1.5e23, 2, "150000000000000004194304.00", "1.50e+23", "1.5e+23"],
  [999999.5, 6, "999999.500000", "9.999995e+05", "1e+06"],
  [0.0001, 6, "0.000100", "1.000000e-04", "0.0001"],
  [1e-5, 6, "0.000010", "1.000000e-05", "1e-05"],
  [5e-324, 3, "0.000", "4.941e-324", "4.94e-324"],
])("%s at precision %i is written as C writes it", (x, precision, ...expected) => {
  expect([formatFixed, formatExponential, formatGeneral].map((format) => format(x, precision))).toEqual(
    expected,
  );
});

test("more than 100 digits are exact", () => {
  expect(formatFixed(1e-30, 110)).toBe(
    "0.00000000000000000000000000000100000000000000008333642060758598535093133602686865450236450978354886251541020631",
  );
});
