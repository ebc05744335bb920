import { hostSystem } from "#platform/host";
import { write } from "../../language/console.ts";
import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, simplify, toText } from "../../language/values/convert.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import type { Value } from "../../language/values/value.ts";

/** The release that radbas follows, for scripts that ask before they choose a form. */
const RELEASE: string = "2018a";

interface Product {
  readonly folders: readonly string[];
  readonly name: string;
  readonly version: string;
}

const PRODUCTS: readonly Product[] = [
  { folders: ["matlab"], name: "MATLAB", version: "9.4" },
  { folders: ["nnet", "nn"], name: "Neural Network Toolbox", version: "11.1" },
];

/** The version of MATLAB that radbas follows, `9.4.0 (R2018a)`; with `'-release'`, `2018a`. */
export function version(option?: Value): string {
  if (option === undefined) return `${PRODUCTS[0].version}.0 (R${RELEASE})`;
  toChoice(option, "version: the option", ["-release"]);
  return RELEASE;
}

/**
 * The products that radbas follows, or the one named (`'matlab'` or `'nnet'`), with `Name`, `Version` and `Release`.
 * As a statement it prints them.
 * @command
 * @nargout
 */
export const ver: Multiple<[product?: Value], [products?: Value]> = multiple(
  "ver",
  (count, product): [products?: Value] => {
    const folder = product === undefined ? undefined : toText(product, "ver: product").toLowerCase();
    const items = PRODUCTS.filter(({ folders }) => folder === undefined || folders.includes(folder)).map(
      (known) => ({ Name: known.name, Version: known.version, Release: `(R${RELEASE})` }),
    );
    if (count > 0)
      return [simplify(new StructArray([1, items.length], items, ["Name", "Version", "Release"]))];
    for (const { Name, Version, Release } of items) write(`radbas follows ${Name} ${Version} ${Release}\n`);
    return [];
  },
);

/** Whether the version of `'matlab'` or `'nnet'` that radbas follows is older than `than`, such as `'8.4'`. */
export function verLessThan(product: Value, than: Value): boolean {
  const folder = toText(product, "verLessThan: product").toLowerCase();
  const known = PRODUCTS.find(({ folders }) => folders.includes(folder));
  if (!known) throw mismatch("verLessThan: product", "'matlab' or 'nnet'", product);
  const other = toText(than, "verLessThan: the version").replace(/(\.0)+$/, "");
  return known.version.localeCompare(other, "en", { numeric: true }) < 0;
}

/** Whether this is Windows. */
export function ispc(): boolean {
  return hostSystem().platform === "win32";
}

/** Whether this is macOS. */
export function ismac(): boolean {
  return hostSystem().platform === "darwin";
}

/** Whether this is anything but Windows. */
export function isunix(): boolean {
  return !ispc();
}

/** MATLAB's name for this kind of computer, such as `GLNXA64`; with `'arch'`, its short form, such as `glnxa64`. */
export function computer(option?: Value): string {
  const mac = hostSystem().architecture === "arm64" ? "MACA64" : "MACI64";
  const name = ispc() ? "PCWIN64" : ismac() ? mac : "GLNXA64";
  if (option === undefined) return name;
  toChoice(option, "computer: the option", ["arch"]);
  return name.replace("PC", "").toLowerCase();
}

/** Always false: this is not a compiled MATLAB application. */
export function isdeployed(): boolean {
  return false;
}

/** Always false: there is no Java, and so no desktop. */
export function usejava(_feature: Value): boolean {
  return false;
}
