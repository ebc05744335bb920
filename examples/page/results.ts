/** Shows a run's TypeScript, faults, figures and files. */
import { byId, create } from "./dom.ts";
import { download, downloadButton, pngOf } from "./download.ts";
import type { Fault, Line } from "./messages.ts";
import { clearOutput } from "./output.ts";

const typescript: HTMLElement = byId("typescript", HTMLElement);
const copyButton: HTMLButtonElement = byId("copy-port", HTMLButtonElement);
const saveButton: HTMLButtonElement = byId("download-port", HTMLButtonElement);
const faults: HTMLElement = byId("faults", HTMLElement);
const figures: HTMLElement = byId("figures", HTMLElement);
const written: HTMLElement = byId("written", HTMLElement);

const figuresByName: Map<string, { figure: HTMLElement; address: string }> = new Map();
const writtenByPath: Map<string, HTMLElement> = new Map();

/** Where the clipboard is closed to the page, the code is selected for the visitor to copy. */
async function copyPort(): Promise<void> {
  try {
    await navigator.clipboard.writeText(typescript.textContent);
    copyButton.textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(typescript);
  }
}

export function showPort(script: string, code: string): void {
  typescript.textContent = code;
  Object.assign(copyButton, { disabled: code === "", textContent: "Copy", onclick: copyPort });
  Object.assign(saveButton, {
    disabled: code === "",
    onclick: () => download(script.replace(/\.m$/, ".ts"), code),
  });
}

/** As an image, a figure can neither run a script nor share ids with another. */
export function showFigure(name: string, svg: Blob): void {
  const before = figuresByName.get(name);
  if (before) URL.revokeObjectURL(before.address);
  const figure = before?.figure ?? figures.appendChild(create("figure", {}));
  const image = create("img", { src: URL.createObjectURL(svg), alt: name });
  const stem = name.replace(/\.svg$/, "");
  const caption = create(
    "figcaption",
    {},
    stem,
    downloadButton("SVG", name, () => download(name, svg)),
    downloadButton("PNG", `${stem}.png`, async () => download(`${stem}.png`, await pngOf(image))),
  );
  figure.replaceChildren(image, caption);
  figuresByName.set(name, { figure, address: image.src });
}

/** Lists a file that the run has written, or without `bytes` one that it has deleted no longer. */
export function showWritten(path: string, bytes: Uint8Array | undefined): void {
  const item = writtenByPath.get(path) ?? create("li", {});
  writtenByPath.set(path, item);
  if (!bytes) item.remove();
  else if (!item.isConnected) written.append(item);
  item.replaceChildren(downloadButton(path, path, () => download(path, bytes ?? "")));
}

/** Each line of a fault is a button that leads to it. */
export function showFaults(all: readonly Fault[], script: string, goTo: (line: Line) => void): void {
  const lineView = (line: Line): HTMLElement => {
    const place = line.path === script ? `Line ${line.number}` : `${line.path}, line ${line.number}`;
    return create("button", { className: "place", onclick: () => goTo(line) }, `${place}: ${line.code}`);
  };
  const views = all.map(({ severity, reason, lines }) =>
    create(
      "div",
      { className: `fault ${severity}` },
      create("p", {}, create("strong", {}, severity === "error" ? "Error: " : "Warning: "), reason),
      ...lines.map(lineView),
    ),
  );
  faults.replaceChildren(...views);
}

/** On a narrow screen the results lie below the editor, where they would go unseen. */
export function revealResults(): void {
  const results = byId("results", HTMLElement);
  const { top } = results.getBoundingClientRect();
  if (top > innerHeight / 2 || top < 0) results.scrollIntoView({ block: "start" });
}

export function clearResults(): void {
  clearOutput();
  showPort("", "");
  for (const view of [faults, figures, written]) view.replaceChildren();
  for (const { address } of figuresByName.values()) URL.revokeObjectURL(address);
  figuresByName.clear();
  writtenByPath.clear();
}
