/** An xlsx file as the zip of parts that it is. A part that is not set keeps its bytes. */
import { fflate } from "#platform/unzip";
import { MatlabError } from "../../../language/errors.ts";
import { attempt } from "../../access.ts";
import type { Input } from "../../input.ts";
import { attribute, tagsOf, withChild, without } from "./xml.ts";

/** The most that a file may expand to. Each sheet's XML has to fit in one string. */
const MAX_UNZIPPED: number = 2 ** 29;
const CONTENT_TYPES: string = "[Content_Types].xml";

/** A link from one part to another. */
export interface Relationship {
  readonly id: string;
  readonly type: string;
  /** The path of the part that it leads to. */
  readonly target: string;
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** The part that lists the links from `path`. The file's own links are from `""`. */
function linksOf(path: string): string {
  return path.replace(/[^/]*$/, "_rels/$&.rels");
}

function resolve(from: string, target: string): string {
  const segments: string[] = [];
  for (const segment of (target[0] === "/" ? target : folderOf(from) + target).split("/")) {
    if (segment === "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return segments.join("/");
}

export class Parts {
  readonly #contents: Map<string, Uint8Array>;

  constructor(contents: Iterable<[path: string, bytes: Uint8Array]> = []) {
    this.#contents = new Map(contents);
  }

  /** Paths match in any letter case, and some programs write them with backslashes. */
  #keyOf(path: string): string {
    if (this.#contents.has(path)) return path;
    const lower = path.toLowerCase();
    return (
      [...this.#contents.keys()].find((key) => key.toLowerCase().replaceAll("\\", "/") === lower) ?? path
    );
  }

  /** `""` for a part that is missing. */
  text(path: string): string {
    return new TextDecoder().decode(this.#contents.get(this.#keyOf(path)));
  }

  set(path: string, text: string): void {
    this.#contents.set(this.#keyOf(path), new TextEncoder().encode(text));
  }

  edit(path: string, change: (text: string) => string): void {
    const before = this.text(path);
    const after = change(before);
    if (after !== before) this.set(path, after);
  }

  /** The links from a part, or only those of a `kind` such as `table`. */
  links(from: string, kind?: string): Relationship[] {
    return tagsOf(this.text(linksOf(from)), "Relationship")
      .map((tag) => ({
        id: attribute(tag, "Id") ?? "",
        type: attribute(tag, "Type") ?? "",
        target: resolve(from, attribute(tag, "Target") ?? ""),
      }))
      .filter(({ type }) => kind === undefined || type.endsWith(`/${kind}`));
  }

  /** Adds a part such as `worksheets/sheet2.xml` beside `from`, with a link from there. Gives the link's id. */
  add(from: string, stem: string, text: string, linkType: string, contentType: string): string {
    const ids = new Set(this.links(from).map(({ id }) => id));
    let [k, n] = [1, 1];
    while (this.#contents.has(this.#keyOf(`${folderOf(from)}${stem}${k}.xml`))) k++;
    while (ids.has(`rId${n}`)) n++;
    const path = `${folderOf(from)}${stem}${k}.xml`;
    this.set(path, text);
    const link = `<Relationship Id="rId${n}" Type="${linkType}" Target="${stem}${k}.xml"/>`;
    this.edit(linksOf(from), (xml) => withChild(xml, "Relationships", link));
    this.edit(CONTENT_TYPES, (xml) =>
      withChild(xml, "Types", `<Override PartName="/${path}" ContentType="${contentType}"/>`),
    );
    return `rId${n}`;
  }

  /** Removes the part that a link from `from` leads to. */
  remove(from: string, { id, target }: Relationship): void {
    this.#contents.delete(this.#keyOf(target));
    this.edit(linksOf(from), (xml) => without(xml, "Relationship", (tag) => attribute(tag, "Id") === id));
    this.edit(CONTENT_TYPES, (xml) =>
      without(xml, "Override", (tag) => attribute(tag, "PartName") === `/${target}`),
    );
  }

  /** It has a fixed date, so that equal parts give equal files. */
  zip(level: 0 | 1): Uint8Array {
    return fflate().zipSync(Object.fromEntries(this.#contents), { level, mtime: new Date(2000, 0) });
  }
}

export function unzip(input: Input): Parts {
  let total = 0;
  const filter = ({ originalSize }: { originalSize: number }): boolean => {
    total += originalSize;
    if (total <= MAX_UNZIPPED) return true;
    throw new MatlabError(`${input.subject} expands to more than the limit of 512 MiB.`, "radbas:fileLimit");
  };
  const { unzipSync } = fflate();
  return new Parts(
    Object.entries(
      attempt(`${input.subject} cannot be read as a workbook`, () => unzipSync(input.read(), { filter })),
    ),
  );
}
