import { MatlabError } from "../../language/errors.ts";
import type { Value } from "../../language/values/value.ts";
import type { Axes } from "./axes.ts";
import type { Figure } from "./figure.ts";
import { Graphic } from "./graphic.ts";
import { LAYOUT } from "./kinds.ts";
import { gridSlot } from "./slot.ts";

/** The grid of `tiledlayout`. It also has the labels that its axes share. */
export class TiledLayout extends Graphic {
  declare readonly parent: Figure;
  /** Holders of the shared x and y labels. */
  readonly rulers: Graphic[] = [new Graphic(LAYOUT, this), new Graphic(LAYOUT, this)];
  readonly #tiles: Map<number, Axes> = new Map();

  constructor(figure: Figure) {
    super(LAYOUT, figure);
  }

  protected override read(name: string): Value {
    return /^[XY]Label$/.test(name) ? this.rulers["XY".indexOf(name[0])].part("label") : super.read(name);
  }

  /** The tiles of a block whose top left one is `first`, or none if it does not fit. */
  #block(first: number, [height, width]: readonly number[]): number[] {
    const [rows, columns] = this.prop("GridSize").data;
    if (((first - 1) % columns) + width > columns || Math.ceil(first / columns) + height - 1 > rows)
      return [];
    return Array.from(
      { length: height * width },
      (_, k) => first + (k % width) + Math.floor(k / width) * columns,
    );
  }

  /** Makes a flowing grid large enough for `count` tiles. */
  #reflow(count: number): void {
    const rows = Math.ceil(Math.sqrt(count));
    const columns = Math.ceil(count / rows);
    this.put({ GridSize: [rows, columns] });
    for (const [tile, axes] of this.#tiles) axes.slot = gridSlot(rows, columns, [tile]);
  }

  /** The axes in a tile, or in the first free one, which spans `span` rows and columns. */
  tile(wanted: number | undefined, span: readonly number[]): Axes {
    const existing = this.#tiles.get(wanted ?? 0);
    if (existing && !existing.isDeleted) return existing;
    const flows = this.prop("TileArrangement") === "flow";
    if (flows) this.#reflow(Math.max(wanted ?? 0, Math.max(0, ...this.#tiles.keys()) + 1));
    const [rows, columns] = this.prop("GridSize").data;
    for (let first = wanted ?? 1; first <= (wanted ?? rows * columns); first++) {
      const block = this.#block(first, flows ? [1, 1] : span);
      if (block.length === 0 || block.some((tile) => this.#tiles.get(tile)?.isDeleted === false)) continue;
      const axes = this.parent.addAxes();
      axes.slot = gridSlot(rows, columns, block);
      for (const tile of block) this.#tiles.set(tile, axes);
      return axes;
    }
    throw new MatlabError(`nexttile: the ${rows}×${columns} layout has no room for this tile.`);
  }
}
