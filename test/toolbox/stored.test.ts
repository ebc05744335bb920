// stored-1 holds networks that release 0.1.0 wrote, with the outputs that it gave.
import { fileURLToPath } from "node:url";
import { load, networkFromJSON, newrbe } from "radbas";
import { expect, test } from "vitest";
import { modelFromJSON } from "../../src/index.ts";
import { capture } from "../support/capture.ts";
import { expectNear } from "../support/gap.ts";
import stored from "./stored-1/nets.json" with { type: "json" };

const { result: saved, err } = capture(() =>
  load(fileURLToPath(new URL("stored-1/nets.mat", import.meta.url))),
);

test.each(Object.entries(stored.cases))(
  "%s of version 1 opens from JSON and from a MAT-file",
  (name, { text, outputs }) => {
    const net = networkFromJSON(text);
    expectNear(net(stored.queries).data, outputs, 1e-13);
    expect(JSON.stringify(saved[name])).toBe(JSON.stringify(net));
    expect(JSON.stringify(networkFromJSON(JSON.stringify(net)))).toBe(JSON.stringify(net));
    expect([net.toJSON().version, modelFromJSON(text).inputs, err]).toEqual([2, 2, ""]);
  },
);

test("a network of version 1 keeps its settings", () => {
  expect(saved.edited.trainParam).toEqual({ epochs: 7 });
});

test.each([
  [
    (json) => json.layers[1].connections[0].weights.data.pop(),
    /layers\{2\}.connections\{1\}.weights is 1×2 but has 1/,
  ],
  [(json) => Object.assign(json.layers[1].connections[0], { source: 2 }), /source is 2/],
  [(json) => Object.assign(json.layers[0], { size: 2 ** 31 }), /must be 2147483648×1/],
  [(json) => Object.assign(json.layers[0], { transfer: "constructor" }), /transfer is "constructor"/],
  [(json) => Object.assign(json.output, { size: 2, range: undefined }), /a layer of the output's size/],
  [(json) => json.input.steps.push({ name: "mapminmax" }), /input.steps\{1\}.gain is missing/],
  [(json) => Object.assign(json, { version: 3 }), /Upgrade radbas/],
])("damage is named by its place: %#", (damage, message) => {
  const json = newrbe([0, 1], [2, 3]).toJSON();
  damage(json);
  expect(() => networkFromJSON(json)).toThrow(message);
});
