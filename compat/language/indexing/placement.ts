/** Where an assignment with parentheses puts its elements. Every refusal comes from here, before anything changes. */
import { MatlabError } from "../errors.ts";
import { allowedCount, elementCount, formatSize, type Size, sameSize, sizeFrom } from "../values/size.ts";
import type { Value } from "../values/value.ts";
import { type Block, blockOf, foldSize, isColon, type Selection, select, span } from "./selection.ts";

interface Placement {
  readonly block: Block;
  /** The size to which the target must first grow, if it must. */
  readonly grownSize: Size | undefined;
}

function withoutOnes(size: Size): Size {
  return size.filter((length) => length !== 1);
}

function misfit(left: Size, right: Size): MatlabError {
  return new MatlabError(
    `Unable to perform assignment because the size of the left side is ${formatSize(left)} ` +
      `and the size of the right side is ${formatSize(right)}.`,
    "MATLAB:subsassigndimmismatch",
  );
}

function ambiguousGrowth(size: Size, count: number): MatlabError {
  return new MatlabError(
    `A ${formatSize(size)} array cannot grow through ${count === 1 ? "one subscript" : `${count} subscripts`}: ` +
      "give one for each dimension.",
    "MATLAB:indexed_matrix_cannot_be_resized",
  );
}

function placeLinear(size: Size, subscript: Value, source: Size): Placement {
  const count = elementCount(size);
  const selection = select(subscript, count);
  const given = elementCount(source);
  if (given !== 1 && given !== selection.count) throw misfit([1, selection.count], source);
  const block = blockOf(size, [selection]);
  const { extent } = selection;
  if (extent <= count) return { block, grownSize: undefined };
  if (size.length === 2 && size[0] <= 1) return { block, grownSize: [1, extent] };
  if (withoutOnes(size).length !== 1) throw ambiguousGrowth(size, 1);
  return { block, grownSize: sizeFrom(size, (length) => (length === 1 ? 1 : extent)) };
}

/** In an assignment to `[]`, each colon takes its length from the right side. */
function fitColons(selections: Selection[], subscripts: readonly Value[], source: Size): void {
  const open = [...subscripts.keys()].filter((d) => isColon(subscripts[d]) || selections[d].count !== 1);
  const lengths = open.length >= source.length ? source : withoutOnes(source);
  open.forEach((d, k) => {
    if (isColon(subscripts[d])) selections[d] = span(0, lengths[k] ?? 1);
  });
}

function placeBlock(size: Size, subscripts: readonly Value[], source: Size): Placement {
  const lengths = foldSize(size, subscripts.length);
  const selections = subscripts.map((subscript, d) => select(subscript, lengths[d]));
  const isBlank = size.every((length) => length === 0);
  if (isBlank) fitColons(selections, subscripts, source);
  const counts = sizeFrom(selections, (selection) => selection.count);
  const given = elementCount(source);
  if (given !== 1 && !sameSize(withoutOnes(counts), withoutOnes(source))) {
    if (given > 0 || elementCount(counts) > 0) throw misfit(counts, source);
    return { block: blockOf(size, [span(0, 0)]), grownSize: undefined };
  }
  if (selections.every((selection, d) => selection.extent <= lengths[d])) {
    return { block: blockOf(size, selections), grownSize: undefined };
  }
  if (subscripts.length < size.length) throw ambiguousGrowth(size, subscripts.length);
  const grownSize = sizeFrom(selections, (selection, d) => Math.max(selection.extent, lengths[d]));
  allowedCount(grownSize);
  return { block: blockOf(grownSize, selections), grownSize };
}

/** Where `x(subscripts...) = source` writes, given the sizes of `x` and of the source. */
export function place(size: Size, subscripts: readonly Value[], source: Size): Placement {
  if (subscripts.length === 0) throw new MatlabError("An indexed assignment needs at least one subscript.");
  return subscripts.length === 1
    ? placeLinear(size, subscripts[0], source)
    : placeBlock(size, subscripts, source);
}
