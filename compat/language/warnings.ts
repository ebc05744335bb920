import { writeError } from "./console.ts";
import { ownedState } from "./environment.ts";

/** What `warning('off', ...)` and `lastwarn` read and change. */
export interface WarningState {
  /** Whether a warning is shown when its identifier has no entry in `exceptions`. */
  enabled: boolean;
  readonly exceptions: Map<string, boolean>;
  last: { message: string; identifier: string };
}

export const warningState: () => WarningState = ownedState(
  (): WarningState => ({ enabled: true, exceptions: new Map(), last: { message: "", identifier: "" } }),
);

/**
 * A script's `warning off` was written for MATLAB's warnings. radbas's own say that a result or a file differs
 * from MATLAB's, so each of those is switched off only by its identifier.
 */
export function isEnabled(identifier: string): boolean {
  const { enabled, exceptions } = warningState();
  return exceptions.get(identifier) ?? (enabled || identifier.startsWith("radbas:"));
}

/** Prints advice that MATLAB would not give. It is switched off by its identifier, and `lastwarn` does not see it. */
export function hint(message: string, identifier: string): void {
  if (isEnabled(identifier)) writeError(`Hint: ${message}\n`);
}

/** Prints a warning unless it has been switched off. */
export function warn(message: string, identifier: string = ""): void {
  warningState().last = { message, identifier };
  if (isEnabled(identifier)) writeError(`Warning: ${message}\n`);
}

const given: () => Set<string> = ownedState(() => new Set());

/** `warn`, for what a script may meet in every turn of a loop. */
export function warnOnce(message: string, identifier: string): void {
  if (given().has(message)) return;
  given().add(message);
  warn(message, identifier);
}
