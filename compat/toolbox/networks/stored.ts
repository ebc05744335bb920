/** A network as a plain struct, which is how JSON and MAT-files hold it. */

import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { toTable } from "../companions/data.ts";
import { toKernel } from "./kernel.ts";
import { type NetworkParts, networkParts } from "./parts.ts";
import { ownCopy } from "./storage.ts";
import { toTransferName } from "./transfers.ts";

/** The result shares the network's matrices. */
export function partsToStruct(parts: NetworkParts): Struct {
  const { kernel, underflow, settings } = parts;
  return {
    name: parts.name,
    IW: parts.centres,
    b1: parts.biases,
    LW: parts.weights,
    b2: parts.offsets ?? new Matrix(0, 0),
    hiddenTransferFcn: parts.hiddenTransfer,
    layerWeightFcn: parts.layerWeighting,
    outputTransferFcn: parts.outputTransfer,
    ...(kernel && { kernel: kernel.name, kernelParameters: Matrix.row(kernel.parameters) }),
    ...(underflow && { underflow }),
    ...(settings && { settings }),
  };
}

function toShaped(value: Value | undefined, subject: string, rows: number, columns: number): Matrix {
  const matrix = toTable(value, subject);
  if (matrix.rows === rows && matrix.columns === columns) return ownCopy(matrix);
  throw mismatch(subject, `${rows}×${columns}, to fit the other weights`, value);
}

/** Checks and copies what `partsToStruct` gives. Messages start with `subject`. */
export function partsFromStruct(struct: Struct, subject: string): NetworkParts {
  const centres = ownCopy(toTable(struct.IW, `${subject}: IW`));
  const outputs = toTable(struct.LW, `${subject}: LW`).rows;
  if (centres.count === 0 || outputs === 0) throw new MatlabError(`${subject}: the network has no weights.`);
  const kernel =
    struct.kernel === undefined ? undefined : toKernel(subject, struct.kernel, struct.kernelParameters);
  const { b2, underflow, settings } = struct;
  if (settings !== undefined && !isStruct(settings))
    throw mismatch(`${subject}: settings`, "a struct", settings);
  return networkParts(toText(struct.name, `${subject}: name`), {
    centres,
    biases: kernel ? new Matrix(0, 0) : toShaped(struct.b1, `${subject}: b1`, centres.rows, 1),
    weights: toShaped(struct.LW, `${subject}: LW`, outputs, centres.rows),
    offsets:
      toTable(b2, `${subject}: b2`).count === 0 ? undefined : toShaped(b2, `${subject}: b2`, outputs, 1),
    hiddenTransfer: toTransferName(struct.hiddenTransferFcn, `${subject}: the hidden transfer function`),
    layerWeighting: toChoice(struct.layerWeightFcn, `${subject}: the layer's weight function`, [
      "dotprod",
      "normprod",
    ]),
    outputTransfer: toTransferName(struct.outputTransferFcn, `${subject}: the output transfer function`),
    kernel,
    underflow:
      underflow === undefined ? undefined : toChoice(underflow, `${subject}: underflow`, ["exact", "matlab"]),
    settings: settings && copy(settings),
  });
}
