import { algebraBinary, type Exports } from "./algebra.generated.ts";
import type { Workspace } from "./workspace.ts";

/** What `assembly/algebra/index.ts` exports. */
export function algebraOf(space: Workspace): Exports {
  return space.link<Exports>(algebraBinary);
}
