import { Grid } from "./grid.ts";
import type { Instance } from "./instance.ts";

/** An array of objects, such as the lines that one `plot` returns; `null` is a gap left by growth. */
export class InstanceArray extends Grid<Instance | null> {
  override blank(): null {
    return null;
  }

  override copyItem(item: Instance | null): Instance | null {
    return item?.copy() ?? null;
  }
}
