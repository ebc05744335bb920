/** The toolbox's windows. There is no desktop here, so these calls do no harm and never wait. */
import type { Value } from "../../language/values/value.ts";

/** Does nothing: there is no desktop. */
export function nnstart(): void {}

/** Does nothing: there is no desktop. */
export function nntool(): void {}

/** Does nothing: there is no desktop. */
export function nftool(): void {}

/** Does nothing: there is no desktop. */
export function nprtool(): void {}

/** Does nothing: there is no training window to open or close. */
export function nntraintool(_action?: Value): void {}

/** Does nothing: there is no Simulink to show the network in. */
export function gensim(_net: Value, ..._options: Value[]): void {}
