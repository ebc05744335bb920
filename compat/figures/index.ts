export * from "./charts/boxplot.ts";
export * from "./charts/confusion.ts";
export * from "./charts/performance.ts";
export * from "./charts/pie.ts";
export * from "./charts/plotyy.ts";
export * from "./charts/vectors.ts";
export { axis, box, grid, linkaxes, view } from "./commands/appearance.ts";
export { axes, cla, gca, hold, ishold, nexttile, subplot, tiledlayout, yyaxis } from "./commands/axes.ts";
export * from "./commands/bars.ts";
export * from "./commands/colors.ts";
export * from "./commands/functions.ts";
export * from "./commands/handles.ts";
export * from "./commands/images.ts";
export { sgtitle, subtitle, suptitle, text, title, xlabel, ylabel, zlabel } from "./commands/labels.ts";
export { legend } from "./commands/legend.ts";
export * from "./commands/plot.ts";
export * from "./commands/points.ts";
export * from "./commands/save.ts";
export * from "./commands/settings.ts";
export * from "./commands/shapes.ts";
export * from "./commands/surfaces.ts";
export {
  camlight,
  clf,
  close,
  drawnow,
  figure,
  gcf,
  groot,
  lighting,
  material,
  movegui,
  rotate3d,
  shg,
  waitbar,
  zoom,
} from "./commands/windows.ts";
export type { Graphic } from "./model/graphic.ts";
export type { GraphicArray, Handles } from "./model/graphic-array.ts";
export { setFigureFolder } from "./output/destination.ts";
export { writeFigures } from "./output/gallery.ts";
