/**
 * Most of the command's start-up goes into reading code, and a script uses little of it. So the CommonJS build is cut
 * into a file for each topic, and each file is loaded when a name in it is first used. No module has an effect when
 * it is loaded, so the order cannot matter.
 */
import type { CodeSplittingOptions, OutputBundle, Plugin } from "rolldown";

/** Topics that many scripts do without. The rest is one file, within which calls cost nothing extra. */
const TOPICS: readonly RegExp[] = [
  /compat\/(figures)\/(?!output\/(?:gallery|destination)|commands\/desktop)/,
  /compat\/files\/(grids|images|mat|tables|workbooks)\//,
  /compat\/library\/(categorical|control|images|optimisation|statistics|tables|time)\//,
  /compat\/library\/numeric\/(calculus|integers|interpolation|polynomials|signals|solvers|special|summaries)\//,
  /(?:compat\/toolbox|src|src\/kernels)\/(training)/,
  /(?:compat\/toolbox|src)\/(networks|companions|models|export)\//,
  /compat\/(mathjs)\//,
  /node_modules\/(d3)-/,
];

function topicOf(id: string): string | null {
  const path = id.replaceAll("\\", "/");
  // The command stays a file of its own, since it starts when it is loaded.
  if (/cli\/(?:radbas|code-cache)\.ts$/.test(path)) return null;
  return TOPICS.map((pattern) => pattern.exec(path)?.[1]).find(Boolean) ?? "core";
}

export const BY_TOPIC: CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [{ name: topicOf, debugName: "topics" }],
};

/** Moves each `require` of another file of the build from the top to the places that use it, and gives it a plain path. */
export const requireOnUse: Plugin = {
  name: "require-on-use",
  renderChunk(code: string): string {
    const requires = new Map<string, string>();
    return code
      .replaceAll(/require\("radbas\/(internal\/[^"]+)"\)/g, 'require("../../$1.cjs")')
      .replaceAll(/^require\("\.[^"]+"\);\n/gm, "")
      .replaceAll(/^const (require_[\w$]+) = (require\("\.[^"]+"\));$/gm, (_, name, call) => {
        requires.set(name, call);
        return `let ${name};`;
      })
      .replaceAll(/\b(require_[\w$]+)\./g, (use, name) =>
        requires.has(name) ? `(${name} ??= ${requires.get(name)}).` : use,
      );
  },
};

const GETTER: RegExp =
  /^Object\.defineProperty\(exports, ("[^"]+"), \{\s+enumerable: true,\s+get: function\(\) \{\s+return ([\w$]+);\s+\}\s+\}\);$/gm;

/**
 * Saves milliseconds of loading. No export is ever assigned again, so none needs the getter that Rolldown writes for it;
 * and V8 holds a file that is all ASCII in half the space, without decoding it.
 */
export const quickToLoad: Plugin = {
  name: "quick-to-load",
  generateBundle(_options: unknown, bundle: OutputBundle): void {
    for (const file of Object.values(bundle)) {
      if (file.type !== "chunk") continue;
      file.code = file.code
        .replaceAll(GETTER, "exports[$1] = $2;")
        .replaceAll(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
    }
  },
};
