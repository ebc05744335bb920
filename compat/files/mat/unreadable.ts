/** The ways in which an item of a MAT-file may fail to load. */

import { MatlabError } from "../../language/errors.ts";
import type { Value } from "../../language/values/value.ts";

/** Stands in for a value that radbas cannot hold. */
export class Unreadable {
  /** Completes "it was left out, because …". */
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

export type Item = Value | Unreadable;

/** The file contradicts itself. */
export class Damage extends MatlabError {
  readonly fault: string;

  constructor(subject: string, fault: string) {
    super(`${subject} is damaged or cut short: ${fault}.`, "radbas:damagedFile");
    this.fault = fault;
  }
}

export function foreignObject(className: string): Unreadable {
  return new Unreadable(`it holds an object of class '${className}'`);
}
