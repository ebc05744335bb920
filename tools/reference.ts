/** The function reference, made from the exports and their doc comments. */
import { parameterNames } from "./exports/parameters.ts";
import { type Compiler, type Export, withCompiler } from "./exports/read.ts";

/** Each heading with the folders under `compat/` that it covers, in the page's order. The longest match counts. */
const TOPICS: Readonly<Record<string, readonly string[]>> = {
  Networks: ["toolbox/networks"],
  "Scaling, error measures and transfer functions": ["toolbox"],
  Arrays: ["library/arrays"],
  Operators: ["language/operators"],
  "Elementary functions and constants": ["library/numeric"],
  "Complex numbers and Fourier transforms": ["library/complex"],
  "Sums, extremes and summaries": ["library/numeric/reductions", "library/numeric/summaries"],
  "Linear algebra": ["library/linear"],
  "Polynomials, interpolation and filters": [
    "library/numeric/polynomials",
    "library/numeric/interpolation",
    "library/numeric/signals",
  ],
  "Calculus and solvers": ["library/numeric/calculus", "library/numeric/solvers"],
  Optimisers: ["library/optimisation"],
  "Control systems": ["library/control"],
  Images: ["library/images", "files/images"],
  "Special functions": ["library/numeric/special"],
  "Random numbers": ["library/random"],
  Statistics: ["library/statistics"],
  "Cells, structs and maps": ["library/containers"],
  Tables: ["library/tables", "files/tables"],
  "Classes and declared arguments": ["library/classes"],
  Categories: ["library/categorical"],
  "Dates and durations": ["library/time"],
  "Text and display": ["library/text", "language/display", "port"],
  Files: ["files"],
  Figures: ["figures"],
  "Errors, timers and the system": ["library/system"],
  "Values and indexing": ["language"],
  "Other libraries": ["library/interchange"],
  "Handles and the workspace": ["language/scripts"],
};
const ENTRY_POINTS: readonly string[] = ["port", "mathjs"];

const INTRODUCTION: string = `# Functions

<!-- Written from the doc comments by \`npm run docs\`. -->

Everything that \`radbas\` exports. A plain call gives MATLAB's first output, and \`f.outputs(n, ...)\` gives \`n\` of them.
A name that JavaScript reserves has a trailing underscore, which scripts leave out. † marks what is for TypeScript
only. [Porting](porting.md) has the conventions.
`;

function topicOf({ name, file }: Export): string {
  const matches = Object.entries(TOPICS)
    .flatMap(([topic, folders]) => folders.map((folder) => ({ topic, folder })))
    .filter(({ folder }) => file.includes(`/compat/${folder}/`))
    .sort((a, b) => b.folder.length - a.folder.length);
  if (matches.length === 0) throw new Error(`${name} is in ${file}, which no topic of the reference covers.`);
  return matches[0].topic;
}

/** A comment as one line of Markdown. Outside code, `*` and `<` are mathematics, not markup. */
function inline(comment: string): string {
  return comment
    .replace(/\s+/g, " ")
    .replace(/`[^`]*`|[*<]/g, (text) => (text.length > 1 ? text : `\\${text}`));
}

function entry({ checker }: Compiler, { name, type, comment, tags, isClass }: Export): string {
  if (comment === "") throw new Error(`${name} has no doc comment.`);
  const parameters = parameterNames(checker, type);
  const call = parameters ? `${name}(${parameters.join(", ")})` : name;
  return `- **\`${isClass ? `class ${name}` : call}\`**${isClass || tags.includes("helper") ? "†" : ""}: ${inline(comment)}`;
}

function byName(a: Export, b: Export): number {
  return a.name.localeCompare(b.name, "en");
}

function link(heading: string): string {
  return `[${heading}](#${heading
    .toLowerCase()
    .replace(/[^\w ]/g, "")
    .replaceAll(" ", "-")})`;
}

/** The text of docs/functions.md. */
export function functionReference(): string {
  return withCompiler((compiler) => {
    const library = compiler.exportsOf("compat/index.ts");
    const groups = [
      ...Object.keys(TOPICS).map((heading) => ({
        heading,
        items: library.filter((item) => topicOf(item) === heading),
      })),
      ...ENTRY_POINTS.map((name) => ({
        heading: `radbas/${name}`,
        items: compiler.exportsOf(`compat/${name}/index.ts`),
      })),
    ];
    const sections = groups.map(({ heading, items }) => {
      const entries = items.sort(byName).map((item) => entry(compiler, item));
      return `## ${heading}\n\n${entries.join("\n")}\n`;
    });
    const contents = groups.map(({ heading }) => `- ${link(heading)}\n`).join("");
    return [INTRODUCTION, contents, ...sections].join("\n");
  });
}
