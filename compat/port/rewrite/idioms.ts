/** The shorter ways in which TypeScript says what a few statements do. */
import { type Expression, pathOf, type Statement } from "./target.ts";

function isSamePlace(a: Expression, b: Expression): boolean {
  return pathOf(a) !== undefined && pathOf(a) === pathOf(b);
}

/** `n = n + 1` is `n += 1`, and `if (s.a === undefined) s.a = 1` is `s.a ??= 1`. */
export function compounded(statement: Statement): Statement {
  if (statement.kind === "assign") {
    const { target, value } = statement;
    const isCompound =
      value.kind === "infix" && /^(?:[-+*/]|\?\?)$/.test(value.operator) && isSamePlace(target, value.left);
    return isCompound ? { ...statement, operator: value.operator, value: value.right } : statement;
  }
  if (statement.kind !== "if" || statement.branches.length > 1) return statement;
  const [
    {
      test,
      body: [only, ...others],
    },
  ] = statement.branches;
  const isAbsent = test?.kind === "infix" && test.operator === "===" && pathOf(test.right) === "undefined";
  const isDefault =
    isAbsent &&
    others.length === 0 &&
    only?.kind === "assign" &&
    !only.operator &&
    isSamePlace(only.target, test.left);
  return isDefault ? { ...only, operator: "??" } : statement;
}

/** `const r = x; return r;` is `return x;`. */
export function returnDirectly(block: Statement[]): Statement[] {
  const last = block.at(-1);
  const at = block.findLastIndex(
    (statement) => statement !== last && statement.kind !== "comment" && statement.kind !== "blank",
  );
  const before = block[at];
  if (last?.kind !== "return" || last.value?.kind !== "atom" || before?.kind !== "declare") return block;
  const [{ name, value }, ...others] = before.bindings;
  if (name !== last.value.code || !value || others.length > 0) return block;
  return [...block.slice(0, at), { kind: "return", value, place: before.place }, ...block.slice(at + 1, -1)];
}
