// What a file's name says of its problem, its version and its student.
import { basename, dirname } from "node:path";

type Span = [from: number, to: number];

const WORD = /\p{L}[\p{L}\p{M}]*|\d+/gu;
const ENDING = /\.[a-z][\w+]*(\.txt)?$|\.7z$/i;
/** What browsers, Canvas and people add to the name of a second copy. */
const VERSION = /(\s*\(\d+\)|-\d+|[\s_.-]+(v\d+|new|old|final|fix|fixed|copy|копия)){1,3}$/i;
const TASK =
  /(?<!\p{L})(task|problem|solution|main|homework|hw|lab|задача|задание|решение|дз)(?!\p{L})[\s_.№#-]*\d*/diu;
/** A name such as "C" or "1" is no part of "C++" or "hw1". */
const [BEFORE_SHORT, AFTER_SHORT] = [/(^|[\s_./№#-]|task|problem|задача|задание)$/i, /^($|[\s_./-])/];

const isSpan = (span: Span | undefined): span is Span => span !== undefined;
const tidy = (text: string): string => text.replace(/^[\s_.,-]+|[\s_,-]+$/g, "");
const wordKey = (word: string): string => word.toLowerCase().replace(/^0+(?=\d)/, "");

/** Equal for names that differ only in case and in signs. */
export const keyOf = (name: string): string => (name.normalize().match(WORD) ?? []).map(wordKey).join("");

/** Without its ending, and the ".txt" of Notepad. */
export const stemOf = (name: string): string => basename(name).normalize().replace(ENDING, "");

/** What all versions of a file are called. */
export const titleOf = (name: string): string => stemOf(name).replace(VERSION, "");

export function copyNumberOf(name: string): number {
  return Number(/\d+/.exec(stemOf(name).slice(titleOf(name).length))?.[0] ?? 0);
}

/** The last place where a text holds a name as whole words. */
function spanOf(name: string, text: string): Span | undefined {
  const [wanted, words] = [keyOf(name), [...text.matchAll(WORD)]];
  const isShort = /^(.|\d+)$/u.test(wanted);
  for (let first = words.length - 1; first >= 0; first--) {
    let joined = "";
    for (const word of words.slice(first)) {
      joined += wordKey(word[0]);
      const [from, to] = [words[first].index, word.index + word[0].length];
      const standsAlone = BEFORE_SHORT.test(text.slice(0, from)) && AFTER_SHORT.test(text.slice(to));
      if (joined === wanted && (standsAlone || !isShort)) return [from, to];
    }
  }
  return undefined;
}

/** The problem with the longest name in a text, unless two are as long. */
function problemIn(problems: readonly string[], text: string): number | undefined {
  const lengths = problems.map((name) => (spanOf(name, text) ? keyOf(name).length : 0));
  const most = Math.max(...lengths);
  return most > 0 && lengths.indexOf(most) === lengths.lastIndexOf(most) ? lengths.indexOf(most) : undefined;
}

/** The one problem that a file is simply called after, as "SUM.PY" and "sum (2).py" are. */
export function problemCalled(problems: readonly string[], file: string): number | undefined {
  const keys = [stemOf(file), titleOf(file)].map(keyOf);
  const spelled = problems.filter((name) => name.toLowerCase() === titleOf(file).toLowerCase());
  const alike = problems.filter((name) => keys.includes(keyOf(name)));
  const found = keys[0] === keys[1] && spelled.length > 0 ? spelled : alike;
  return found.length === 1 ? problems.indexOf(found[0]) : undefined;
}

/** The problem whose name is a part of a file's, or else of its nearest folder's. */
export function problemHinted(problems: readonly string[], file: string): number | undefined {
  const texts = [titleOf(file), stemOf(file), ...dirname(file).normalize().split("/").reverse()];
  const hints = texts.map((text) => problemIn(problems, text));
  return problemCalled(problems, file) ?? hints.find((problem) => problem !== undefined);
}

/** What stands before, or else after, a problem's name or a word such as "task". Undefined if there is neither. */
export function studentBeside(problems: readonly string[], file: string): string | undefined {
  const spansIn = (text: string): Span[] => problems.map((name) => spanOf(name, text)).filter(isSpan);
  const text = [titleOf(file), stemOf(file)].find((one) => spansIn(one).length > 0) ?? titleOf(file);
  const [last] = spansIn(text).sort((one, other) => other[1] - one[1] || one[0] - other[0]);
  const marks = [last, TASK.exec(text)?.indices?.[0]].filter(isSpan);
  if (marks.length === 0) return undefined;
  const starts = marks.map(([from]) => from).filter((from) => keyOf(text.slice(0, from).replace(TASK, "")) !== "");
  const before = starts.length > 0 ? tidy(text.slice(0, Math.min(...starts))) : "";
  return before || tidy(text.slice(Math.max(...marks.map(([, to]) => to))));
}

/** The keys of the students whose a file may be, longest first. "Kim Min.py" is not Kim's, but "Kim Tree.java" is. */
export function startsOf(file: string): string[] {
  const title = titleOf(file);
  const cuts = title.matchAll(/\.(java|kt|cs|h|hpp)$/i.test(file) ? /[\s_.-]+|$/g : /[\s_.-]+(?=[^\p{Lu}\s_.-])|$/gu);
  return [...cuts].map(({ index }) => keyOf(title.slice(0, index))).reverse();
}

/** With several problems, a last number or word in lower case tells a student's files apart. */
export function studentGuessed(problemCount: number, file: string): string {
  if (problemCount === 1) return stemOf(file).replace(VERSION, (version) => (/^-\d+$/.test(version) ? version : ""));
  return (
    /^(.+?)[\s_.-]+\d+$|^(\p{Lu}.*?)[\s_]+\p{Ll}[\p{L}\d]*$/u.exec(titleOf(file))?.slice(1).find(Boolean) ??
    titleOf(file)
  );
}

/** A loose file's own name, by which its includes and imports know it. */
export function withoutStudent(student: string, file: string): string {
  const name = file.normalize();
  const [from, to] = spanOf(student, stemOf(name)) ?? [0, 0];
  const rest = tidy(name.slice(0, from)) + name.slice(to);
  return keyOf(titleOf(`x${rest}`)) === "x" ? name : tidy(rest);
}
