// The expected values follow from the definitions. MATLAB's own output is under recorded/.
import { expect, test } from "vitest";
import { runText } from "../support/scripts.ts";

const SETUP =
  "c = categorical({'b', 'a', '', 'b'}); o = categorical([2 1 3], 1:3, {'low', 'mid', 'high'}, 'Ordinal', true);";

test.each([
  ["r = double(c);", "2|1||2"],
  ["c(6) = 'new'; r = [cellstr(c), categories(c)'];", "b|a|<undefined>|b|<undefined>|new|a|b|new"],
  ["r = categories([c, categorical({'A'})]);", "a|b|A"],
  ["r = [c == 'b', c ~= \"b\", ismember(c, {'a', 'z'})] + 0;", "1|0|0|1|0|1|1|0|0|1|0|0"],
  ["r = [sort(o), max(o), o(o > 'low')];", "low|mid|high|high|mid|high"],
  ["[u, ~, k] = unique(c([1 2 4])); r = [string(u), string(k')];", "a|b|2|1|2"],
  ["r = [mode(c), rmmissing(c)];", "b|b|a|b"],
  ["r = categories(removecats(addcats(c(1), {'z'})));", "b"],
  ["r = [renamecats(c(1:2), 'a', 'x'), mergecats(c(1:2), {'a', 'b'}, 'ab')];", "b|x|ab|ab"],
  ["r = double(reordercats(c(1:2), {'b', 'a'}));", "1|2"],
  [
    "r = [categories(categorical([true false]))', categories(nominal([2 1], {'no', 'yes'}))'];",
    "false|true|no|yes",
  ],
  ["r = grp2idx(c);", "2|1||2"],
  [
    "[m, order] = confusionmat(o, o([1 1 3])); r = [string(m(:)'), string(order')];",
    "0|0|0|1|1|0|0|0|1|low|mid|high",
  ],
  ["r = discretize([0 1 2], 0:2, 'categorical');", "[0, 1)|[1, 2]|[1, 2]"],
  ["switch c(1), case 'a', r = 1; case 'b', r = 2; end", "2"],
  ["r = {}; for v = o, r{end + 1} = char(v); end", "mid|low|high"],
])("%s", (code, expected) => {
  expect(runText(`${SETUP}\n${code}\nr = strjoin(cellstr(string(r(:)')), '|');`).workspace.r).toBe(expected);
});

test.each([
  ["c < 'b'", "no order"],
  ["o(1) = 'top'", "'top' is not a category"],
  ["c + 1", "categorical"],
  ["categorical([1 1.000001] / 3)", "share a name"],
])("%s is refused", (code, reason) => expect(() => runText(`${SETUP}\n${code}`)).toThrow(reason));
