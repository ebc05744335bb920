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

/** Prints a warning unless it has been switched off. */
export function warn(message: string, identifier: string = ""): void {
  warningState.last = { message, identifier };
  if (warningState.exceptions.get(identifier) ?? warningState.enabled) writeError(`Warning: ${message}\n`);
}
