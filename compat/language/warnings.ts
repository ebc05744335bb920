import { writeError } from "./console.ts";

/** What `warning('off', ...)` and `lastwarn` read and change. */
export interface WarningState {
  /** Whether a warning is shown when its identifier has no entry in `exceptions`. */
  enabled: boolean;
  readonly exceptions: Map<string, boolean>;
  last: { message: string; identifier: string };
}

export const warningState: WarningState = {
  enabled: true,
  exceptions: /* @__PURE__ */ new Map(),
  last: { message: "", identifier: "" },
};

function isEnabled(identifier: string): boolean {
  return warningState.exceptions.get(identifier) ?? warningState.enabled;
}

/** Prints advice that MATLAB would not give. It is switched off like a warning, but `lastwarn` does not see it. */
export function hint(message: string, identifier: string): void {
  if (isEnabled(identifier)) writeError(`Hint: ${message}\n`);
}

/** Prints a warning unless it has been switched off. */
export function warn(message: string, identifier: string = ""): void {
  warningState.last = { message, identifier };
  if (isEnabled(identifier)) writeError(`Warning: ${message}\n`);
}
