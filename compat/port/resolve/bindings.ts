/**
 * Whether a name is a variable at some point, from least to most certain. A `loadable` name has not been
 * assigned, but a bare `load` may have brought it in. A `likely` one is set unless a loop ran no times
 * or a caller left it out.
 */
const STATUSES = ["unset", "loadable", "maybe", "likely", "sure"] as const;

export type Status = (typeof STATUSES)[number];

function either(a: Status, b: Status): Status {
  const [low, high] = [STATUSES.indexOf(a), STATUSES.indexOf(b)].sort();
  return STATUSES[Math.max(low, Math.min(high, STATUSES.indexOf("maybe")))];
}

/** The status of every name at one point in a routine. */
export class Bindings {
  /** Whether a bare `load` may have run since the workspace was last cleared. */
  loaded: boolean = false;
  reachable: boolean = true;
  #statuses: Map<string, Status> = new Map();

  /** What is known where several paths meet. */
  static merge(paths: readonly Bindings[]): Bindings {
    const [first = paths[0], ...others] = paths.filter((path) => path.reachable);
    const merged = first.copy();
    for (const other of others) {
      for (const name of other.#statuses.keys()) merged.set(name, merged.get(name));
      for (const [name, status] of merged.#statuses) {
        if (status !== other.get(name)) merged.set(name, either(status, other.get(name)));
      }
      merged.loaded ||= other.loaded;
    }
    return merged;
  }

  get(name: string): Status {
    return this.#statuses.get(name) ?? (this.loaded ? "loadable" : "unset");
  }

  set(name: string, status: Status): void {
    this.#statuses.set(name, status);
  }

  /** The names that something has assigned, read or cleared. */
  names(): string[] {
    return [...this.#statuses.keys()];
  }

  /** Records that `name` may have been assigned, or with `"unset"` that it may have been cleared. */
  allow(name: string, status: Status = "sure"): void {
    this.set(name, either(this.get(name), status));
  }

  /** Records a bare `load`. */
  load(): void {
    this.loaded = true;
    for (const [name, status] of this.#statuses) if (status === "unset") this.#statuses.delete(name);
  }

  copy(): Bindings {
    const copy = Object.assign(new Bindings(), this);
    copy.#statuses = new Map(this.#statuses);
    return copy;
  }
}
