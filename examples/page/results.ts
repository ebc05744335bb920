/** Shows a run's TypeScript, faults, figures and files. */
import type { Place } from "radbas/port";
import { byId, create } from "./dom.ts";
import { selectLine } from "./editor.ts";
import type { Fault, Report } from "./messages.ts";
import { addOutput, clearOutput } from "./output.ts";

const typescript: HTMLElement = byId("typescript", HTMLElement);
const faults: HTMLElement = byId("faults", HTMLElement);
const figures: HTMLElement = byId("figures", HTMLElement);
const written: HTMLElement = byId("written", HTMLElement);

const figuresByName: Map<string, HTMLElement> = new Map();
const addresses: string[] = [];

function downloadLink(name: string, content: Blob): HTMLAnchorElement {
  const href = URL.createObjectURL(content);
  addresses.push(href);
  return create("a", { href, download: name }, name);
}

/** As an image, a figure can neither run a script nor share ids with another. */
function showFigure(name: string, svg: Blob): void {
  const link = downloadLink(name, svg);
  const figure = figuresByName.get(name) ?? figures.appendChild(create("figure", {}));
  figure.replaceChildren(create("img", { src: link.href, alt: name }), create("figcaption", {}, link));
  figuresByName.set(name, figure);
}

/** A line of the script itself is a button that leads to it. */
function placeView({ source, line }: Place, script: string): HTMLElement {
  const code = source.text.split(/\r\n?|\n/)[line - 1]?.trim() ?? "";
  return source.path === script
    ? create("button", { className: "place", onclick: () => selectLine(line) }, `Line ${line}: ${code}`)
    : create("p", { className: "place" }, `${source.path}, line ${line}: ${code}`);
}

function faultView(kind: "Error" | "Warning", { reason, places }: Fault, script: string): HTMLElement {
  return create(
    "div",
    { className: `fault ${kind.toLowerCase()}` },
    create("p", {}, create("strong", {}, `${kind}: `), reason),
    ...places.map((place) => placeView(place, script)),
  );
}

/** An error takes the place of the warning that foretold it. */
function showError(fault: Fault, script: string): void {
  const view = faultView("Error", fault, script);
  const others = [...faults.children].filter((warning) => !warning.textContent.includes(fault.reason));
  faults.replaceChildren(view, ...others);
  view.scrollIntoView({ block: "nearest" });
}

/** Shows one report on the run of the file named `script`. */
export function showReport(report: Report, script: string): void {
  switch (report.kind) {
    case "port":
      typescript.textContent = report.code;
      for (const { reason, place } of report.problems)
        faults.append(faultView("Warning", { reason, places: [place] }, script));
      break;
    case "output":
      addOutput(report.pieces);
      break;
    case "figure":
      showFigure(report.name, report.svg);
      break;
    case "file":
      written.append(create("li", {}, downloadLink(report.name, report.content)));
      break;
    case "end":
      if (report.fault) showError(report.fault, script);
  }
}

export function clearResults(): void {
  clearOutput();
  for (const view of [typescript, faults, figures, written]) view.replaceChildren();
  for (const address of addresses.splice(0)) URL.revokeObjectURL(address);
  figuresByName.clear();
}
