/** Which file a write lands on, and what others see of it meanwhile. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import {
  addpath,
  Cell,
  csvread,
  csvwrite,
  delete_,
  dlmwrite,
  fclose,
  fopen,
  fprintf,
  load,
  readmatrix,
  rmpath,
  save,
  writecell,
  writematrix,
  xlswrite,
} from "radbas";
import { describe, expect, test } from "vitest";
import { withInput, writeFile } from "../../compat/files/access.ts";
import { inNewEnvironment } from "../../compat/language/environment.ts";
import { capture } from "../support/capture.ts";
import { useScratchFolder } from "../support/scratch.ts";

useScratchFolder();

const inRun = (work) => capture(() => inNewEnvironment(work));
const print = (permission) => (name) => {
  const id = fopen(name, permission);
  fprintf(id, "9\n");
  fclose(id);
};
const REPLACERS = {
  csvwrite: (name) => csvwrite(name, 9),
  writematrix: (name) => writematrix(9, name),
  "save -ascii": (name) => save(name, "-ascii", { x: 9 }),
  "fopen w": print("w"),
};
const APPENDERS = {
  "dlmwrite -append": (name) => dlmwrite(name, 9, "-append"),
  "writematrix append": (name) => writematrix(9, name, "WriteMode", "append"),
  "save -ascii -append": (name) => save(name, "-ascii", "-append", { x: 9 }),
  "fopen a": print("a"),
};

describe.runIf(process.platform === "linux")("where letter case counts and there are no drives", () => {
  test.each(Object.entries({ ...REPLACERS, ...APPENDERS }))(
    "%s to another computer's path spares a namesake, in every run",
    (_, write) => {
      writeFileSync("result.csv", "1\n");
      for (let run = 0; run < 2; run++) {
        const { result, err } = inRun(() => {
          delete_("D:\\out\\result.csv");
          write("D:\\out\\result.csv");
          return [...csvread("d:/out/result.csv").data];
        });
        expect([result, readFileSync("result.csv", "utf8")]).toEqual([[9], "1\n"]);
        expect(err).toContain("D/out/result.csv' is used");
      }
    },
  );

  test.each(Object.entries(APPENDERS))("%s adds to the file that readers find", (_, append) => {
    writeFileSync("Log.csv", "1\n");
    inRun(() => append("log.csv"));
    expect([readdirSync("."), [...csvread("log.csv").data]]).toEqual([["Log.csv"], [1, 9]]);
  });

  test.each(Object.entries(REPLACERS))(
    "%s replaces another spelling only once the name has meant it",
    (_, write) => {
      writeFileSync("Data.csv", "1\n");
      writeFileSync("Log.csv", "1\n");
      const { err } = inRun(() => {
        csvread("log.csv");
        write("log.csv");
        write("data.csv");
      });
      expect(err).toContain("'data.csv' differs only in letter case from 'Data.csv', which is left as it is");
      expect(
        readdirSync(".")
          .sort()
          .map((name) => [name, csvread(name).data[0]]),
      ).toEqual([
        ["Data.csv", 1],
        ["Log.csv", 9],
        ["data.csv", 9],
      ]);
    },
  );

  test("workbooks and MAT-files are added to under any spelling, and with the extension that was read", () => {
    inRun(() => {
      xlswrite("Book.xlsx", 1);
      save("Best", { a: 1 });
    });
    inRun(() => {
      readmatrix("book");
      xlswrite("book", 2, 1, "B1");
      save("best", "-append", { b: 2 });
    });
    expect([readdirSync(".").sort(), [...readmatrix("Book").data], load("Best")]).toEqual([
      ["Best.mat", "Book.xlsx"],
      [1, 2],
      { a: 1, b: 2 },
    ]);
  });

  test("the draft of a private file is private from its first byte", () => {
    writeFileSync("own.txt", "old");
    chmodSync("own.txt", 0o600);
    const modes = () => readdirSync(".").map((name) => statSync(name).mode & 0o777);
    writeFile(
      "test",
      "own.txt",
      (function* () {
        expect(modes()).toEqual([0o600, 0o600]);
        yield "new";
      })(),
    );
    expect([modes(), readFileSync("own.txt", "utf8")]).toEqual([[0o600], "new"]);
  });

  test("Ctrl-C during a write ends the process, and leaves the old file and no draft", async () => {
    writeFileSync("kept.txt", "old");
    const program = `
      import { writeSync } from "node:fs";
      import { systemDisk } from "${new URL("../../compat/platform/node/files.ts", import.meta.url)}";
      systemDisk.writeAtomically("kept.txt", (function* () { yield "new"; writeSync(1, "ready"); for (;;); })());`;
    const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
    const child = spawn(process.execPath, ["--import", tsx, "--input-type=module", "-e", program], {
      timeout: 60_000,
    });
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect([readdirSync("."), readFileSync("kept.txt", "utf8")]).toEqual([["kept.txt"], "old"]);
  });

  test("a reader keeps the file that it opened, though a writer replaces it", () => {
    writeFileSync("shared.txt", "old text");
    const text = withInput("test", "shared.txt", [], (input) => {
      writeFile("test", "shared.txt", ["new"]);
      return Buffer.from(input.read()).toString();
    });
    expect(text).toBe("old text");
  });
});

test("a name without an extension is read as it was written", () => {
  writeFileSync("out.csv", "1\n");
  csvwrite("out", 2);
  expect(csvread("out").data[0]).toBe(2);
});

test("adding to a file on the search path starts one here, as in MATLAB, and says so", () => {
  mkdirSync("library");
  writeFileSync("library/log.csv", "1\n");
  addpath("library");
  expect(capture(() => dlmwrite("log.csv", 2, "-append")).err).toContain("'log.csv' is started anew here");
  rmpath("library");
  expect(readFileSync("library/log.csv", "utf8")).toBe("1\n");
});

test("text is not added to a file in an encoding that it would garble", () => {
  writeFileSync("wide.csv", Buffer.from("\ufeff1\n", "utf16le"));
  expect(() => dlmwrite("wide.csv", 2, "-append")).toThrow(/is in utf-16le/);
  writeFileSync("old.csv", Buffer.from("Größe\n1\n", "latin1"));
  dlmwrite("old.csv", 2, "-append");
  expect(() => writecell(Cell.row(["ü"]), "old.csv", "WriteMode", "append")).toThrow(/is in windows-1252/);
});
