import { readdirSync, writeFileSync } from "node:fs";
import {
  addpath,
  Cell,
  cd,
  delete_,
  dir,
  exist,
  figure,
  fileparts,
  fullfile,
  genpath,
  isfile,
  isfolder,
  ishandle,
  load,
  mkdir,
  pwd,
  rmpath,
  save,
} from "radbas";
import { beforeEach, expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { useScratchFolder } from "../support/scratch.ts";

useScratchFolder();
beforeEach(() => {
  mkdir("Data", "deep");
  save("Data/Iris", { x: 1 });
  writeFileSync("Data/deep/b.TXT", "2");
});

test("backslashes, another letter case and a missing extension find a file", () => {
  expect(load(".\\data\\iris")).toEqual({ x: 1 });
  expect([exist("data\\iris.mat"), exist("data"), exist("Data/Iris.mat", "dir"), exist("none")]).toEqual([
    2, 7, 0, 0,
  ]);
  expect([isfile("Data"), isfolder("Data")]).toEqual([false, true]);
  expect(() => load("none")).toThrow(/there is no file 'none'/);
});

test.skipIf(process.platform === "win32")(
  "a path from another computer is used here, and the file is named",
  () => {
    const { result, err } = capture(() => load("D:\\work\\Data\\Iris.mat"));
    expect(result).toEqual({ x: 1 });
    expect(err).toContain(`'${pwd()}/Data/Iris.mat' is used`);
    expect(capture(() => save("D:\\results\\out", { x: 2 })).err).toContain(`'${pwd()}/out.mat' is used`);
    expect(capture(() => delete_("D:\\other\\out.mat")).err).toContain("not found");
    expect(load("out")).toEqual({ x: 2 });
  },
);

test.skipIf(process.platform === "win32")(
  "files from two folders of another computer never become one",
  () => {
    save("trial", { x: 1 });
    capture(() => {
      load("D:\\raw\\trial.mat");
      save("D:\\fitted\\trial.mat", { y: 2 });
      expect(load("D:\\fitted\\trial.mat")).toEqual({ y: 2 });
      expect(load("trial")).toEqual({ x: 1 });
      save("d:/raw/trial", { x: 3 });
    });
    expect(load("trial")).toEqual({ x: 3 });
  },
);

test("files are found on the added path, until it is taken off", () => {
  addpath(genpath("Data"));
  expect(load("b.txt").data[0]).toBe(2);
  rmpath(genpath("Data"));
  expect(exist("b.txt")).toBe(0);
});

test("dir lists folders and patterns", () => {
  expect(dir("Data").items.map(({ name, isdir }) => [name, isdir])).toEqual([
    [".", true],
    ["..", true],
    ["Iris.mat", false],
    ["deep", true],
  ]);
  expect(dir("**/*.txt")).toMatchObject({ name: "b.TXT", bytes: 1, folder: fullfile(pwd(), "Data", "deep") });
  expect(dir("*.none").size).toEqual([0, 1]);
});

test("delete takes graphics objects too", () => {
  const handle = figure();
  delete_(handle);
  expect(ishandle(handle)).toBe(false);
});

test("mkdir warns of a folder that is there, and delete takes patterns", () => {
  expect(capture(() => mkdir.outputs(0, "Data")).err).toContain("already exists");
  cd("data");
  delete_("*");
  expect(readdirSync(".")).toEqual(["deep"]);
});

test.skipIf(process.platform === "win32")("paths are joined and cut as MATLAB does", () => {
  expect(fullfile("/a/", "", "/b", "c.m")).toBe("/a/b/c.m");
  expect(fullfile("a", Cell.row(["x", "y"]))).toEqual(Cell.row(["a/x", "a/y"]));
  expect(fileparts.outputs(3, "C:\\a.b\\c.tar.gz")).toEqual(["C:\\a.b", "c.tar", ".gz"]);
  expect(fileparts.outputs(3, "/.rc")).toEqual(["/", "", ".rc"]);
});
