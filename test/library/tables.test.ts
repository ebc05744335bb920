/** Tables in scripts. The expected values are worked out from MATLAB's documented rules; recorded/tables.json has its own output. */
import { describe, expect, test } from "vitest";
import { runText } from "../support/scripts.ts";

const PEOPLE = `
Age = [38; 43; 38; 40]; Name = {'Wu'; 'Li'; 'Ng'; 'Ode'}; Sex = categorical({'M'; 'F'; 'F'; 'M'}); Mass = [70; NaN; 55; 81];
T = table(Age, Name, Sex, Mass);
names = @(t) strjoin(t.Properties.VariableNames, ',');
`;

/** Each case is a title, some statements, and the expressions that must then be equal, in pairs. */
function holds(cases) {
  test.each(cases)("%s", (_, code, ...pairs) => {
    const checks = pairs.map((expression, k) => `v${k} = ${expression};`).join("\n");
    const equal = pairs.map((_, k) => (k % 2 ? `fprintf('%d', isequaln(v${k - 1}, v${k}));` : "")).join("");
    expect(runText(`${PEOPLE}${code}\n${checks}\n${equal}`).out).toBe("1".repeat(pairs.length / 2));
  });
}

describe("indexing", () =>
  holds([
    [
      "parentheses take masks, names and end",
      "U = T(T.Age < 40, {'Name', 'Age'});",
      "U",
      "table({'Wu'; 'Ng'}, [38; 38], 'VariableNames', {'Name', 'Age'})",
      "T{end, end}",
      "81",
    ],
    [
      "a dot takes a name or a number",
      "k = 1; T.(k)(2) = 9; T.(4) = Age;",
      "T.(1)",
      "[38; 9; 38; 40]",
      "T.('Mass')",
      "Age",
      "T.Name{end}",
      "'Ode'",
    ],
    ["vartype picks by class", "", "T{1, vartype('numeric')}", "[38 70]"],
    ["what is picked twice is renamed", "", "names(T(:, [1 1]))", "'Age,Age_1'"],
    [
      "Variables is the whole array",
      "U = T(:, [1 4]); U.Variables = 2 * U.Variables;",
      "U{1, :}",
      "[76 140]",
    ],
    [
      "a copy is independent",
      "U = T; a = T.Age; T.Age(1) = 0; T.Name{1} = 'x'; T.Properties.VariableNames{1} = 'Y'; a(2) = 1;",
      "U.Age",
      "Age",
      "U.Name",
      "Name",
      "T.Y(2)",
      "43",
    ],
    ["a function does not change its caller's table", "f = @(t) t; U = f(T); U{1, 1} = 0;", "T.Age", "Age"],
    [
      "rows are found by name",
      "T.Properties.RowNames = T.Name; T.Age('Li') = 1; T{'Zed', 'Age'} = 7;",
      "T{{'Li', 'Zed'}, 1}",
      "[1; 7]",
      "T.Row{end}",
      "'Zed'",
    ],
  ]));

describe("assignment", () =>
  holds([
    [
      "a row of cells is appended",
      "T(end+1, :) = {50, 'Bo', 'X', 60}; T = [T; {51, 'Al', 'M', 61}];",
      "T.Name(5:6)",
      "{'Bo'; 'Al'}",
      "cellstr(T.Sex(5))",
      "{'X'}",
      "T.Mass(6)",
      "61",
    ],
    [
      "growth fills the other variables",
      "T.Age(6) = 1;",
      "T.Mass(5:6)",
      "[0; 0]",
      "T.Name{6}",
      "[]",
      "isundefined(T.Sex(5))",
      "true",
    ],
    [
      "one subscript grows a column, even from nothing",
      "R = table(); for k = 1:3, R.k(k) = k; R.s{k} = 'a'; R.t(k) = \"b\"; end",
      "size(R)",
      "[3 3]",
      "R.k",
      "[1; 2; 3]",
      "R.t",
      '["b"; "b"; "b"]',
    ],
    [
      "a new variable is as tall as the table",
      "T.Flag(2) = true; T.One(:) = 1;",
      "T.Flag",
      "[false; true; false; false]",
      "T.One",
      "ones(4, 1)",
    ],
    [
      "results are stacked onto nothing",
      "R = []; S = table(); for k = 1:2, R = [R; T(k, :)]; S(k, :) = T(k, :); end",
      "R",
      "T(1:2, :)",
      "S",
      "R",
    ],
    [
      "a blank table is filled by rows",
      "R = table('Size', [2 2], 'VariableTypes', {'string', 'double'}); R(2, :) = {'a', 3}; R{1, 1} = 'bc';",
      "R.Var1",
      '["bc"; "a"]',
      "R.Var2",
      "[0; 3]",
    ],
    [
      "braces deal out columns",
      "T{2:3, {'Age', 'Mass'}} = [1 2; 3 4]; T{1, [1 4]} = 0;",
      "T{1:3, [1 4]}",
      "[0 0; 1 2; 3 4]",
    ],
    [
      "[] deletes rows and variables",
      "T(isnan(T.Mass), :) = []; T.Name = []; T(:, 'Sex') = [];",
      "T{:, :}",
      "[38 70; 38 55; 40 81]",
    ],
    [
      "properties are set in part, by number or name",
      "T.Properties.VariableNames{'Age'} = 'A'; T.Properties.VariableNames(2:3) = [\"B\" \"C\"]; T.Properties.VariableUnits{4} = 'kg';",
      "names(T)",
      "'A,B,C,Mass'",
      "T.Properties.VariableUnits",
      "{'', '', '', 'kg'}",
    ],
    [
      "a refused assignment changes nothing",
      "U = T; try, T(1, :) = {1, 'a', 'M', 'text'}; end, try, T.Age(2) = []; end, try, T.Properties.VariableNames{2} = 'Age'; end",
      "T",
      "U",
    ],
  ]));

describe("conversions", () =>
  holds([
    [
      "whole rows and variables are rearranged",
      "",
      "flipud(T)",
      "T(4:-1:1, :)",
      "repmat(T(2, :), 2, 1)",
      "T([2 2], :)",
    ],
    [
      "cells and structs go both ways",
      "",
      "cell2table(table2cell(T), 'VariableNames', T.Properties.VariableNames)",
      "T",
      "struct2table(table2struct(T))",
      "T",
      "struct2table(table2struct(T, 'ToScalar', true))",
      "T",
    ],
    [
      "variables are added, moved, renamed and split",
      "B = [Age Mass]; U = splitvars(renamevars(movevars(removevars(addvars(T, B, 'After', 'Age'), 'Sex'), 'Mass', 'Before', 1), 'Name', 'N'));",
      "names(U)",
      "'Mass,Age,B_1,B_2,N'",
    ],
    ["variables are converted", "U = convertvars(T, @iscell, 'string');", "U.Name(1)", '"Wu"'],
  ]));

describe("functions", () =>
  holds([
    [
      "sortrows takes names and directions",
      "[~, i] = sortrows(T, {'Age', 'Name'}, {'ascend', 'descend'}); [~, j] = sortrows(T, -4); [~, k] = sortrows(T, 'Mass', 'descend', 'MissingPlacement', 'last');",
      "[i j k]",
      "[1 2 4; 3 4 1; 4 1 3; 2 3 2]",
    ],
    [
      "missing values of each class are found and removed",
      "T.Name{3} = ''; T.Sex(4) = '<undefined>'; [U, gone] = rmmissing(T);",
      "find(ismissing(T))",
      "[7; 12; 14]",
      "gone",
      "[false; true; true; true]",
      "width(rmmissing(T, 2))",
      "1",
      "height(rmmissing(T, 'DataVariables', 'Mass'))",
      "3",
    ],
    [
      "missing values are filled",
      "T.Name{3} = ''; U = fillmissing(T, 'previous'); V = fillmissing(T, 'linear', 'DataVariables', @isnumeric); W = fillmissing(T, 'constant', {0, 'x', 'M', -1});",
      "U.Name{3}",
      "'Li'",
      "[U.Mass(2) V.Mass(2) W.Mass(2)]",
      "[70 62.5 -1]",
      "W.Name{3}",
      "'x'",
    ],
    ["missing text is removed from an array too", "", "rmmissing({'a'; ''; 'b'})", "{'a'; 'b'}"],
    [
      "indicators become missing",
      "U = standardizeMissing(T, {38, 'Li'});",
      "find(ismissing(U))",
      "[1; 3; 6; 14]",
    ],
    [
      "group statistics skip missing values",
      "G = groupsummary(T, 'Sex', {'mean', 'max'}, {'Mass', 'Age'});",
      "names(G)",
      "'Sex,GroupCount,mean_Mass,max_Mass,mean_Age,max_Age'",
      "G{:, 2:end}",
      "[2 55 55 40.5 43; 2 75.5 81 39 40]",
    ],
    [
      "varfun works by group",
      "G = varfun(@sum, T, 'GroupingVariables', 'Sex', 'InputVariables', 'Age');",
      "G.sum_Age",
      "[81; 78]",
      "varfun(@isnumeric, T, 'OutputFormat', 'uniform')",
      "[true false false true]",
    ],
    [
      "groups are numbered and counted",
      "[g, keys] = findgroups(T(:, {'Age', 'Sex'})); C = groupcounts(T, 'Age');",
      "g",
      "[2; 4; 1; 3]",
      "keys.Age",
      "[38; 38; 40; 43]",
      "C{:, :}",
      "[38 2 50; 40 1 25; 43 1 25]",
    ],
    [
      "rows are compared as sets",
      "[U, i] = unique(T(:, 'Age'));",
      "i",
      "[1; 4; 2]",
      "ismember(T(:, 1:2), T([3 1], 1:2))",
      "[true; false; true; false]",
      "setdiff(T(:, 1:2), T(1:3, 1:2))",
      "T(4, 1:2)",
    ],
    [
      "normalize gives parameters that can be used again",
      "[N, C, S] = normalize(T(:, [1 4]), 'range');",
      "N.Age",
      "[0; 1; 0; 0.4]",
      "normalize(T(:, [1 4]), 'center', C, 'scale', S)",
      "N",
    ],
    [
      "joins match keys",
      "R = table([40; 38; 99], [1; 2; 3], 'VariableNames', {'Age', 'Mass'}); I = innerjoin(T, R, 'Keys', 'Age'); O = outerjoin(T, R, 'Keys', 'Age', 'MergeKeys', true);",
      "names(I)",
      "'Age,Name,Sex,Mass_T,Mass_R'",
      "I.Mass_R",
      "[2; 2; 1]",
      "O{:, [1 5]}",
      "[38 2; 38 2; 40 1; 43 NaN; 99 3]",
      "O.Name{5}",
      "''",
    ],
    [
      "head, tail and summary give values",
      "s = summary(T);",
      "head(T, 2)",
      "T(1:2, :)",
      "tail(T)",
      "T",
      "[s.Mass.Median s.Mass.NumMissing]",
      "[70 1]",
      "s.Sex.Counts",
      "[2; 2]",
    ],
  ]));

test.each([
  ["T.age", "Unrecognized table variable name 'age'. The names are Age, Name, Sex, Mass."],
  ["T'", "only by whole rows and variables"],
  ["T(2)", "A table takes two subscripts"],
  ["T(5, :)", "it is 5, but the table has 4 rows"],
  ["T{:, 1:2}", "their types are double and cell"],
  ["T.New = 1", "must match the height of the table"],
  ["T(1, 1) = 5", "a table or a cell array"],
  ["[T, T]", "Duplicate table variable name: 'Age'"],
  ["table([1; 2], [1 2])", "Var2 has 1 and not 2"],
  ["mean(T)", "it is a 4×4 table"],
  ["groupsummary(T, 'Sex', 'mean')", "In the table's variable 'Name'"],
  ["join(T, T(1:3, [2 4]), 'Keys', 'Name')", "lacks the key in row 4"],
])("%s is refused, with the cause", (code, message) => {
  expect(() => runText(PEOPLE + code)).toThrow(message);
});
