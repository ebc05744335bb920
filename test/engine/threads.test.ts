// These run the built package in processes of their own, since the pool lasts as long as its process.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const JOBS = `
  import { createHash } from "node:crypto";
  import * as r from "radbas";
  r.setOutput({ out: (text) => log.push(text), err() {} });
  const log = [];
  const P = r.rand(7, 1100), X = r.rand(7, 900), T = r.sin(r.sum(P));
  const flat = r.index(P, [1, 2], ":");
  const jobs = () => [
    r.newgrnn(P, T, 0.5)(X),
    r.newgrnn(flat, T, 0.01)(flat),
    r.newgrnn(flat, T, 1)(flat),
    r.newgrnn(P, T, 0.01)(X),
    r.newpnn(P, r.ind2vec(r.plus(r.gt(T, 0), 1)), 0.3)(X),
    r.tunespread.outputs(2, "grnn", P, T, r.colon(0.1, 0.1, 4))[1],
    r.posterior(r.newpnn(P, r.ind2vec(r.plus(r.gt(T, 0), 1)), 0.3), X),
    r.newrb(P, T, 0, 0.5, 30, 1)(X),
    r.newrbe(P, T, 0.5)(X),
    r.newkelm(P, T, 10)(X),
    r.tunespread.outputs(2, "grnn", P, T, [0.1, 0.5])[1],
    r.mldivide(r.dist(P), r.transpose(T)),
    ...r.eig.outputs(2, r.dist(r.index(P, ":", r.colon(1, 320)))),
    r.pinv(r.radbas(r.dist(r.index(flat, ":", r.colon(1, 320))))),
    r.svd(r.dist(r.index(P, ":", r.colon(1, 320)))),
  ];
  const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  const report = (results) => {
    const hash = createHash("sha256").update(log.join(""));
    for (const { data } of results) hash.update(data);
    console.log(hash.digest("hex"));
  };`;

function run(program: string, threads: number | string, prelude = "") {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--input-type=module", "--eval", prelude + JOBS + program],
    {
      encoding: "utf8",
      env: { ...process.env, RADBAS_THREADS: String(threads) },
      timeout: 100_000,
    },
  );
  return { status, stdout, stderr };
}

/** The first round starts the workers, and the pause lets them join. */
const TWICE = "jobs(); pause(300); report(jobs());";
const alone = run(TWICE, 1);

/** A prelude that puts `replacement` in the place of Node's Worker class. */
const withWorker = (replacement: string) => `
  const threads = process.getBuiltinModule("node:worker_threads");
  const { Worker } = threads;
  threads.Worker = ${replacement};`;

test("results are the same to the bit for any number of threads, and workers do not keep the process alive", () => {
  expect(alone).toEqual({ status: 0, stdout: expect.stringMatching(/^[0-9a-f]{64}\n$/), stderr: "" });
  expect([run(TWICE, 2), run(TWICE, 5)]).toEqual([alone, alone]);
});

test("workers start only when the work pays for them", () => {
  const counting = withWorker(
    `class extends Worker { constructor(...args) { super(...args); console.log("started"); } }`,
  );
  expect(run("for (let i = 0; i < 100; i++) r.newrbe([0, 1, 3], [1, 4, 2])(2);", 3, counting).stdout).toBe(
    "",
  );
  expect(run("jobs(); jobs();", 3, counting).stdout).toBe("started\nstarted\n");
});

test("a worker that cannot start changes nothing", () => {
  expect(
    run(TWICE, 2, withWorker(`class { constructor() { throw new Error("no threads here"); } }`)),
  ).toEqual(alone);
});

test("a worker that dies with a tile neither hangs the call nor changes its result or its log", () => {
  // This worker claims one tile from the pool's counter, at byte 64, and ends.
  const dying = `
    const { memory } = require("node:worker_threads").workerData;
    const words = new Int32Array(memory.buffer);
    for (let left = 0; !(left > 0 && Atomics.compareExchange(words, 16, left, left - 1) === left); ) left = Atomics.load(words, 16);
    require("node:fs").writeSync(2, "claimed");`;
  const prelude = withWorker(
    `class extends Worker { constructor(_, options) { super(${JSON.stringify(dying)}, options); } }`,
  );
  expect(run(TWICE, 2, prelude)).toEqual({ ...alone, stderr: "claimed" });
});

test("a number of threads that makes no sense is refused", () => {
  expect(run("jobs();", "many").stderr).toContain(
    'RADBAS_THREADS must be a whole number from 1 to 256, but it is "many"',
  );
});
