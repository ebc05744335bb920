import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { proseHtml } from "../../compat/cli/report-prose.ts";
import { texts } from "../figures/picture.ts";
import { useScratchFolder } from "../support/scratch.ts";
import { radbas } from "../support/scripts.ts";

useScratchFolder();

function report(...lines) {
  writeFileSync("demo.m", lines.join("\n"));
  const result = radbas("run", "demo.m", "--report", "out.html");
  return { ...result, page: readFileSync("out.html", "utf8") };
}

/** The output and the figures' titles, in the order in which the page has them. */
const resultsOf = (page) =>
  [...page.matchAll(/<pre class="output">(.*?)<\/pre>|<figure>.*?<\/figure>/gs)].map(
    ([figure, output]) => output ?? texts(figure).at(-1),
  );

test("a report has each section's prose, code, output and figures, and the error that ends the run", () => {
  const { status, out, page } = report(
    "%% One <i>",
    "% Prose.",
    "disp('<b>')",
    "plot(1:3); title shut; close",
    "%% Two",
    "title open",
    "%% Three",
    "error('stop')",
  );
  expect([status, out]).toEqual([1, "<b>\n"]);
  expect(page.split("<section").slice(1).map(resultsOf)).toEqual([["&#60;b&#62;", "shut"], ["open"], []]);
  expect(page).toMatch(
    /<h1>One &#60;i&#62;<\/h1>.*<p>Prose.<\/p>.*Contents.*<pre class="code">disp.*<h2>Two/s,
  );
  expect(page).toMatch(/<pre class="error">Error: stop/);
  expect(page).not.toMatch(/<h2>One|<b>|<i>|<script|src=/);
});

test("each snapnow adds the figure as it is then, among the output", () => {
  const { page } = report("for k = 1:3", "  fprintf('step %d', k); title(sprintf('t%d', k)); snapnow", "end");
  expect(resultsOf(page)).toEqual(["step 1", "t1", "step 2", "t2", "step 3", "t3"]);
  expect(page).toContain("<h1>demo.m</h1>");
});

test("figures come in the order in which they were made, whichever are closed", () => {
  const { page } = report(
    "figure(9); title a; figure(2); title b; close; figure(1); title c; figure(5); title d; close",
  );
  expect(resultsOf(page)).toEqual(["a", "b", "c", "d"]);
});

test("a figure that is only printed in a later section is not shown again", () => {
  expect(
    resultsOf(report("%% A", "title a", "%% B", "set(gcf, 'PaperPosition', [0 0 3 2]); print a -dsvg").page),
  ).toEqual(["a"]);
});

test.for([
  [
    "*bold*, _slanted *and bold*_ and |a_b*c|",
    "<p><strong>bold</strong>, <em>slanted <strong>and bold</strong></em> and <code>a_b*c</code></p>",
  ],
  [
    "**bold** and `code`; 中*文*字",
    "<p><strong>bold</strong> and <code>code</code>; 中<strong>文</strong>字</p>",
  ],
  ["* a\n* *b*", "<ul><li>a</li><li><strong>b</strong></li></ul>"],
  ["# a\n# b", "<ol><li>a</li><li>b</li></ol>"],
  ["Text\n\n  x = a*b*c;\n  y = _z_;", "<p>Text</p><pre> x = a*b*c; y = _z_;</pre>"],
  ["<https://example.com/a_b_c the site>", '<p><a href="https://example.com/a_b_c">the site</a></p>'],
  ["[the site](https://example.com)", '<p><a href="https://example.com">the site</a></p>'],
])("%j is set as publish sets it", ([text, html]) => expect(proseHtml(text).replaceAll("\n", "")).toBe(html));

test("formulas become MathML, in a line or on their own", () => {
  expect(proseHtml("so $x_1^2 * y_2 * z$ is")).toMatch(/^<p>so <math>.*<msubsup><mi>x<\/mi>.*<\/math> is/s);
  expect(proseHtml("$$ \\frac{a}{b} $$")).toMatch(/<math display="block".*<mfrac>/s);
});

test.for([
  "2*x*y and n_in_total, a * b * c, x(1)*y(2)*z, a || b || c, ~a and ~b",
  "from $5 to $10",
  "$\\nosuchcommand{x}$",
  "A\\(b) in C:\\data\\*.csv &amp; more",
  "<html><script>alert(1)</script></html> <img src=x onerror=alert(1)>",
  "[a](javascript:alert(1)) <matlab:edit(x)> ![a](a.png) <<a.png>>",
  "> 0 means yes",
])("%j stays as it was written", (text) => {
  const escaped = text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  expect(proseHtml(text)).toBe(`<p>${escaped}</p>\n`);
});
