/** Writes every figure that a script draws. A closed one is written at once, so that its memory is freed. */

import { onExit } from "#platform/figures";
import { writeFile } from "../../files/access.ts";
import { disk } from "../../files/disk.ts";
import { writeError } from "../../language/console.ts";
import { inheritedState, ownedState } from "../../language/environment.ts";
import { reasonOf } from "../../language/errors.ts";
import type { Figure } from "../model/figure.ts";
import { renderFigure } from "../render/figure.ts";
import { destination } from "./destination.ts";
import { svgOf } from "./svg.ts";

/** More files than this are announced by their number. */
const MOST_LISTED: number = 12;

/** Is told when a script closes a figure, calls `snapnow`, or calls `drawnow`. */
export interface FigureWatcher {
  onClose?(figure: Figure): void;
  onSnapshot?(): void;
  onDraw?(): void;
}

/** What has been written. A run shares these records with its host, so that two runs never write to one file. */
interface Gallery {
  readonly written: WeakMap<Figure, { copy: number; revision: number; path: string }>;
  /** How many figures have had each number. */
  readonly uses: Map<number, number>;
  readonly unannounced: Set<string>;
  /** The figures that could not be written. */
  readonly lost: Set<number>;
  watcher: FigureWatcher;
}

const gallery: () => Gallery = inheritedState((): Gallery => {
  onExit((): boolean => {
    writeFigures();
    return !hasLostFigures();
  });
  return { written: new WeakMap(), uses: new Map(), unannounced: new Set(), lost: new Set(), watcher: {} };
});

/** Lists the open figures, once there are any. Those that a run leaves open are archived when it ends. */
const open: () => { list: () => Figure[] } = ownedState(
  () => ({ list: (): Figure[] => [] }),
  ({ list }) => {
    for (const figure of list()) archive(figure);
  },
);

function write(figure: Figure): void {
  const place = destination();
  if (!place || figure.children.length === 0) return;
  const { written, uses, unannounced } = gallery();
  const number = figure.prop("Number");
  const before = written.get(figure);
  const copy = before?.copy ?? (uses.get(number) ?? 0) + 1;
  if (!before) uses.set(number, copy);
  const path = `${place.folder}/${place.name}-figure-${number}${copy > 1 ? `-${copy}` : ""}.svg`;
  if (before?.path === path && before.revision === figure.revision) return;
  disk().makeFolder(place.folder);
  writeFile("writeFigures", path, [svgOf(renderFigure(figure))]);
  written.set(figure, { copy, revision: figure.revision, path });
  unannounced.add(path);
}

/** A figure that the script did not ask to save must not stop it, nor keep the others from being written. */
function tryToWrite(figure: Figure): void {
  try {
    write(figure);
  } catch (error) {
    gallery().lost.add(figure.prop("Number"));
    writeError(`Figure ${figure.prop("Number")} was not written: ${reasonOf(error)}\n`);
  }
}

/** Whether a figure could not be written since the last call. The run or the process must then end with a failure. */
export function hasLostFigures(): boolean {
  const { lost } = gallery();
  const count = lost.size;
  lost.clear();
  return count > 0;
}

/** Takes a figure that has been closed. */
export function archive(figure: Figure): void {
  watcher().onClose?.(figure);
  tryToWrite(figure);
}

export function watcher(): FigureWatcher {
  return gallery().watcher;
}

/**
 * Has a program that shows the figures of a run told of them, in place of any earlier watcher.
 * @helper
 */
export function watchFigures(next: FigureWatcher): void {
  gallery().watcher = next;
}

/**
 * Writes the figures that have changed, says where on standard error, and gives the paths of all that were written
 * since the last call. On Node this happens by itself when the process ends.
 * @helper
 */
export function writeFigures(): string[] {
  for (const figure of open().list()) tryToWrite(figure);
  const { unannounced } = gallery();
  const paths = [...unannounced];
  unannounced.clear();
  if (paths.length > MOST_LISTED)
    writeError(`${paths.length} figures written: ${paths[0]} to ${paths.at(-1)}\n`);
  else for (const path of paths) writeError(`Figure written: ${path}\n`);
  return paths;
}

/** Arranges for the figures that `list` gives to be written when the run or the process ends. */
export function archiveAtEnd(list: () => Figure[]): void {
  open().list = list;
  // Both start on first use: the folder is settled, and the process is watched for its end.
  destination();
  gallery();
}
