/**
 * Times the loading of large files against Octave, each in a fresh process, at two sizes to show the growth.
 * Run `npm run build`, then `npx tsx test/bench/files.ts`. Memory is the peak resident size, less that of the process before loading.
 */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";

import { dlmwrite, Matrix, save } from "radbas";

interface Job {
  file: string;
  rows: number;
  columns: number;
  radbas: string;
  octave: string;
}

const CSV = { radbas: "readmatrix(file)", octave: "dlmread(file, ',')", columns: 8 };
const MAT = { radbas: "load(file).X", octave: "getfield(load(file), 'X')", columns: 10 };
const JOBS: Job[] = [
  { ...MAT, file: "quarter.mat", rows: 312_500 },
  { ...MAT, file: "full.mat", rows: 1_250_000 },
  { ...CSV, file: "quarter.csv", rows: 250_000 },
  { ...CSV, file: "full.csv", rows: 1_000_000 },
];

/** Linux's high-water mark. `maxRSS` would start from the size of the parent process. */
const PEAK = "VmHWM:\\s*(\\d+)";

function run(command: string, args: string[], cwd: string): number[] {
  const output = execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  return output.trim().split(/\s+/).map(Number);
}

function runRadbas({ file, radbas }: Job, folder: string): number[] {
  const program = `import { readFileSync } from "node:fs";
    import { load, readmatrix } from "${new URL("../../dist/node/index.js", import.meta.url)}";
    const peak = () => /${PEAK}/.exec(readFileSync("/proc/self/status", "utf8"))[1];
    const [file, before, start] = ["${file}", peak(), performance.now()];
    const X = ${radbas};
    console.log([(performance.now() - start) / 1000, peak() - before, X.data.at(-1)].join(" "));`;
  return run(process.execPath, ["--input-type=module", "--eval", program], folder);
}

function runOctave({ file, octave }: Job, folder: string): number[] {
  const program = `peak = @() str2double(regexp(fileread('/proc/self/status'), '${PEAK}', 'tokens'){1});
    file = '${file}'; before = peak(); tic; X = ${octave};
    printf('%g %g %.17g', toc, peak() - before, X(end));`;
  return run("octave-cli", ["--norc", "--eval", program], folder);
}

const folder = mkdtempSync(join(tmpdir(), "radbas-bench-"));
try {
  const results = JOBS.map((job) => {
    const X = new Matrix(job.rows, job.columns);
    for (let k = 0; k < X.count; k++) X.data[k] = 100 * Math.sin(k);
    const path = join(folder, job.file);
    if (job.file.endsWith(".mat")) save(path, { X });
    else dlmwrite(path, X, "precision", "%.6f");
    const [ours, theirs] = [runRadbas(job, folder), runOctave(job, folder)];
    if (ours[2] !== theirs[2])
      throw new Error(`${job.file}: radbas read ${ours[2]}, and Octave ${theirs[2]}.`);
    return {
      file: job.file,
      "file MB": Math.round(statSync(path).size / 1e6),
      "data MB": X.data.byteLength / 1e6,
      "radbas s": Number(ours[0].toFixed(2)),
      "Octave s": Number(theirs[0].toFixed(2)),
      "radbas MB": Math.round(ours[1] * 1.024e-3),
      "Octave MB": Math.round(theirs[1] * 1.024e-3),
    };
  });
  console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
  console.table(results);
} finally {
  rmSync(folder, { recursive: true });
}
