// What the name of a file or a folder says: which problem it is for, and whether it could be a person's.
import { basename, dirname } from "node:path";

type Span = readonly [from: number, to: number];

const WORD = /\p{L}[\p{L}\p{M}]*|\d+/gu;
const ENDING = /\.[a-z][\w+]*(\.txt)?$|\.7z$/i;
/** What a browser or a file manager adds to the name of a second copy. */
const COPY_MARK = /(\s*\(\d+\)|\s+-\s+(copy|копия|kopie|copie|copia|cópia|副本))+$/iu;
/** A name such as "C" or "1" is no part of "C++" or "hw1". */
const BEFORE_SHORT_NAME = /(^|[\s_./№#-]|task|problem|задача|задание)$/i;
const AFTER_SHORT_NAME = /^($|[\s_./-])/;

/** Words that people use for their work and its versions, and never for themselves. */
const GENERIC_WORDS = new Set(
  `task tasks problem problems exercise ex question part solution solutions sol answer answers program prog main code
  script source sources src include lib libs util utils tools helper helpers test tests reference starter template
  homework hw lab labs assignment week project projects pythonproject consoleapp consoleapplication untitled app
  submission submissions resubmission attempt files folder archive docs notes report readme late graded
  old new copy of my the draft final fix fixed corrected backup version first second other
  python py java cpp com example org
  задача задачи задание решение решения программа дз лаба работа копия новая новый папка старое черновик исправлено
  исправленное отчёт отчет`.split(/\s+/),
);
/** "A", "2" and "v3" may number a student's files, or the students of a class. */
const SHORT_LABEL = /^(\p{L}|[vqpt]?[\s_-]?\d{1,2})$/iu;
/** The letter in "task B" and in "v2". */
const LABEL_LETTER = /(?<=(task|problem|part|задача|задание)[\s_-]*)\p{L}(?!\p{L})|(\b|_)v(?=\d)/giu;
/** "10A", "9-Б", "Group 3" and "Section B". */
const GROUP =
  /^\d{1,2}[\s_-]*\p{L}$|(?<!\p{L})(group|class|section|period|cohort|gruppe|klasse|groupe|grupo|группа|класс)(?!\p{Ll}{2})/iu;

const trimSeparators = (text: string): string => text.replace(/^[\s_.,-]+|[\s_,-]+$/g, "");
const wordKey = (word: string): string => word.toLowerCase().replace(/^0+(?=\d)/, "");

/** In lower case, and with numbers apart from letters. */
export const wordsOf = (name: string): string[] => (name.normalize().match(WORD) ?? []).map(wordKey);

/** Equal for names that differ only in case and in signs. It never decides that two students are one. */
export const keyOf = (name: string): string => wordsOf(name).join("");

/** Without its ending, and the ".txt" that Notepad adds. */
export const stemOf = (name: string): string => basename(name).normalize().replace(ENDING, "");

export const withoutCopyMark = (stem: string): string => stem.replace(COPY_MARK, "");

export const isGroupName = (name: string): boolean => GROUP.test(name);

/** Every place where a text holds a name as whole words. */
function spansOf(name: string, text: string): Span[] {
  const wanted = keyOf(name);
  const isShort = /^(.|\d+)$/u.test(wanted);
  const words = [...text.matchAll(WORD)];
  return words.flatMap((first, index): Span[] => {
    let joined = "";
    for (const word of words.slice(index)) {
      joined += wordKey(word[0]);
      if (joined !== wanted) continue;
      const [from, to] = [first.index, word.index + word[0].length];
      const standsAlone = BEFORE_SHORT_NAME.test(text.slice(0, from)) && AFTER_SHORT_NAME.test(text.slice(to));
      return standsAlone || !isShort ? [[from, to]] : [];
    }
    return [];
  });
}

/** The problem with the longest name in a text, unless two are as long. */
function problemIn(problems: readonly string[], text: string): number | undefined {
  const lengths = problems.map((name) => (spansOf(name, text).length > 0 ? keyOf(name).length : 0));
  const most = Math.max(...lengths);
  return most > 0 && lengths.indexOf(most) === lengths.lastIndexOf(most) ? lengths.indexOf(most) : undefined;
}

/** The problem whose name is the whole of a stem, as in "SUM" and "TwoSum" for "two-sum". */
export function problemCalled(problems: readonly string[], stem: string): number | undefined {
  const spelled = problems.filter((name) => name.toLowerCase() === stem.toLowerCase());
  const found = spelled.length > 0 ? spelled : problems.filter((name) => keyOf(name) === keyOf(stem));
  return found.length === 1 ? problems.indexOf(found[0]) : undefined;
}

/** The problem that a file's name mentions, or else its nearest folder's does. */
export function problemMentioned(problems: readonly string[], file: string): number | undefined {
  const stem = withoutCopyMark(stemOf(file));
  const mentioned = [stem, ...dirname(file).normalize().split("/").reverse()].map((text) => problemIn(problems, text));
  return problemCalled(problems, stem) ?? mentioned.find((problem) => problem !== undefined);
}

/** Whether a name speaks only of the work, as "sum_old", "Task B" and "src" do. */
export function isGeneric(problems: readonly string[], stem: string): boolean {
  let rest = withoutCopyMark(stem.normalize());
  for (const problem of problems.toSorted((one, other) => other.length - one.length)) {
    for (const [from, to] of spansOf(problem, rest).reverse()) rest = `${rest.slice(0, from)} main ${rest.slice(to)}`;
  }
  const words = wordsOf(rest.replace(LABEL_LETTER, " "));
  // A longer number may be a student's id.
  const isFiller = (word: string): boolean => GENERIC_WORDS.has(word) || /^\d{1,2}$/.test(word);
  return words.some((word) => GENERIC_WORDS.has(word)) && words.every(isFiller);
}

export function mayBePerson(problems: readonly string[], stem: string): boolean {
  return !isGeneric(problems, stem) && !SHORT_LABEL.test(withoutCopyMark(stem));
}

/** Splits "Kim sum" or "Copy of sum - Kim" into the student's name and the rest. */
export function splitBesideProblem(
  problems: readonly string[],
  stem: string,
): { readonly student: string; readonly rest: string } | undefined {
  const text = withoutCopyMark(stem);
  const isEmpty = (side: string): boolean => side === "" || isGeneric(problems, side) || /^v\d+$/i.test(side);
  const splits = problems.flatMap((problem) =>
    spansOf(problem, text).flatMap(([from, to]) => {
      const before = trimSeparators(text.slice(0, from));
      // In "sum_old - Kim", the dash ends the file's own name.
      const after = trimSeparators(
        text
          .slice(to)
          .replace(/^(.+) - /, (whole, own) => (isEmpty(trimSeparators(withoutCopyMark(own))) ? "" : whole)),
      );
      const isBefore = !isEmpty(before);
      if (isBefore ? !isEmpty(after) && !SHORT_LABEL.test(after) : isEmpty(after)) return [];
      const rest = isBefore ? stem.slice(from) : stem.slice(0, to) + stem.slice(text.length);
      // In "Max Born sum" the problem is "sum", even if another is called "max".
      const merits = [text.slice(from, to) === problem, to - from, to === text.length].map(Number);
      return [{ student: isBefore ? before : after, rest, merits }];
    }),
  );
  const firstGap = (one: number[], other: number[]): number =>
    one.map((merit, at) => other[at] - merit).find(Boolean) ?? 0;
  return splits.sort((one, other) => firstGap(one.merits, other.merits))[0];
}

/** What follows a student's name in "Kim notes", if the stem begins with it. */
export function restAfter(student: string, stem: string): string | undefined {
  const rest = stem.slice(student.length);
  return stem.startsWith(student) && /^([\s_.-]|$)/.test(rest) ? trimSeparators(rest) : undefined;
}
