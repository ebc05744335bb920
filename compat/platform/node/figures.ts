/** The running script's name, without its folder and extension. */
export function scriptName(): string | undefined {
  return process.getBuiltinModule("node:path").parse(process.argv[1] ?? "radbas").name;
}

/** Calls `action` as the process ends. If it gives `false`, the process ends with a failure. */
export function onExit(action: () => boolean): void {
  process.once("exit", (status: number): void => {
    if (!action() && status === 0) process.exitCode = 1;
  });
}
