/** The parts of a network that have properties of their own, such as `net.layers{1}`, with MATLAB's saved values. */
import type { Dense } from "../../../src/dense.ts";
import type * as engine from "../../../src/networks/index.ts";
import { Cell } from "../../language/values/cell.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import { matrixCopy } from "./parts.ts";

export type Layer = {
  name: string;
  size: number;
  dimensions: number | Matrix;
  transferFcn: string;
  netInputFcn: string;
  initFcn: string;
};
export type Port = {
  name: string;
  size: number;
  range: Matrix;
  processFcns: Cell<string>;
  processParams: Cell<Struct>;
  processSettings: Cell<Struct>;
  processedSize: number;
  processedRange: Matrix;
};
export type Bias = { size: number; learn: boolean };
export type Connection = { size: Matrix; weightFcn: string; delays: number | Matrix; learn: boolean };

/** A port as it is before any processing. A range that was not recorded is unbounded. */
export function plainPort(name: string, { size, range }: engine.Port): Port {
  const bounds = range ? matrixCopy(range) : new Matrix(size, 2);
  if (!range) bounds.data.fill(Infinity).fill(-Infinity, 0, size);
  const none = <Item extends string | Struct>(): Cell<Item> => Cell.row([]);
  const port = { name, size, range: bounds, processFcns: none<string>(), userdata: {} };
  const settings = { processParams: none<Struct>(), processSettings: none<Struct>() };
  return { ...port, ...settings, processedSize: size, processedRange: bounds.copy() };
}

export function layer({ size, transfer, netInput }: engine.Layer): Layer {
  const rest = { topologyFcn: "", distanceFcn: "", userdata: {} };
  const functions = { transferFcn: transfer, netInputFcn: netInput, initFcn: "initwb" };
  return { name: "Layer", size, dimensions: size, ...functions, ...rest };
}

function learning(): Struct & { learn: boolean } {
  return { initFcn: "", learn: true, learnFcn: "", learnParam: {}, userdata: {} };
}

export function bias({ rows }: Dense): Bias {
  return { size: rows, ...learning() };
}

export function connection({ weights, weightFunction, delays = [0] }: engine.Connection): Connection {
  const weightFcn = typeof weightFunction === "string" ? weightFunction : "kernel";
  return {
    size: Matrix.row([weights.rows, weights.columns]),
    weightFcn,
    delays: delays.length === 1 ? delays[0] : Matrix.row(delays),
    ...learning(),
  };
}
