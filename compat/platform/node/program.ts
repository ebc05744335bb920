/** Whether Node was started with the module at this URL. */
export function isStartedWith(url: string): boolean {
  const [, program] = process.argv;
  const { realpathSync, existsSync } = process.getBuiltinModule("node:fs");
  if (!program || !url.startsWith("file:")) return false;
  const path = process.getBuiltinModule("node:url").fileURLToPath(url);
  // The command may leave out the extension.
  const named = [program, program + process.getBuiltinModule("node:path").extname(path)].find(existsSync);
  return named !== undefined && realpathSync(named) === path;
}
