import { MatlabError } from "../../language/errors.ts";

function refuse(): never {
  throw new MatlabError("Figures cannot be written to files in a browser. Use toSvg.", "radbas:noFiles");
}

export function defaultDestination(): null {
  return null;
}

export const resolveFolder: (folder: string) => string = refuse;

export const writeFigureFile: (path: string, svg: string) => void = refuse;

export function onExit(_action: () => void): void {}
