import { MatlabError } from "../../language/errors.ts";
import { formatGeneral } from "../../language/number-format.ts";
import { plus, times } from "../../language/operators/arithmetic.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { conv } from "../numeric/signals/convolution.ts";
import type { Realisation } from "./linear-system.ts";
import { LinearSystem, toSystem } from "./linear-system.ts";
import { polynomialsOf, StateSpace } from "./state-space.ts";

function polynomialText(coefficients: readonly number[], variable: string): string {
  const terms = coefficients.map((coefficient, k) => {
    const power = coefficients.length - 1 - k;
    const magnitude = formatGeneral(Math.abs(coefficient), 4);
    const factor = power === 1 ? variable : `${variable}^${power}`;
    const term = power === 0 ? magnitude : magnitude === "1" ? factor : `${magnitude} ${factor}`;
    return coefficient === 0 ? "" : ` ${coefficient < 0 ? "-" : "+"} ${term}`;
  });
  return terms.join("").replace(/^ \+ /, "").replace(/^ - /, "-") || "0";
}

/** A transfer function of one input and one output, as `tf` makes it. */
export class TransferFunction extends LinearSystem {
  /** The coefficients from the highest power. The shorter of the two is padded with zeros in front. */
  readonly numerator: readonly number[];
  readonly denominator: readonly number[];

  constructor(
    numerator: ArrayLike<number>,
    denominator: ArrayLike<number>,
    sampleTime: number = 0,
    delay: number = 0,
  ) {
    super(sampleTime, delay);
    const [top, bottom] = [numerator, denominator].map((terms) => {
      const all = Array.from(terms, (term) => term + 0);
      return all.slice(all.findIndex((term) => term !== 0));
    });
    if (!bottom[0]) throw new MatlabError("tf: the denominator must not be zero.");
    const length = Math.max(top.length, bottom.length);
    [this.numerator, this.denominator] = [top, bottom].map((terms) => [
      ...new Array<number>(length - terms.length).fill(0),
      ...terms,
    ]);
  }

  override get className(): string {
    return "tf";
  }

  override fieldNames(): readonly string[] {
    return ["Numerator", "Denominator", "Ts", "InputDelay"];
  }

  override getField(name: string): Value {
    if (/^num(erator)?$/i.test(name)) return Cell.row([Matrix.row(this.numerator)]);
    return /^den(ominator)?$/i.test(name) ? Cell.row([Matrix.row(this.denominator)]) : super.getField(name);
  }

  override overload(name: string, args: readonly Value[]): FunctionHandle | undefined {
    return Object.hasOwn(OPERATORS, name) ? OPERATORS[name] : super.overload(name, args);
  }

  /** The controller canonical form. */
  override realisation(): Realisation {
    const [leading, ...rest] = this.denominator;
    if (leading === 0)
      throw new MatlabError(
        "The transfer function has more zeros than poles, so it has no state-space form.",
      );
    const n = rest.length;
    const through = this.numerator[0] / leading;
    const [A, B] = [new Matrix(n, n), new Matrix(n, 1)];
    for (let j = 1; j < n; j++) A.data[j + (j - 1) * n] = 1;
    for (let j = 0; j < n; j++) A.data[j * n] = 0 - rest[j] / leading;
    B.data.fill(1, 0, 1);
    const C = Matrix.row(rest.map((term, k) => (this.numerator[k + 1] - through * term) / leading));
    return { A, B, C, D: Matrix.row([through]) };
  }

  protected override describe(): [string, string] {
    const [top, bottom] = [this.numerator, this.denominator].map((terms) =>
      polynomialText(terms, this.Ts === 0 ? "s" : "z"),
    );
    const lag = formatGeneral(this.InputDelay, 4);
    const delay = this.InputDelay === 0 ? "" : this.Ts === 0 ? `exp(-${lag}*s) * ` : `z^(-${lag}) * `;
    const kind = this.numerator.length === 1 && delay === "" ? "" : "transfer function";
    if (bottom === "1" || top === "0") return [`  ${delay === "" ? top : `${delay}(${top})`}`, kind];
    const width = Math.max(top.length, bottom.length);
    const centred = (text: string): string =>
      " ".repeat(2 + delay.length + ((width - text.length) >> 1)) + text;
    return [`${centred(top)}\n  ${delay}${"-".repeat(width)}\n${centred(bottom)}`, kind];
  }
}

/** Any system of one input and one output, or a gain, as a transfer function. */
export function toTransferFunction(
  value: Value | undefined,
  subject: string,
  sampleTime: number = 0,
): TransferFunction {
  if (value instanceof TransferFunction) return value;
  if (!(value instanceof StateSpace))
    return new TransferFunction([toNumber(value, subject)], [1], sampleTime);
  if (value.D.count !== 1) throw mismatch(subject, "a system of one input and one output", value);
  const [numerator, denominator] = polynomialsOf(value);
  return new TransferFunction(numerator.data, denominator.data, value.Ts, value.InputDelay);
}

type Polynomial = readonly number[];
type Fraction = [numerator: ArrayLike<number>, denominator: ArrayLike<number>];

/** Joins two systems, or a system and a gain, by a rule for a/b and c/d. Only a chain can keep their delays. */
export function connect(
  caller: string,
  operands: readonly Value[],
  rule: (a: Polynomial, b: Polynomial, c: Polynomial, d: Polynomial) => Fraction,
  isChain: boolean = false,
): TransferFunction {
  const sampleTimes = operands.flatMap((operand) => (operand instanceof LinearSystem ? [operand.Ts] : []));
  const sampleTime = Math.max(...sampleTimes);
  if (
    sampleTimes.length === 0 ||
    sampleTimes.some((time) => time !== sampleTime && !(time === -1 && sampleTime > 0))
  )
    throw new MatlabError(`${caller}: it needs one or two systems, with the same sample time.`);
  const [first, second] = [0, 1].map((k) =>
    toTransferFunction(operands[k], `${caller}: each operand`, sampleTime),
  );
  const delay = first.InputDelay + second.InputDelay;
  if (delay > 0 && !isChain)
    throw new MatlabError(`${caller}: a system with a delay can only be multiplied here.`);
  const [numerator, denominator] = rule(
    first.numerator,
    first.denominator,
    second.numerator,
    second.denominator,
  );
  return new TransferFunction(numerator, denominator, sampleTime, delay);
}

/** p·q + sign·r·s, for products of one length. */
export function crossSum(
  p: Polynomial,
  q: Polynomial,
  sign: number,
  r: Polynomial,
  s: Polynomial,
): Float64Array {
  return plus(conv(p, q), times(sign, conv(r, s))).data;
}

export function multiply(...operands: Value[]): TransferFunction {
  return connect("mtimes", operands, (a, b, c, d) => [conv(a, c).data, conv(b, d).data], true);
}

function divide(...operands: Value[]): TransferFunction {
  // Dividing by a system without a delay is a chain with its inverse.
  const isChain = !(operands[1] instanceof LinearSystem && operands[1].InputDelay > 0);
  return connect("mrdivide", operands, (a, b, c, d) => [conv(a, d).data, conv(b, c).data], isChain);
}

function raise(base: Value, exponent: Value): TransferFunction {
  const count = toInteger(exponent, "mpower: the power of a system");
  let result = new TransferFunction([1], [1], toSystem(base, "mpower: the base").Ts);
  for (let k = 0; k < Math.abs(count); k++) result = (count > 0 ? multiply : divide)(result, base);
  return result;
}

/** `exp(-tau*s)`, a pure delay. */
function exponential(system: Value): TransferFunction {
  const { numerator: a, denominator: b, Ts } = toTransferFunction(system, "exp: the system");
  if (Ts === 0 && a.length === 2 && a[1] === 0 && b[0] === 0 && a[0] / b[1] <= 0)
    return new TransferFunction([1], [1], 0, -a[0] / b[1]);
  throw new MatlabError("exp: a system in the exponent must be -tau*s, with a delay tau of 0 or more.");
}

const OPERATORS: Readonly<Record<string, FunctionHandle>> = {
  plus: (...operands) =>
    connect("plus", operands, (a, b, c, d) => [crossSum(a, d, 1, c, b), conv(b, d).data]),
  minus: (...operands) =>
    connect("minus", operands, (a, b, c, d) => [crossSum(a, d, -1, c, b), conv(b, d).data]),
  uminus: (system) => multiply(-1, system),
  mtimes: multiply,
  mrdivide: divide,
  mpower: raise,
  times: multiply,
  rdivide: divide,
  power: raise,
  exp: exponential,
};
