/** The defaults are from memory of MATLAB's reference pages. */
import { expect, test } from "vitest";
import { runText } from "../../support/scripts.ts";

test.each([
  ["newfit", "purelin trainlm"],
  ["newpr", "tansig trainscg"],
])("%s has its own defaults, and learns two classes", (name, defaults) => {
  const { out } =
    runText(`x = [1:20, 41:60]; t = double([x < 30; x > 30]); net = train(${name}(x, t, 3), x, t);
    fprintf('%s %s %d %d', net.layers{2}.transferFcn, net.trainFcn, vec2ind(net([5 55])))`);
  expect(out).toBe(`${defaults} 1 2`);
});
