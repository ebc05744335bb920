/** A network as a TypeScript module without imports. Each operation works on one sample. */
import type { Language } from "./source.ts";

/** @__NO_SIDE_EFFECTS__ */
function define(signature: string, ...lines: string[]): string {
  return [`function ${signature}: Vector {`, ...lines.map((line) => `  ${line}`), "}"].join("\n");
}

/** @__NO_SIDE_EFFECTS__ */
function eachValue(name: string, formula: string): string {
  return define(`${name}(values: Vector)`, `return values.map((n) => ${formula});`);
}

// The assertions with "!" let the module pass under noUncheckedIndexedAccess too.
export function typescript(): Language {
  const least = "squares.reduce((a, b) => Math.min(a, b))";
  return {
    reserved:
      "any arguments as async await boolean break case catch class const continue debugger default delete do else enum " +
      "eval export extends false finally for function if implements import in instanceof interface let new null " +
      "package private protected public return static super switch this throw true try typeof undefined var void " +
      "while with yield x Array Infinity Math NaN Number RangeError Vector",
    infinity: "Infinity",
    operations: {
      scale: define(
        "scale(x: Vector, offset: Vector, gain: Vector, origin: number)",
        "return x.map((value, i) => (value - offset[i]!) * gain[i]! + origin);",
      ),
      unscale: define(
        "unscale(y: Vector, offset: Vector, gain: Vector, origin: number)",
        "return y.map((value, i) => (value - origin) / gain[i]! + offset[i]!);",
      ),
      keepRows: define("keepRows(x: Vector, keep: Vector)", "return x.filter((_, i) => keep[i]);"),
      restoreRows: define(
        "restoreRows(y: Vector, keep: Vector, constants: Vector)",
        "let next = 0;",
        "return constants.map((constant, i) => (keep[i] ? y[next++]! : constant));",
      ),
      flagUnknowns: define(
        "flagUnknowns(x: Vector, unknown: Vector, means: Vector)",
        "return x.flatMap((value, i) => (!unknown[i] ? [value] : Number.isNaN(value) ? [means[i]!, 0] : [value, 1]));",
      ),
      restoreUnknowns: define(
        "restoreUnknowns(y: Vector, unknown: Vector)",
        "let next = 0;",
        "return unknown.map((flagged) => {",
        "  const value = y[next++]!;",
        "  return flagged && y[next++]! < 0.5 ? NaN : value;",
        "});",
      ),
      dotprod: define(
        "dotprod(weights: Vector[], x: Vector)",
        "return weights.map((row) => row.reduce((sum, w, i) => sum + w * x[i]!, 0));",
      ),
      shares: define(
        "shares(x: Vector, nudge: number)",
        "const moved = x.map((value) => value + nudge * Math.sign(value));",
        "const total = moved.reduce((sum, value) => sum + Math.abs(value), 0);",
        "return total === 0 ? moved : moved.map((value) => value / total);",
      ),
      squaredDistances: define(
        "squaredDistances(centres: Vector[], x: Vector)",
        "return centres.map((centre) => centre.reduce((sum, c, i) => sum + (c - x[i]!) * (c - x[i]!), 0));",
      ),
      distances: define(
        "distances(squares: Vector, sign: number)",
        "return squares.map((square) => sign * Math.sqrt(square));",
      ),
      polynomial: define(
        "polynomial(products: Vector, offset: number, degree: number)",
        "return products.map((product) => (product + offset) ** degree);",
      ),
      wavelet: define(
        "wavelet(centres: Vector[], x: Vector, squares: Vector, width: number, frequency: number)",
        "const gaps = centres.map((centre) => centre.reduce((sum, c, i) => sum + (c - x[i]!), 0));",
        "return gaps.map((gap, j) => Math.cos(frequency * gap) * Math.exp(-squares[j]! / width));",
      ),
      monomials: define(
        "monomials(powers: Vector[], x: Vector)",
        "return powers.map((row) => row.reduce((product, power, i) => product * x[i]! ** power, 1));",
      ),
      filled: define(
        "filled(_sample: Vector, length: number, value: number)",
        "return Array.from({ length }, () => value);",
      ),
      add: define("add(a: Vector, b: Vector)", "return a.map((value, i) => value + b[i]!);"),
      multiply: define("multiply(a: Vector, b: Vector)", "return a.map((value, i) => value * b[i]!);"),
      negate: eachValue("negate", "-n"),
      normalise: define(
        "normalise(values: Vector)",
        "const total = values.reduce((sum, value) => sum + value, 0);",
        "return values.map((value) => value / total);",
      ),
      relativeResponses: define(
        "relativeResponses(squares: Vector, rate: number)",
        "// The nearest centre answers 1, so the responses cannot all underflow.",
        `const nearest = ${least};`,
        "return squares.map((square) => 2 ** (-rate * (square - nearest)));",
      ),
      remoteDistances: define(
        "remoteDistances(squares: Vector, centres: Vector[], x: Vector, middle: Vector, remote: number)",
        `if (!(${least} > remote && x.every(Number.isFinite))) return squares;`,
        "// So far away the distances round to one number. Without the term that they share, they still differ.",
        "return centres.map((centre) =>",
        "  centre.reduce((sum, c, i) => sum + (c - middle[i]!) * (c - middle[i]! - 2 * (x[i]! - middle[i]!)), 0),",
        ");",
      ),
      underflow: define(
        "underflow(scores: Vector, squares: Vector, limit: number)",
        `return ${least} >= limit ? scores.map(() => 0) : scores;`,
      ),
      compet: define(
        "compet(scores: Vector, margin: number)",
        "if (scores.some(Number.isNaN)) return scores.map(() => NaN);",
        "const lead = (i: number, best: number) => scores[i]! - scores[best]! > (margin && margin * Math.abs(scores[best]!));",
        "const winner = scores.reduce((best, _, i) => (lead(i, best) ? i : best), 0);",
        "return scores.map((_, i) => (i === winner ? 1 : 0));",
      ),
      softmax: define(
        "softmax(values: Vector)",
        "const largest = values.reduce((a, b) => Math.max(a, b));",
        "const powers = values.map((n) => Math.exp(n - largest));",
        "const total = powers.reduce((sum, power) => sum + power, 0);",
        "return powers.map((power) => power / total);",
      ),
      radbas: eachValue("radbas", "Math.exp(-n * n)"),
      tribas: eachValue("tribas", "Math.max(0, 1 - Math.abs(n))"),
      tansig: eachValue("tansig", "2 / (1 + Math.exp(-2 * n)) - 1"),
      logsig: eachValue("logsig", "1 / (1 + Math.exp(-n))"),
      elliotsig: eachValue("elliotsig", "n / (1 + Math.abs(n))"),
      hardlim: eachValue("hardlim", "(n >= 0 ? 1 : n < 0 ? 0 : NaN)"),
      hardlims: eachValue("hardlims", "(n >= 0 ? 1 : n < 0 ? -1 : NaN)"),
      poslin: eachValue("poslin", "Math.max(0, n)"),
      satlin: eachValue("satlin", "Math.min(1, Math.max(0, n))"),
      satlins: eachValue("satlins", "Math.min(1, Math.max(-1, n))"),
    },
    matrix: (name, rows) =>
      [`const ${name}: Vector[] = [`, ...rows.map((row) => `  [${row}],`), "];"].join("\n"),
    vector: (name, numbers) => `const ${name}: Vector = [${numbers}];`,
    file: ({ name, title, program: { inputs, outputs }, constants, statements, operations }) =>
      [
        `// Written by genFunction of radbas, from: ${title}`,
        "",
        "type Vector = number[];",
        "",
        `/** The network's outputs for one sample. Their lengths are ${outputs} and ${inputs}. */`,
        `export function ${name}(sample: number[]): number[] {`,
        "  const x = Array.from(sample);",
        `  if (x.length !== ${inputs} || x.some((value) => typeof value !== "number"))`,
        `    throw new RangeError("${name}: the sample must be an array of numbers, of length ${inputs}.");`,
        ...statements.map(([variable, value]) => `  const ${variable} = ${value};`),
        `  return ${statements[statements.length - 1][0]};`,
        "}",
        ...[...operations, ...constants].map((text) => `\n${text}`),
        "",
      ].join("\n"),
  };
}
