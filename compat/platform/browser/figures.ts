/** A page is no script, so its figures are not written. */
export function scriptName(): string | undefined {
  return undefined;
}

export function onExit(_action: () => boolean): void {}
