import { setOutput } from "radbas";

/** Runs `action` and returns its result with what it printed. */
export function capture<T>(action: () => T) {
  let out = "";
  let err = "";
  const previous = setOutput({ out: (text) => (out += text), err: (text) => (err += text) });
  try {
    const result = action();
    return { result, out, err };
  } finally {
    setOutput(previous);
  }
}
