// What a file's name says of its problem, and of its student.
import { basename, dirname } from "node:path";
import type { Owner } from "../formats/mod.ts";

const WORD = /\p{L}[\p{L}\p{M}]*|\d+/gu;

/** Without its ending, the ".txt" of Notepad and the number that a browser gives to a second copy. */
export function stemOf(name: string): string {
  return basename(name)
    .normalize()
    .replace(/\s*\(\d+\)(?=\.[^/]*$)/, "")
    .replace(/\.[\w+]+(\.txt)?$/i, "");
}

/** Where a text holds a name as whole words, in any case and with any signs between them. */
function spanOf(name: string, text: string): [from: number, to: number] | undefined {
  const bare = (word: string): string => word.toLowerCase().replace(/^0+(?=\d)/, "");
  const wanted = (name.normalize().match(WORD) ?? []).map(bare).join("");
  const words = [...text.matchAll(WORD)];
  for (let first = words.length - 1; first >= 0; first--) {
    let joined = "";
    for (const word of words.slice(first)) {
      joined += bare(word[0]);
      if (joined === wanted) return [words[first].index, word.index + word[0].length];
    }
  }
  return undefined;
}

function longestIn(problems: readonly string[], text: string): number | undefined {
  const lengths = problems.map((name) => (spanOf(name, text) ? (name.match(WORD) ?? []).join("").length : 0));
  const most = Math.max(...lengths);
  return most > 0 && lengths.indexOf(most) === lengths.lastIndexOf(most) ? lengths.indexOf(most) : undefined;
}

/** The one problem that a file, or else its folder, is named after. */
export function problemNamed(problems: readonly string[], file: string): number | undefined {
  return longestIn(problems, stemOf(file)) ?? longestIn(problems, dirname(file).normalize());
}

const tidy = (text: string): string => text.replace(/^[\s_.,()-]+|[\s_.,()-]+$/g, "");

/** A loose file's or a zip's name, less the problem's. */
function withoutProblem(problems: readonly string[], stem: string): string | undefined {
  const index = longestIn(problems, stem);
  const [from, to] = (index !== undefined && spanOf(problems[index], stem)) || [];
  const around = from === undefined ? undefined : tidy(stem.slice(0, from)) || tidy(stem.slice(to));
  return around?.replace(/[\s_.-]+(task|problem|задача|задание)$/i, "");
}

/** Joins the loose files of each student, as in "Ivanov sum.py" and "Ivanov Задача 2.py". The rest stay nameless. */
export function withStudents(
  owners: readonly Owner[],
  problems: readonly string[],
  assigned: (shown: string) => string | undefined,
): Owner[] {
  const stems = owners.map(({ student, files }) => student ?? stemOf(files[0]?.name ?? ""));
  const plain = owners.map((owner, index) => (owner.isLoose ? withoutProblem(problems, stems[index]) : owner.student));
  const known = [...new Set(plain.filter(Boolean) as string[])].sort((one, other) => other.length - one.length);
  const students = new Map<string, Owner>();
  const nameless: Owner[] = [];
  for (const [index, owner] of owners.entries()) {
    const stem = stems[index];
    const guess = problems.length === 1 || owner.student !== undefined ? stem : tidy(stem.split(/[\s_]/)[0]);
    const student =
      assigned(owner.files[0]?.shown ?? "") ??
      plain[index] ??
      known.find((name) => spanOf(name, stem)?.[0] === 0) ??
      guess;
    // A loose file's own name is what follows its student's, which its includes and imports use.
    const rest = (name: string): string =>
      name.normalize().startsWith(student) && /^[\s_-]+[^.]/.test(name.normalize().slice(student.length))
        ? tidy(name.normalize().slice(student.length))
        : name;
    const files = owner.files.map((file) => ({
      ...file,
      name: owner.student === undefined ? rest(file.name) : owner.isLoose ? `${stem}/${file.name}` : file.name,
    }));
    const key = owner.isLoose
      ? (known.find((name) => name.toLowerCase() === student.toLowerCase()) ?? student)
      : student;
    const earlier = students.get(key);
    if (student === "") nameless.push({ ...owner, student: undefined });
    else
      students.set(key, {
        student: key,
        roots: [...(earlier?.roots ?? []), ...owner.roots],
        files: [...(earlier?.files ?? []), ...files],
      });
  }
  return [...students.values(), ...nameless];
}
