/** Function handles as a file holds them: their text, and the values of the variables that the text names. */
import { callOutputs } from "../call.ts";
import { ownedState } from "../environment.ts";
import { MatlabError } from "../errors.ts";
import type { Struct } from "../values/struct.ts";
import type { FunctionHandle, Value } from "../values/value.ts";
import { workspaceOf } from "./variables.ts";

/** Has the way to make a function of text, once the translator has been brought in. */
export const handleMaker: () => { make?(text: string, workspace: Struct): FunctionHandle } = ownedState(
  () => ({}),
);

/**
 * Tells an anonymous function which variables it has captured, so that `save` can store it.
 * @helper
 */
export function capturing<Handle extends FunctionHandle>(
  f: Handle,
  variables: Record<string, Value | undefined>,
): Handle {
  return Object.assign(f, { workspace: workspaceOf(variables) });
}

/** A handle from a file. Its text is translated at the first call, so that loading runs nothing. */
export function storedHandle(source: string, workspace: Struct): FunctionHandle {
  let made: FunctionHandle | undefined;
  const target = (): FunctionHandle => {
    made ??= handleMaker().make?.(source, workspace);
    if (made) return made;
    throw new MatlabError(
      `${source} was loaded from a file, and needs the translator. First call enableStoredHandles() from "radbas/port".`,
    );
  };
  const outputs = (count: number, ...args: Value[]): readonly Value[] => callOutputs(target(), count, args);
  return Object.assign((...args: Value[]) => target()(...args), { source, workspace, outputs });
}
