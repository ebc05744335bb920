import type { Team } from "./team.ts";

/** A page may not block, and shares memory only when it is isolated, so the caller works alone. */
export function formTeam(): Team | undefined {
  return undefined;
}
