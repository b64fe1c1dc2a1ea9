// The teacher's word on files: "FILE=PROBLEM", "FILE=STUDENT/PROBLEM", "FILE=PROBLEM.py" or "FILE=-".
import { extname } from "node:path";
import { InputError, quoted, unknownName } from "../files/mod.ts";
import { keyOf, type Owner } from "../formats/mod.ts";
import { isSource } from "../toolchain/mod.ts";

interface Assignment {
  /** Undefined leaves the file out. */
  readonly problem?: number;
  readonly student?: string;
  /** Tells the language of a file whose name does not. */
  readonly ending?: string;
}

/** By the files' shown paths. */
export type Assignments = ReadonlyMap<string, Assignment>;

/** The one file whose path has this end. */
function fileEnding(end: string, owners: readonly Owner[]): string {
  const files = owners.flatMap((owner) => owner.files.map(({ shown }) => shown));
  const found = files.filter((file) => `/${file.normalize()}`.endsWith(`/${end.normalize()}`));
  if (found.length === 1) return found[0];
  const which = found.length === 0 ? "no file's path ends" : `${found.length} paths, such as ${quoted(found[0])}, end`;
  throw new InputError(`--assign: ${which} with ${quoted(end)}`);
}

export function readAssignments(
  texts: readonly string[],
  problems: readonly string[],
  owners: readonly Owner[],
): Assignments {
  const indexOf = (name: string): number =>
    problems.findIndex((one) => one.normalize().toLowerCase() === name.normalize().toLowerCase());
  function read(text: string): [string, Assignment] {
    const [, end, whose, name] = /^(.+)=(?:([^=/]+)\/)?([^=/]+)$/s.exec(text) ?? [];
    if (end === undefined) throw new InputError(`--assign must look like FILE=PROBLEM, got ${quoted(text)}`);
    const file = fileEnding(end, owners);
    if (name === "-") return [file, {}];
    const ending = indexOf(name) < 0 && isSource(name) ? extname(name) : "";
    const problem = indexOf(name.slice(0, name.length - ending.length));
    if (problem < 0) throw unknownName("problem", name, problems);
    const known = owners.flatMap(({ student }) => student ?? []);
    const student =
      whose && (known.find((one) => one === whose) ?? known.find((one) => keyOf(one) === keyOf(whose)) ?? whose);
    return [file, { problem, student, ending }];
  }
  return new Map(texts.map(read));
}
