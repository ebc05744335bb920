// Times one workload on the built package, as peers.py does for Python: the same data, the best of three runs.
//   node workload.mjs '{"job": "grnn", "Q": 100, "N": 100, "R": 2, "spread": 1}'
import * as radbas from "radbas";

const {
  Matrix,
  ind2vec,
  newgrnn,
  newkelm,
  newpnn,
  newrb,
  newrbe,
  rand,
  rng,
  setOutput,
  sim,
  tunespread,
  vec2ind,
} = radbas;
const w = JSON.parse(process.argv[2]);

rng(1);
const P = rand(w.R, w.Q);
const X = rand(w.R, w.N);
const column = (matrix, j) => matrix.data.subarray(j * w.R, (j + 1) * w.R);
const target = (p) =>
  w.classes ? 1 + Math.floor(w.classes * p[0]) : Math.sin(3 * p.reduce((a, b) => a + b));
const T = new Matrix(
  1,
  w.Q,
  new Float64Array(w.Q).map((_, j) => target(column(P, j))),
);
const queries =
  w.job === "loop" ? Array.from({ length: w.N }, (_, j) => new Matrix(w.R, 1, column(X, j))) : [];

const jobs = {
  grnn: () => sim(newgrnn(P, T, w.spread), X).data,
  pnn: () => vec2ind(sim(newpnn(P, ind2vec(T), w.spread), X)).data,
  loop: () => queries.map((x) => sim(newgrnn(P, T, w.spread), x).data[0]),
  newrb: () => sim(newrb(P, T, w.goal ?? 0, w.spread, w.neurons), X).data,
  newrbe: () => sim(newrbe(P, T, w.spread), X).data,
  kelm: () => sim(newkelm(P, T, w.C, "rbf", w.spread ** 2 / Math.LN2), X).data,
  tune: () => {
    const spreads = Array.from({ length: w.steps }, (_, i) => w.spread * (i + 1));
    return tunespread.outputs(2, "grnn", P, T, spreads)[1].data;
  },
  // What a JavaScript programmer would write in place of "grnn".
  plain: () => {
    const [p, t, x, { R, Q }] = [P.data, T.data, X.data, w];
    const gamma = Math.LN2 / w.spread ** 2;
    return new Float64Array(w.N).map((_, n) => {
      let weighted = 0;
      let total = 0;
      for (let q = 0; q < Q; q++) {
        let d2 = 0;
        for (let r = 0; r < R; r++) d2 += (p[q * R + r] - x[n * R + r]) ** 2;
        const k = Math.exp(-gamma * d2);
        weighted += k * t[q];
        total += k;
      }
      return weighted / total;
    });
  },
};

setOutput({ out() {}, err() {} });
let seconds = Infinity;
let answers;
let bytes;
for (let run = 0; run === 0 || (run < 3 && seconds < 3); run++) {
  const start = performance.now();
  answers = jobs[w.job]();
  seconds = Math.min(seconds, (performance.now() - start) / 1000);
  bytes ??= process.resourceUsage().maxRSS * 1024;
}
console.log(
  JSON.stringify({
    by: w.job === "plain" ? "a plain loop" : "radbas",
    seconds,
    bytes,
    answers: Array.from(answers),
  }),
);
