/** Linear systems that do not change with time: transfer functions of one input and one output, and state-space models. */

import { write } from "../../language/console.ts";
import { gap } from "../../language/display/format.ts";
import { formatGeneral } from "../../language/number-format.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { ReadOnlyObject } from "../read-only.ts";

/** dx = A·x + B·u and y = C·x + D·u. */
export interface Realisation {
  readonly A: Matrix;
  readonly B: Matrix;
  readonly C: Matrix;
  readonly D: Matrix;
}

/** A linear system, as `tf` and `ss` make it. */
export abstract class LinearSystem extends ReadOnlyObject {
  /** The sample time: 0 for continuous time, and −1 if it is not given. */
  readonly Ts: number;
  /** In seconds, or for discrete time in samples. */
  readonly InputDelay: number;

  constructor(sampleTime: number, delay: number) {
    super();
    this.Ts = sampleTime;
    this.InputDelay = delay;
  }

  abstract realisation(): Realisation;

  /** The equations as an echo shows them, and what kind of system they are. */
  protected abstract describe(): [equations: string, kind: string];

  override toStruct(): Struct {
    return Object.fromEntries(this.fieldNames().map((name) => [name, this.getField(name)]));
  }

  override overload(name: string, _args: readonly Value[]): FunctionHandle | undefined {
    if (name !== "display") return undefined;
    return (_, variable) =>
      write(`${gap()}${toText(variable ?? "ans", "display")} =\n${this.toString()}\n${gap()}`);
  }

  override toString(): string {
    const [equations, kind] = this.describe();
    const sampling = `Sample time: ${this.Ts > 0 ? `${formatGeneral(this.Ts, 5)} seconds` : "unspecified"}\n`;
    const closing =
      kind === "" ? "Static gain." : `${this.Ts === 0 ? "Continuous" : `${sampling}Discrete`}-time ${kind}.`;
    return ` \n${equations}\n \n${closing}`;
  }
}

export function toSystem(value: Value | undefined, subject: string): LinearSystem {
  if (value instanceof LinearSystem) return value;
  throw mismatch(subject, "a system from tf or ss", value);
}
