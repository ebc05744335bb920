import { formTeam } from "#threads";
import { type Dense, dense } from "../dense.ts";
import { Block } from "./block.ts";
import { compile } from "./compile.ts";
import { engineBinary, type Exports as Kernels } from "./engine.generated.ts";
import type { Team } from "./threads/team.ts";

const PAGE_BYTES: number = 65536;
const MAX_PAGES: number = 65536;
/** WebAssembly memory never shrinks, so a workspace that has outgrown this is dropped after use. */
const KEPT_BYTES: number = 2 ** 28;
/** Up to this many elements, a loop copies them sooner than a view can be made. */
const SHORT_COPY: number = 32;
/** Between these lengths, the threads' way of copying repays its call, and is within the size of a `Buffer`. */
const LONG_COPY: number = 768;
const LONGEST_COPY: number = 2 ** 27;

/** A job does not fit the 4 GiB that WebAssembly can address. */
export class TooLargeError extends RangeError {
  constructor(bytes: number) {
    super(`this would need ${(bytes / 2 ** 30).toFixed(1)} GiB of working memory, and the limit is 4 GiB`);
  }
}

class LostTileError extends Error {}

/** What a module must export to be linked: the functions of these names in `assembly/pool.ts`. */
interface Linkable {
  attach(module: number, thread: number): void;
  runTile(tile: number): void;
}

/** The kernels and their memory, which is handed out like a stack. */
export class Workspace {
  /** What `assembly/index.ts` exports. A place in memory is an index into `heap`, and a step is a number of elements. */
  readonly kernels: Kernels;
  /** All of the memory. Allocation may replace this view, so read it again afterwards. */
  heap: Float64Array;
  /** The first free element. Setting it back frees all that was allocated since. */
  top: number;
  readonly team: Team | undefined;
  readonly #memory: WebAssembly.Memory;
  readonly #engine: WebAssembly.Module;
  readonly #linked: Map<string, Linkable> = new Map();

  constructor(team: Team | undefined) {
    this.team = team;
    this.#memory = new WebAssembly.Memory({ initial: 2, maximum: MAX_PAGES, shared: team !== undefined });
    this.#engine = this.#compile(engineBinary);
    this.kernels = this.#instantiate(this.#engine);
    this.kernels.prepareExp();
    this.heap = new Float64Array(this.#memory.buffer);
    this.top = 0;
    this.allocate(this.kernels.workAreaStart(team?.size ?? 1));
  }

  #compile(binary: string): WebAssembly.Module {
    return compile(this.team ? this.team.toShared(binary) : binary);
  }

  #instantiate<Exports>(module: WebAssembly.Module): Exports {
    const host = {
      startWorkers: (): void => this.team?.start(this.#engine, this.#memory),
      runLinkedTile: (): void => {},
      abandon: (): never => {
        throw new LostTileError();
      },
    };
    return new WebAssembly.Instance(module, { env: { memory: this.#memory }, host }).exports as Exports;
  }

  /**
   * The kernels of a further module, on the same memory and threads. It is compiled when first asked for, and a bundle
   * carries it only if it has code that asks.
   */
  link<Exports extends Linkable>(binary: string): Exports {
    let exports = this.#linked.get(binary);
    if (!exports) {
      const module = this.#compile(binary);
      exports = this.#instantiate<Linkable>(module);
      this.#linked.set(binary, exports);
      exports.attach(this.#linked.size, 0);
      this.team?.link(module);
    }
    return exports as Exports;
  }

  /** Sets aside `count` elements, which hold anything, from the start of a cache line. */
  allocate(count: number): number {
    const at = this.top;
    const end = at + 8 * Math.ceil(count / 8);
    if (end > this.heap.length) this.#grow(end);
    this.top = end;
    return at;
  }

  /** Refuses now if `count` more elements would not fit later. */
  require(count: number): void {
    const bytes = 8 * (this.top + count);
    // One page stays unused, so that no address wraps round to 0.
    if (bytes > (MAX_PAGES - 1) * PAGE_BYTES) throw new TooLargeError(bytes);
  }

  #grow(end: number): void {
    this.require(end - this.top);
    const needed = Math.ceil((8 * end) / PAGE_BYTES);
    const pages = this.heap.byteLength / PAGE_BYTES;
    this.#memory.grow(Math.min(Math.max(needed, Math.ceil(1.25 * pages)), MAX_PAGES - 1) - pages);
    this.heap = new Float64Array(this.#memory.buffer);
  }

  /** The memory from `at` on, in single precision. */
  singlesFrom(at: number): Float32Array {
    return new Float32Array(this.heap.buffer, 8 * at);
  }

  /** A matrix that holds anything. */
  matrix(rows: number, columns: number): Block {
    return new Block(this.allocate(rows * columns), rows, columns);
  }

  filled(rows: number, columns: number, value: number): Block {
    const block = this.matrix(rows, columns);
    this.heap.fill(value, block.at, block.at + rows * columns);
    return block;
  }

  zeros(rows: number, columns: number): Block {
    return this.filled(rows, columns, 0);
  }

  clear(block: Block): void {
    const { heap } = this;
    const { at, rows, columns, rowStep, columnStep } = block;
    if (block.isContiguous) heap.fill(0, at, at + rows * columns);
    else
      for (let i = 0; i < rows; i++)
        for (let j = 0; j < columns; j++) heap[at + i * rowStep + j * columnStep] = 0;
  }

  #copy(source: Float64Array, target: Float64Array, offset: number): void {
    const { length } = source;
    if (this.team && length >= LONG_COPY && length <= LONGEST_COPY) this.team.copy(source, target, offset);
    else target.set(source, offset);
  }

  upload(matrix: Dense): Block {
    const block = this.matrix(matrix.rows, matrix.columns);
    this.#copy(matrix.data, this.heap, block.at);
    return block;
  }

  /** Copies `matrix` into a view of the same shape. */
  write(target: Block, { rows, columns, data }: Dense): void {
    const { heap } = this;
    const { rowStep } = target;
    if (target.isContiguous) {
      this.#copy(data, heap, target.at);
      return;
    }
    for (let j = 0, from = 0; j < columns; j++) {
      for (let i = 0, to = target.place(0, j); i < rows; i++, to += rowStep) heap[to] = data[from++];
    }
  }

  /** Copies a contiguous block into `target`, from `offset` on. */
  read({ at, rows, columns }: Block, target: Float64Array, offset: number): void {
    const { heap } = this;
    const count = rows * columns;
    if (count > SHORT_COPY) this.#copy(heap.subarray(at, at + count), target, offset);
    else for (let i = 0; i < count; i++) target[offset + i] = heap[at + i];
  }

  download(block: Block): Dense {
    const { heap } = this;
    const { rows, columns, rowStep } = block;
    const result = dense(rows, columns);
    const { data } = result;
    if (block.isContiguous) {
      this.read(block, data, 0);
      return result;
    }
    for (let j = 0, to = 0; j < columns; j++) {
      for (let i = 0, from = block.place(0, j); i < rows; i++, from += rowStep) data[to++] = heap[from];
    }
    return result;
  }
}

let current: Workspace | undefined;
let depth: number = 0;
let threadsFailed: boolean = false;

/**
 * Runs `work` and frees what it allocated. If a worker never returns its tile, it might still write to
 * the memory later; so the memory is given up and `work` runs again, in a new one and without threads.
 */
export function withWorkspace<Result>(work: (space: Workspace) => Result): Result {
  current ??= new Workspace(threadsFailed ? undefined : formTeam());
  const space = current;
  const { top } = space;
  let lost = false;
  depth++;
  try {
    return work(space);
  } catch (error) {
    lost = error instanceof LostTileError && depth === 1;
    if (!lost) throw error;
    threadsFailed = true;
  } finally {
    space.top = top;
    if (--depth === 0 && (lost || 8 * space.heap.length > KEPT_BYTES)) {
      space.team?.stop();
      current = undefined;
    }
  }
  return withWorkspace(work);
}
