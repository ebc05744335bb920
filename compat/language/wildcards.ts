/** Whether `name` fits a pattern in which `*` stands for any run of characters. */
export function fitsWildcard(name: string, pattern: string): boolean {
  const [first, ...middle] = pattern.split("*");
  const last = middle.pop();
  if (last === undefined) return name === first;
  let position = first.length;
  for (const part of middle) {
    const at = name.indexOf(part, position);
    if (at < 0) return false;
    position = at + part.length;
  }
  return name.startsWith(first) && name.endsWith(last) && position <= name.length - last.length;
}
