import { fileURLToPath } from "node:url";
import { API, type Checker, type Symbol as Declared, SymbolFlags, type Type } from "typescript/sync";

/** One run-time export of a module, as the compiler sees it. */
export interface Export {
  readonly name: string;
  readonly type: Type;
  readonly isClass: boolean;
  /** The path of the file that declares it. */
  readonly file: string;
  /** The doc comment, without its tags. */
  readonly comment: string;
  /** Its doc tags with their text, and those of its type: what is true of every `Elementwise` function stands at that interface. */
  readonly tags: readonly string[];
}

/** The project's types, for as long as the callback of `withCompiler` runs. */
export interface Compiler {
  readonly checker: Checker;
  /** The exports of a module that exist at run time. `path` starts at the project's root. */
  exportsOf(path: string): Export[];
}

function fromRoot(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

function describeExport(checker: Checker, exported: Declared): Export[] {
  const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  if (!(symbol.flags & SymbolFlags.Value)) return [];
  const type = checker.getTypeOfSymbol(symbol);
  const named = type.getAliasSymbol() ?? type.getSymbol();
  const isShared = named && named.flags & (SymbolFlags.Interface | SymbolFlags.TypeAlias);
  const tags = [symbol, ...(isShared ? [named] : [])].flatMap((owner) => checker.getJsDocTagsOfSymbol(owner));
  return [
    {
      name: exported.name,
      type,
      isClass: (symbol.flags & SymbolFlags.Class) !== 0,
      file: symbol.declarations[0].path,
      comment: checker.getDocumentationCommentOfSymbol(symbol),
      tags: tags.map(({ name, text = "" }) => `${name} ${text}`.trim()),
    },
  ];
}

/** Starts the compiler on this project, calls `use`, and stops it again. */
export function withCompiler<Result>(use: (compiler: Compiler) => Result): Result {
  const api = new API({ cwd: fromRoot("") });
  try {
    const config = fromRoot("tsconfig.json");
    const { checker } = api.createSnapshot({ openProjects: [config] }).getProjects()[0];
    const exportsOf = (path: string): Export[] => {
      const module = checker.getSymbolOfSourceFile(fromRoot(path));
      if (!module) throw new Error(`${path} is not a module of this project.`);
      return checker.getExportsOfModule(module).flatMap((exported) => describeExport(checker, exported));
    };
    return use({ checker, exportsOf });
  } finally {
    api.close();
  }
}
