/**
 * The one owner of all that a script can change outside its variables: output, warnings, format, the random stream,
 * figures, open files, the search path and the working folder. The library has a default environment, and `run` makes
 * a new one. Each module declares its own part, so this one knows none of them and a bundle carries only those it uses.
 */
interface Environment {
  /** The environment from which this one was started. The default one has none. */
  readonly host?: Environment;
  /** The parts that have been used so far, each at the position that it was given when it was declared. */
  readonly parts: unknown[];
  readonly cleanups: (() => void)[];
}

let current: Environment = { parts: [], cleanups: [] };
let declaredParts: number = 0;

/**
 * Declares state that starts afresh in each environment, and gives the function that finds the current one's.
 * `create` is called on first use, and `cleanUp` when that environment ends.
 * @__NO_SIDE_EFFECTS__
 */
export function ownedState<State extends object>(
  create: () => State,
  cleanUp?: (state: State) => void,
): () => State {
  const position = declaredParts++;
  const start = (): State => {
    const state = create();
    current.parts[position] = state;
    if (cleanUp) current.cleanups.push(() => cleanUp(state));
    return state;
  };
  return () => (current.parts[position] as State | undefined) ?? start();
}

/**
 * Declares a setting of the host program, such as where output goes. A new environment starts from a shallow copy
 * of its host's, so that assigning to a property there does not reach the host.
 * @__NO_SIDE_EFFECTS__
 */
export function inheritedState<State extends object>(create: () => State): () => State {
  const find: () => State = ownedState(() => (current.host ? { ...within(current.host, find) } : create()));
  return find;
}

function within<Result>(environment: Environment, work: () => Result): Result {
  const before = current;
  current = environment;
  try {
    return work();
  } finally {
    current = before;
  }
}

/** Runs `work` in a new environment, and then cleans that up, whether or not `work` succeeds. */
export function inNewEnvironment<Result>(work: () => Result): Result {
  const environment: Environment = { host: current, parts: [], cleanups: [] };
  return within(environment, () => {
    try {
      return work();
    } finally {
      for (const cleanUp of environment.cleanups) cleanUp();
    }
  });
}

/** Whether the code that is running was started by `run`, rather than being the program itself. */
export function isHosted(): boolean {
  return current.host !== undefined;
}
