// The expected values are worked out from the five rows below.
import { expect, test } from "vitest";
import { runText, scratchFolder } from "../support/scripts.ts";

const folder = scratchFolder();
const DATA = `d = datetime(2021, [12; 12; 1; 1; 1], [31; 31; 2; 3; 3], [0; 6; 6; 0; 6], 0, 0); s = {'b'; 'a'; 'b'; 'a'; 'b'};
  x = [1; 2; 4; NaN; 100]; y = [5; 4; 3; 2; 1]; T = table(d, s, x, y);`;

function holds(code, actual, expected) {
  const { out } = runText(
    `${DATA} ${code} r = ${actual}; if ~isequaln(r, ${expected}), r, end`,
    {},
    { folder },
  );
  expect(out).toBe("");
}

test.each([
  [
    "G = groupsummary(T, 'd', 'month', 'sum', 'y');",
    "{cellstr(G.month_d), G.sum_y}",
    "{{'Jan-2021'; 'Dec-2021'}, [6; 9]}",
  ],
  [
    "G = groupsummary(T, 'd', 'hourofday', 'mean', 'x');",
    "[double(G.hourofday_d) G.mean_x]",
    "[1 1; 2 106/3]",
  ],
  [
    "G = groupsummary(T, 'y', [0 3 6], 'max', 'x');",
    "{cellstr(G.disc_y), G.max_x}",
    "{{'[0, 3)'; '[3, 6]'}, [100; 4]}",
  ],
  ["[m, g, n] = groupsummary([x y], s, 'sum');", "{m, g, n}", "{[2 6; 105 9], {'a'; 'b'}, [2; 3]}"],
  [
    "G = grpstats(T, 's', {'min', 'numel'}, 'DataVars', 'x');",
    "{G.Row, G{:, 2:end}}",
    "{{'b'; 'a'}, [3 1 3; 2 2 1]}",
  ],
  ["[g, k] = findgroups(categorical({'u', '', 'a'}));", "{g, cellstr(k)}", "{[2 NaN 1], {'a', 'u'}}"],
  ["", "splitapply(@(a, b) sum(a .* b, 'omitnan'), T(:, 3:4), findgroups(s))", "[8; 117]"],
  ["", "splitapply(@max, d, findgroups(s))", "d([2; 1])"],
  ["", "rowfun(@plus, T, 'InputVariables', 3:4, 'OutputFormat', 'uniform')", "x + y"],
  [
    "R = rowfun(@max, T(1:2, 3:4), 'SeparateInputs', false, 'OutputVariableNames', {'m', 'k'});",
    "[R.m R.k]",
    "[5 2; 4 2]",
  ],
  [
    "R = rowfun(@sum, T, 'InputVariables', 'y', 'GroupingVariables', 's');",
    "[R.GroupCount R.Var3]",
    "[2 6; 3 9]",
  ],
])("groups: %s %s", holds);

test.each([
  ["R = rmoutliers(T, 'DataVariables', {'x', 'y'});", "R.y", "y(1:4)"],
  ["", "find(isoutlier(T, 'DataVariables', 'x'))", "15"],
  ["R = filloutliers(T(:, 3:4), 0);", "R{5, :}", "[0 1]"],
  ["R = smoothdata(T(:, 4), 'movmean', 3);", "R.y", "[4.5; 4; 3; 2; 1.5]"],
  ["[R, k] = datasample(T, 3);", "R.y", "y(k)"],
  ["", "jsonencode(T(1, 1:3))", `'[{"d":"31-Dec-2021","s":"b","x":1}]'`],
])("a table is taken by its variables: %s %s", holds);

test.each([
  [
    "y(2) = missing; T.y(1) = missing; T{3, 'y'} = missing;",
    "isnan([y T.y])",
    "logical([0 1; 1 0; 0 1; 0 0; 0 0])",
  ],
  [
    "d(2) = missing; c = categorical(s); c(1) = missing; t = string(s); t(3) = missing;",
    "find([isnat(d) isundefined(c) ismissing(t)])",
    "[2; 6; 13]",
  ],
  [
    "",
    '{[1 missing], ismissing(["a" missing]), isnat([d(1); missing])}',
    "{[1 NaN], [false true], [false; true]}",
  ],
])("missing takes the kind of its array: %s %s", holds);

test.each([
  [
    "",
    "{string(d(1), 'yyyy/MM/dd'), char(seconds(75), 'mm:ss'), cellstr(d(3), 'MMM')}",
    `{"2021/12/31", '01:15', {'Jan'}}`,
  ],
  ["", "sprintf('%s %s;', categorical({'low'}), d(3))", "'low 02-Jan-2021 06:00:00;'"],
  ["", "[week(d) isweekend(d)]", "[53 0; 53 0; 1 1; 2 1; 2 1]"],
  ["", "interp1(d(1:2), [0 12], d(1) + hours(3))", "6"],
  [
    "e = d(1:2); e(3:4) = [NaT; d(1) + hours(18)];",
    "fillmissing(e, 'linear')",
    "d(1) + hours([0; 6; 12; 18])",
  ],
])("dates and categories: %s %s", holds);

test.each([
  ["m = c2d(tf(1, [1 2], 'InputDelay', 0.2), 0.1);", "step(m, 0:0.1:1)"],
  ["m = ss([0 1; -2 -3], [0; 1], [1 0], 0);", "step(m, 0:0.1:1)"],
  ["m = fitlm(T, 'y ~ x^2', 'Exclude', 1);", "{predict(m, T), m.Formula, m.NumObservations}"],
  ["m = fitcknn(T(:, 2:4), 's', 'NumNeighbors', 3, 'Standardize', true);", "predict(m, T)"],
  ["m = fitcnb(y, categorical(s), 'Prior', 'uniform');", "{predict(m, (0:6)'), m.Prior}"],
  ["m = fitcdiscr(y, [7; 7; 2; 2; 2]);", "predict(m, (0:6)')"],
  ["m = containers.Map([3 1], {'a', [1 2]});", "{m.keys, m.values, m.KeyType, m.ValueType}"],
])("save and load keep %s", (code, use) => {
  holds(`${code} before = ${use}; save model.mat m; clear m; load model.mat m;`, use, "before");
});
