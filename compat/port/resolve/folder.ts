/** Several files together, for a module each. */
import type { Program } from "../program.ts";
import { ScriptError } from "../syntax/source.ts";
import type { ParsedFile } from "../syntax/tree.ts";
import { noteCalls } from "./called-scripts.ts";
import { assignedNames, inlineScripts } from "./inline.ts";
import { Project } from "./project.ts";
import { complete, lowerFile, withMethods } from "./resolve.ts";
import { type Resolver, SearchPath } from "./search-path.ts";
import { listBroken } from "./unread.ts";

function openFiles(project: Project, paths: readonly string[]): ParsedFile[] {
  return paths.flatMap((path) => {
    const file = project.path.fileAt(path);
    if (file instanceof ScriptError) listBroken(project, file, { source: { path, text: "" }, line: 1 });
    if (!file || file instanceof ScriptError) return [];
    project.open(file);
    if (!file.isScript) file.functions[0].name = path.replace(/^.*\/|\.m$/g, "");
    return [file];
  });
}

/** `copied` has the paths of the called scripts that cannot be functions, and gains any that turn out so. */
function resolveFiles(project: Project, paths: readonly string[], copied: Set<string>): Program {
  const options = { toRun: false, keepWorkspace: false };
  const { calledScripts } = project;
  const files = openFiles(project, paths);
  const workspaces = files.flatMap((file) => [
    { file, body: file.body, names: [] },
    ...file.functions.map(({ body, inputs, outputs }) => ({
      file,
      body,
      names: [...inputs, ...outputs],
      outputs,
    })),
  ]);
  const variables = new Set<string>();
  for (const workspace of workspaces) {
    const body = inlineScripts(project, workspace.body);
    noteCalls(body, calledScripts, "outputs" in workspace ? workspace.outputs : []);
    for (const name of [...workspace.names, ...assignedNames(workspace.body)]) variables.add(name);
  }
  for (const [path, script] of calledScripts) script.isCopied ||= copied.has(path);

  // A script that is copied in is a program too, if it reads no variable of its callers.
  const isProgram = ({ source }: ParsedFile): boolean => {
    const script = calledScripts.get(source.path);
    return !script || (script.isCopied && !script.needs.some((name) => variables.has(name)));
  };
  const scripts = files.filter(isProgram).map((file) => lowerFile(project, file, options));
  const program = complete(project, scripts, undefined, options);
  for (const [path, { isCopied }] of calledScripts) if (isCopied) copied.add(path);

  for (const routine of [...program.scripts, ...program.functions])
    routine.module = routine.place.source.path.replace(/\.m$/, "").replace(/^(?:\.{0,2}\/)+/, "outside/");
  for (const [definition, routine] of project.routines) {
    const file = project.path.fileAt(definition.place.source.path);
    if (!file || file instanceof ScriptError || routine.parent) continue;
    const script = calledScripts.get(file.source.path);
    // The functions of a script that is copied in are called from its callers' modules.
    const isCalled = script && (script.isCopied || script.definition === definition);
    routine.exported ||=
      routine.role !== undefined || isCalled || (!file.isScript && file.functions[0] === definition);
  }
  return program;
}

export function resolveFolder(paths: readonly string[], resolver: Resolver): Program {
  const copied = new Set<string>();
  for (;;) {
    const known = copied.size;
    const program = withMethods((methods) =>
      resolveFiles(new Project(new SearchPath(resolver), true, methods), paths, copied),
    );
    if (copied.size === known) return program;
  }
}
