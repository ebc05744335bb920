import { toChoice } from "../../language/options.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import {
  elliotsig,
  hardlim,
  hardlims,
  logsig,
  poslin,
  purelin,
  radbas,
  radbasn,
  satlin,
  satlins,
  softmax,
  tansig,
  tribas,
} from "../companions/transfer.ts";
import { compet } from "./compet.ts";

/** The functions that a layer's `transferFcn` may name. */
export const TRANSFERS = {
  radbas,
  radbasn,
  purelin,
  compet,
  tribas,
  tansig,
  logsig,
  elliotsig,
  softmax,
  hardlim,
  hardlims,
  poslin,
  satlin,
  satlins,
} satisfies Record<string, (n: Matrix) => Matrix>;

export type TransferName = keyof typeof TRANSFERS;

export function toTransferName(value: Value | undefined, subject: string): TransferName {
  return toChoice(value, subject, Object.keys(TRANSFERS) as TransferName[]);
}
