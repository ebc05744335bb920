import type { Output } from "../../language/console.ts";

export const standardOutput: Output = {
  out: (text: string): void => void process.stdout.write(text),
  err: (text: string): void => void process.stderr.write(text),
};
