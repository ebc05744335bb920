/** `npm start`: runs the tutorial's port, and measures the fit that it draws against the reference values. */
import { findobj, get, minus, norm, setFigureFolder, type Value } from "radbas";
import reference from "./reference.json" with { type: "json" };

const TOLERANCE: number = 1e-13;

setFigureFolder("figures", "tutorial");
await import("./tutorial.ts");

// A port exports nothing, so the network's outputs are read back from the red line.
const simY: Value = get(findobj("Type", "line", "Color", "r"), "YData");
const gap: number = Number(norm(minus(simY, reference.simY.data), Infinity));

console.log(`Ran examples/tutorial/tutorial.ts: a GRNN fitted to ${reference.simY.data.length} samples.`);
console.log(`Largest difference from the reference values: ${gap.toExponential(1)} (allowed: ${TOLERANCE})`);
process.exitCode = gap <= TOLERANCE ? 0 : 1;
