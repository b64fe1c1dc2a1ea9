// The files that are not graded, and whether a mark waits for the teacher's word on one.
import type { Handed } from "../formats/mod.ts";
import type { Cell, LeftOut } from "./types.ts";

export const ADVICE = {
  student: "--assign FILE=STUDENT/PROBLEM says whose it is",
  problem: "--assign FILE=PROBLEM says what it is for, and FILE=- leaves it out",
  choice: "--assign FILE=PROBLEM chooses",
  language: "--assign FILE=PROBLEM.py reads it as a source with that ending, and FILE=- leaves it out",
  again: "look at it, or ask for the source; --assign FILE=- leaves it out",
};

/** Of files that go together, only the first gets the advice. */
export function leave(
  { student, files }: { student: string | undefined; files: readonly Handed[] },
  reason: string,
  doubt?: Pick<LeftOut, "advice" | "problem" | "waitsIf">,
): LeftOut[] {
  return files.map(({ shown, name }, index) => ({
    file: shown,
    name: name === "." ? "the hand-in" : name,
    student,
    reason,
    ...(index === 0 && doubt),
  }));
}

/** Each file that is in no cell, once. It loses its advice if its student has the marks that it might bring. */
export function settle(files: readonly LeftOut[], marked: ReadonlyMap<string, (Cell | undefined)[]>): LeftOut[] {
  function waits({ student = "", problem, waitsIf }: LeftOut): boolean {
    const cells = marked.get(student)?.filter((_, column) => (problem ?? column) === column) ?? [undefined];
    // A program that does not compile may lack these very files.
    if (waitsIf === "one is missing") return cells.some((cell) => !cell || cell.failure?.verdict === "CE");
    return !waitsIf || !cells.some(Boolean);
  }
  const seen = new Set([...marked.values()].flat().flatMap((cell) => cell?.files.map(({ shown }) => shown) ?? []));
  return files
    .map((one) => (waits(one) ? one : { ...one, advice: undefined }))
    .sort((one, other) => Number(!one.advice) - Number(!other.advice))
    .filter(({ file }) => !seen.has(file) && seen.add(file));
}
