import { index } from "../../language/indexing/read.ts";
import { vertcat } from "../../language/operators/concatenate.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { mismatch } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { linspace } from "../../library/arrays/grids.ts";
import type { LinearModel } from "../../library/statistics/models/linear-model.ts";
import { addPlot, begin, dataSettings } from "../commands/add-plot.ts";
import { currentAxes } from "../commands/desktop.ts";
import { legend } from "../commands/legend.ts";
import { rangeOf } from "../geometry/limits.ts";
import type { Handles } from "../model/graphic-array.ts";
import { handleColumn } from "../model/graphic-array.ts";
import { LINE } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";
import { caption } from "./panels.ts";

/** `plot(model)` for a regression on one predictor: the data, the fit and its 95% bounds. */
export function plotLinearModel(model: LinearModel): Handles {
  const { X, y, names, response } = model.problem;
  if (X.columns !== 1)
    throw mismatch("plot: the model", "of one predictor (plot its Fitted values instead)", model);
  const along = transpose(linspace(...rangeOf([X.data])));
  const [fitted, bounds] = model.predictOutputs(2, along, []);
  const gap = Matrix.row([NaN]);
  const edges = vertcat(index(bounds, ":", 1), gap, index(bounds, ":", 2));
  const axes = begin(currentAxes());
  const lines: Settings[] = [
    { ...dataSettings([X.data, y.data]), Color: "b", Marker: "x", LineStyle: "none" },
    { ...dataSettings([along.data, fitted.data]), Color: "r" },
    { ...dataSettings([vertcat(along, gap, along).data, edges.data]), Color: "r", LineStyle: ":" },
  ];
  const handles = handleColumn(lines.map((settings) => addPlot("plot", axes, LINE, settings)));
  legend(handles, "Data", "Fit", "Confidence bounds");
  caption(axes, `${response} vs. ${names[0]}`, names[0], response, false);
  return handles;
}
