/** The bytes are those that the Encoding Standard's indexes give for the text beside them. */
import { fgetl, fileread, fopen, readcell } from "radbas";
import { expect, test } from "vitest";
import { inNewEnvironment } from "../../compat/language/environment.ts";
import { capture } from "../support/capture.ts";

const inRun = (work) => capture(() => inNewEnvironment(work));
const gbk = Buffer.concat([Buffer.from("label = '"), Buffer.from("cef3b2ee", "hex"), Buffer.from("';\n")]);

test("a legacy encoding is detected, and announced once with the option that overrides it", () => {
  const { result, err } = inRun(() => [fileread(gbk), fileread(gbk)]);
  expect(result[1]).toBe("label = '误差';\n");
  expect(err).toMatch(/^Hint: fileread: the file was read as GBK\..*'Encoding'.*\n$/);
  expect(inRun(() => fgetl(fopen(gbk))).err).toContain("fopen's fourth argument");
});

test.each([
  ["UTF-8", Buffer.from("€ 真"), []],
  ["UTF-16 with its mark", Buffer.from("\ufeff€ 真", "utf16le").swap16(), []],
  ["a mark that contradicts the option", Buffer.from("\ufeff€ 真"), ["Encoding", "gbk"]],
  ["a given encoding", Buffer.from("8020d5e6", "hex"), ["Encoding", "gbk"]],
])("%s is read without a word", (_, bytes, options) => {
  expect(inRun(() => fileread(bytes, ...options))).toMatchObject({ result: "€ 真", err: "" });
});

test.each(["utf8", "latin1"])("the first foreign letter counts, however late it comes in %s", (encoding) => {
  const bytes = Buffer.from(`${`${"Berlin".repeat(100)},1\n`.repeat(8000)}München,3\n`, encoding);
  expect(inRun(() => readcell(bytes).get(8001, 1)).result).toBe("München");
});
