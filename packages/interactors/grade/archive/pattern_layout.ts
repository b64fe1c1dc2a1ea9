// A layout that the teacher spells out, such as "*/{student}/" or "{student}_{problem}.py".
import { InputError, quoted } from "../../files/mod.ts";
import { firstReading, type Layout, type Ownership, pathOf } from "./layout.ts";
import type { ArchiveFile } from "./list_archive.ts";
import { stemOf } from "./names.ts";

const STUDENT = "{student}";

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** The name takes all that it can, since two students who are split apart come to less harm than two who are merged. */
function expressionOf(part: string, problems: readonly string[]): RegExp {
  const meanings: Record<string, string> = {
    [STUDENT]: "(?<student>.+)",
    "{problem}": `(?:${problems.map(escaped).join("|")})`,
    "*": ".*?",
  };
  const pieces = part.split(/(\{student\}|\{problem\}|\*)/).map((piece) => meanings[piece] ?? escaped(piece));
  return new RegExp(`^${pieces.join("")}$`, "disu");
}

/** A pattern with a "/" is read from the archive's root, and one without is looked for at any depth. */
export function patternLayout(pattern: string, problems: readonly string[]): Layout {
  const parts = pattern
    .normalize()
    .replaceAll("\\", "/")
    .replace(/^\.?\//, "")
    .split("/");
  if (pattern.split(STUDENT).length !== 2 || /\{(?!student\}|problem\})/.test(pattern))
    throw new InputError(`the layout ${quoted(pattern)} needs one ${STUDENT}, and may also have {problem} and *`);
  const studentLevel = parts.findIndex((part) => part.includes(STUDENT));
  // An empty last part asks only that there be one.
  const expressions = parts.map((part) => expressionOf(part || "*", problems));

  function match(file: ArchiveFile, level: number, expression: RegExp): RegExpExecArray | null {
    const part = file.parts[level] ?? (file.isClosed && level === file.parts.length ? "" : undefined);
    return part === undefined ? null : (expression.exec(part.replace(/\.zip$/i, "")) ?? expression.exec(part));
  }

  function readPart(file: ArchiveFile, level: number): Ownership | undefined {
    const found = match(file, level, expressions[studentLevel]);
    const [from, to] = found?.indices?.groups?.student ?? [];
    if (!found || from === undefined) return undefined;
    const inner = file.parts.slice(level + 1);
    const rest = (found[0].slice(0, from).replace(/[\s_.-]+$/, "") + found[0].slice(to)).replace(/^[\s_-]+/, "");
    const own = inner.length > 0 || stemOf(rest) !== "" ? rest : found[0];
    const above = file.parts.slice(0, level);
    const problemFolders = above.filter((_, index) => parts[index] === "{problem}");
    const group = above.filter((_, index) => index < studentLevel && parts[index] === "*").join("/");
    const student = found[0].slice(from, to);
    return { student, id: group || undefined, level, name: pathOf([...problemFolders, own, ...inner]) };
  }

  return {
    name: pattern,
    description: `the pattern ${pattern}`,
    kind: studentLevel < parts.length - 1 ? "folders" : "names",
    read(file) {
      if (parts.length === 1) return firstReading(file, (_, level) => readPart(file, level));
      const fits = expressions.every((expression, level) => match(file, level, expression));
      return fits ? readPart(file, studentLevel) : undefined;
    },
  };
}
