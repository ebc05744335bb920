import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openSite } from "../support/browser.ts";
import { capture } from "../support/capture.ts";
import { expectNear } from "../support/gap.ts";
import { probe } from "./probe/probe.ts";

// The expected values are Node's, which the other tests hold against their references.
const site = openSite("test/browser/probe");

const fixture = (name) => [...readFileSync(new URL(`../files/fixtures/${name}`, import.meta.url))];
const inPage = (...args) => site.page.evaluate((given) => globalThis.probe(...given), args);

async function expectSame(name, bytes) {
  const expected = capture(() => probe(name, bytes)).result;
  expect(expected).toMatch(/\d/);
  expect(JSON.parse(await inPage(name, bytes))).toEqual(JSON.parse(expected));
  expect(site.trouble).toEqual([]);
}

test.for([
  "newgrnn",
  "newpnn",
  "newrb",
  "newrbe",
  "newkelm",
  "square \\",
  "least-squares \\",
  "svd",
  "erf",
  "expm",
  "random numbers",
  "files written and read back",
  "figure",
])("a page's main thread gives what Node gives: %s", (name) => expectSame(name));

test.for([
  ["MAT-file", "v4.mat"],
  ["MAT-file", "v6.mat"],
  ["MAT-file", "v7.mat"],
  ["MAT-file", "v73.mat"],
  ["workbook", "book.xlsx"],
])("a page reads the bytes of a %s as Node does: %s", ([name, file]) => expectSame(name, fixture(file)));

test("randn differs from Node's only by rounding", async () => {
  expectNear(JSON.parse(await inPage("randn")).data, JSON.parse(probe("randn")).data);
});

test("a page reads the bytes of a CSV file", async () => {
  const bytes = [...Buffer.from('\ufeffx;y\r\n1,5;"2"\r\n-3;4e2\r\n')];
  expect(JSON.parse(await inPage("CSV file", bytes))).toMatchObject({
    size: [2, 2],
    data: [1.5, -3, 2, 400],
  });
});

test("a page detects the encoding of a text file", async () => {
  const gbk = [
    ...Buffer.from("d5e6cab5d6b5d3ebc4e2bacfd6b5b5c4b1c8bdcfa3acb2e2cad4bcafd4a4b2e2bde1b9fb", "hex"),
  ];
  expect(JSON.parse(await inPage("text file", gbk))).toBe("真实值与拟合值的比较，测试集预测结果");
});
