/** The stored form of a network, which JSON and MAT-files share. docs/networks.md describes it. */
import type { Dense } from "../dense.ts";
import type { Connection, Net, Port } from "./net.ts";
import type { ProcessStep } from "./processing.ts";

export const FORMAT: "radbas-network" = "radbas-network";
export const VERSION: number = 2;

/** Records, lists, text, numbers and matrices. Each file format has its own way to hold a matrix. */
export type Stored<Matrix> = string | number | boolean | Matrix | Stored<Matrix>[] | StoredRecord<Matrix>;
export type StoredRecord<Matrix> = { [field: string]: Stored<Matrix> };

export interface JSONMatrix {
  size: readonly number[];
  data: (number | string)[];
}

/** JSON has no NaN, Infinity or −0, so those go as text. */
export function toJSONNumber(x: number): number | string {
  return Object.is(x, -0) ? "-0" : Number.isFinite(x) ? x : String(x);
}

export function toJSONMatrix({ rows, columns, data }: Dense): JSONMatrix {
  return { size: [rows, columns], data: Array.from(data, toJSONNumber) };
}

/** Layers and rows are counted from 1, and the source 0 is the input. */
export function toStored<Matrix>(net: Net, matrix: (array: Dense) => Matrix): StoredRecord<Matrix> {
  const column = (values: ArrayLike<number>): Matrix =>
    matrix({ rows: values.length, columns: 1, data: Float64Array.from(values) });
  const step = (fields: ProcessStep): Stored<Matrix> =>
    Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [
        name,
        typeof value !== "object"
          ? value
          : column(Array.isArray(value) ? value.map((row) => row + 1) : value),
      ]),
    );
  const port = ({ size, range, steps }: Port): Stored<Matrix> => ({
    size,
    ...(range && { range: matrix(range) }),
    steps: steps.map(step),
  });
  const connection = ({ source, delays, weightFunction, weights }: Connection): Stored<Matrix> => ({
    source: source + 1,
    ...(delays && { delays: column(delays) }),
    ...(typeof weightFunction === "string"
      ? { weightFunction }
      : {
          weightFunction: "kernel",
          kernel: weightFunction.name,
          parameters: column(weightFunction.parameters),
        }),
    weights: matrix(weights),
  });
  return {
    input: port(net.input),
    layers: net.layers.map(({ size, connections, bias, netInput, transfer }) => ({
      size,
      connections: connections.map(connection),
      ...(bias && { bias: matrix(bias) }),
      netInput,
      transfer,
    })),
    output: port(net.output),
    ...(net.underflow && { underflow: net.underflow }),
  };
}
