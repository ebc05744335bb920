/** The parts of a network that have properties of their own, such as `net.layers{1}`, with MATLAB's saved values. */
import { Cell } from "../../language/values/cell.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";

export type Layer = {
  name: string;
  size: number;
  dimensions: number;
  transferFcn: string;
  netInputFcn: string;
};
export type Port = { name: string; size: number; processFcns: Cell };
export type Input = Port & { range: Matrix };
export type Bias = { size: number; learn: boolean };
export type Connection = { size: Matrix; weightFcn: string; delays: number; learn: boolean };

export function port(name: string, size: number): Port {
  const none = (): Cell => new Cell([1, 0], []);
  const processing = { processFcns: none(), processParams: none(), processSettings: none() };
  const rest = { processedSize: size, userdata: {} };
  return { name, size, ...processing, ...rest };
}

/** The constructors set an input's size but not its range, which stays unbounded. */
export function inputPort(size: number): Input {
  const range = new Matrix(size, 2);
  range.data.fill(Infinity).fill(-Infinity, 0, size);
  return { ...port("Input", size), range };
}

export function layer(size: number, transferFcn: string, netInputFcn: string): Layer {
  const rest = { initFcn: "initwb", userdata: {} };
  return { name: "Layer", size, dimensions: size, transferFcn, netInputFcn, ...rest };
}

function learning(): Struct & { learn: boolean } {
  return { initFcn: "", learn: true, learnFcn: "", learnParam: {}, userdata: {} };
}

export function bias(size: number): Bias {
  return { size, ...learning() };
}

export function connection(weights: Matrix, weightFcn: string): Connection {
  return { size: Matrix.row(weights.size), weightFcn, delays: 0, ...learning() };
}
