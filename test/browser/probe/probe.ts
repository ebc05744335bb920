/** Calls that are made both on Node and in a page. Between them they use each browser module that does work. */
import * as r from "radbas";

const grid = (rows, columns, step) =>
  r.reshape(
    Array.from({ length: rows * columns }, (_, i) => ((i * i * step) % 101) / 25),
    rows,
    columns,
  );

function fit(design, targets = (T) => T) {
  const P = r.reshape(r.colon(0.5, 0.5, 45), 3, 30);
  return r.sim(design(P, targets(grid(2, 30, 3))), r.plus(P, 0.3));
}

function inMemory(action) {
  r.setFiles(new Map());
  try {
    return action();
  } finally {
    r.setFiles(null);
  }
}

const calls = {
  newgrnn: () => fit((P, T) => r.newgrnn(P, T, 2)),
  newpnn: () => fit(r.newpnn, (T) => r.compet(T)),
  newrb: () => fit((P, T) => r.newrb(P, T, 0, 3, 12)),
  newrbe: () => fit((P, T) => r.newrbe(P, T, 2)),
  newkelm: () => fit((P, T) => r.newkelm(P, T)),
  "square \\": () => r.mldivide(r.plus(grid(20, 20, 7), r.times(50, r.eye(20))), grid(20, 2, 3)),
  "least-squares \\": () => r.mldivide(grid(30, 4, 7), grid(30, 2, 3)),
  svd: () => r.svd.outputs(3, grid(6, 4, 7)),
  erf: () => r.erf(r.colon(-3, 0.25, 3)),
  expm: () => r.expm(r.rdivide(grid(3, 3, 7), 4)),
  "random numbers": () => {
    r.rng(1);
    return [r.rand(2, 3), r.randi(100, 2, 3), r.randperm(6)];
  },
  randn: () => {
    r.rng(1);
    return r.randn(1, 1000);
  },
  "MAT-file": (bytes) => r.load(bytes),
  "CSV file": (bytes) => r.readmatrix(bytes),
  "text file": (bytes) => r.fileread(bytes),
  workbook: (bytes) => r.xlsread.outputs(3, bytes),
  "files written and read back": () =>
    inMemory(() => {
      r.save("a.mat", { A: grid(40, 40, 7) });
      r.writematrix(grid(3, 4, 7), "a.xlsx");
      return [r.load("a.mat"), r.readmatrix("a.xlsx")];
    }),
  figure: () => {
    r.close("all");
    r.subplot(1, 2, 1);
    r.plot(r.colon(1, 20), grid(1, 20, 7), "r*-");
    r.legend("拟合值");
    r.subplot(1, 2, 2);
    r.contourf(grid(8, 8, 7));
    return r.toSvg();
  },
};

/** The result of a call as JSON, in which a double keeps all its digits. */
export function probe(name, bytes = []) {
  return JSON.stringify(calls[name](new Uint8Array(bytes)), function (key, value) {
    const held = this[key];
    return held instanceof r.Matrix ? { size: held.size, class: held.class, data: [...held] } : value;
  });
}
