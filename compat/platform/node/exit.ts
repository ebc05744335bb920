export function endProcess(status: number): void {
  process.exit(status);
}
