/** The open figures, and which of them is current. */
import { ownedState } from "../../language/environment.ts";
import { warn } from "../../language/warnings.ts";
import type { Axes } from "../model/axes.ts";
import { Figure } from "../model/figure.ts";
import { Root } from "../model/root.ts";
import { archive, archiveAtEnd } from "../output/gallery.ts";

/** Past either limit the figure that was used longest ago is written and closed. */
const MOST_FIGURES: number = 1000;
const MOST_VALUES: number = 2 ** 25;

interface Desktop {
  /** It is made on first use, so that a run without figures loads none of their code. */
  root?: Root;
  hasWarned?: boolean;
  /** The open figures from the least to the most recently used, each with its weight when it was last current. */
  readonly weights: Map<Figure, number>;
}

const desktop: () => Desktop = ownedState((): Desktop => ({ weights: new Map() }));

export function rootObject(): Root {
  const state = desktop();
  state.root ??= new Root();
  return state.root;
}

/** The open figures, oldest first. */
export function openFigures(): Figure[] {
  return desktop().root?.children.filter((child) => child instanceof Figure) ?? [];
}

export function figureNumbered(number: number): Figure | undefined {
  return openFigures().find((figure) => figure.prop("Number") === number);
}

export function select(figure: Figure): Figure {
  const { weights } = desktop();
  const weight = weights.get(figure) ?? 0;
  weights.delete(figure);
  weights.set(figure, weight);
  rootObject().current = figure;
  return figure;
}

function retire(figure: Figure): void {
  const { weights } = desktop();
  const { current } = rootObject();
  weights.delete(figure);
  if (figure === current) rootObject().current = [...weights.keys()].at(-1);
  archive(figure);
}

function makeRoom(): void {
  const { weights } = desktop();
  const { current } = rootObject();
  if (current) weights.set(current, current.weight);
  let total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  for (const [figure, weight] of weights) {
    if (figure === current || (weights.size < MOST_FIGURES && total <= MOST_VALUES)) return;
    if (!desktop().hasWarned)
      warn("So many figures are open that the oldest are being closed.", "radbas:manyFigures");
    desktop().hasWarned = true;
    total -= weight;
    figure.delete();
  }
}

function firstFreeNumber(): number {
  const taken = new Set(openFigures().map((figure) => figure.prop("Number")));
  let number = 1;
  while (taken.has(number)) number++;
  return number;
}

export function openFigure(number: number = firstFreeNumber()): Figure {
  archiveAtEnd(openFigures);
  makeRoom();
  return select(rootObject().add(new Figure(rootObject(), retire).put({ Number: number })));
}

/** The current figure, if one is open. */
export function peekFigure(): Figure | undefined {
  return rootObject().current;
}

export function currentFigure(): Figure {
  return rootObject().current ?? openFigure();
}

export function currentAxes(): Axes {
  const figure = currentFigure();
  return figure.currentAxes ?? figure.addAxes();
}
