// Trains a model of a tile's strength from its firing, and exports it twice: as JSON and as a module without imports.
import { writeFileSync } from "node:fs";
import { genFunction, networkFromJSON } from "radbas";
import { kelm, r2, rmse, split } from "radbas/models";

// Made-up measurements: the kiln's temperature in °C and the hours in it, and the strength in MPa.
const samples = Array.from({ length: 300 }, (_, j) => [900 + j, 2 + ((7 * j) % 23) / 4]);
const strengths = samples.map(
  ([degrees, hours], j) =>
    40 * Math.exp(-(((degrees - 1080) / 120) ** 2)) * (1 - Math.exp(-hours / 2)) + 0.3 * Math.sin(j * j),
);

const { train, test } = split(samples, strengths, { test: 0.25, seed: 1 });
const model = kelm(train.samples, train.targets, { scale: "minmax", spread: "auto" });
const predicted = model.predict(test.samples);
console.log(`spread ${model.spread?.toFixed(2)}, C ${model.C}`);
console.log(
  `On unseen samples: RMSE ${rmse(test.targets, predicted).toFixed(2)} MPa, R² ${r2(test.targets, predicted).toFixed(3)}`,
);

writeFileSync("kiln.json", JSON.stringify(model));
genFunction(networkFromJSON(model), "kiln.ts");
