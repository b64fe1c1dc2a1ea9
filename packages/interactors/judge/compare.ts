// Holds an output against an answer token by token, in memory that does not grow with them.
import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { quote } from "@pursuit/core";
import { fromBytes } from "../files/mod.ts";
import { bytesAt, excerptOf } from "./excerpt.ts";
import type { Excerpt } from "./game.ts";
import type { TokenRules } from "./jury.ts";
import { isClose } from "./tolerance.ts";

const CHUNK = 65536;
const BUFFERS = [Buffer.allocUnsafe(CHUNK), Buffer.allocUnsafe(CHUNK)];
const MARK = "\xef\xbb\xbf";
/** How many bytes of what two long tokens share are shown before their difference. */
const LEAD = 20;
const SCRIPTS = Object.entries({ Latin: /\p{sc=Latin}/u, Cyrillic: /\p{sc=Cyrillic}/u, Greek: /\p{sc=Greek}/u });

export interface Difference {
  /** One line. */
  readonly message: string;
  readonly expected: Excerpt;
  readonly got: Excerpt;
  /** The flag under which the whole output would be accepted, such as "--ignore-case". */
  readonly acceptedWith?: string;
}

/** What to say of a difference that a laxer rule would pass. */
interface Hint extends Pick<Difference, "acceptedWith"> {
  readonly note: string;
}

const isSpace = (code: number): boolean => code === 32 || (code >= 9 && code <= 13);

/** Steps back to where a character of UTF-8 begins. */
function boundary(bytes: string, at: number): number {
  let start = at;
  while (start > 0 && start > at - 3 && (bytes.charCodeAt(start) & 0xc0) === 0x80) start--;
  return start;
}

/** Reads runs of white space and of other bytes. A run longer than CHUNK comes in pieces of about that length. */
class Runs {
  /** Where the text begins in the file. */
  readonly start: number;
  /** The last run or piece, and its offset. At the end it is "", right after the one before it. */
  run = "";
  offset: number;
  /** The last run was cut, and goes on in the next. */
  cut = false;
  /** Small enough that its text dies young, and large enough to hold a whole piece. */
  private readonly buffer = Buffer.allocUnsafe(CHUNK + CHUNK / 2);
  private text = "";
  private at = 0;
  /** Of the end of `text` in the file. */
  private position: number;
  private ended = false;

  constructor(
    readonly file: number,
    skipsMark: boolean,
  ) {
    this.start = skipsMark && bytesAt(file, 0, MARK.length) === MARK ? MARK.length : 0;
    this.position = this.start;
    this.offset = this.start;
  }

  next(withSpaces: boolean): string {
    for (;;) {
      if (this.text.length - this.at <= CHUNK && !this.ended) this.fill();
      const { text, at: from } = this;
      const space = isSpace(text.charCodeAt(from));
      const end = Math.min(text.length, from + CHUNK);
      let at = from;
      while (at < end && isSpace(text.charCodeAt(at)) === space) at++;
      this.cut = at - from === CHUNK && at < text.length && isSpace(text.charCodeAt(at)) === space;
      this.at = this.cut ? boundary(text, at) : at;
      if (space && !withSpaces) continue;
      this.offset = at === from ? this.offset + this.run.length : this.position - text.length + from;
      this.run = text.slice(from, this.at);
      return this.run;
    }
  }

  private fill(): void {
    const { buffer } = this;
    const held = buffer.write(this.text.slice(this.at), "latin1");
    const length = readSync(this.file, buffer, held, buffer.length - held, this.position);
    this.position += length;
    this.ended = length === 0;
    this.text = buffer.toString("latin1", 0, held + length);
    this.at = 0;
  }
}

function identical(files: number[]): boolean {
  for (;;) {
    const [one, other] = files.map((file, index) => BUFFERS[index].subarray(0, readSync(file, BUFFERS[index])));
    if (!one.equals(other)) return false;
    if (one.length === 0) return true;
  }
}

const isText = (bytes: string): boolean => isUtf8(Buffer.from(bytes, "latin1"));

function withoutCase(token: string, { likeProblemtools }: TokenRules): string {
  if (likeProblemtools || !isText(token)) return token.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  return Buffer.from(fromBytes(token).toUpperCase().toLowerCase()).toString("latin1");
}

/** Pieces of a token are no numbers, whatever they look like. */
function agree(found: string, expected: string, rules: TokenRules, areWhole: boolean): boolean {
  if (found === expected) return true;
  const close =
    areWhole && (rules.absolute ?? rules.relative) !== undefined ? isClose(found, expected, rules) : undefined;
  return close ?? (rules.ignoreCase === true && withoutCase(found, rules) === withoutCase(expected, rules));
}

/** Both readers stand at the runs that differ. */
interface Mismatch {
  readonly output: Runs;
  readonly answer: Runs;
  readonly number: number;
  /** How many bytes of these runs came in earlier pieces. */
  readonly passed: number;
}

function firstMismatch(files: number[], rules: TokenRules): Mismatch | undefined {
  const [output, answer] = [new Runs(files[0], !rules.likeProblemtools), new Runs(files[1], true)];
  const withSpaces = rules.exactSpaces === true;
  for (let number = 1, passed = 0; ; ) {
    const found = output.next(withSpaces);
    const expected = answer.next(withSpaces);
    if (found === "" && expected === "") return undefined;
    if (output.cut !== answer.cut || !agree(found, expected, rules, passed === 0 && !output.cut))
      return { output, answer, number, passed };
    passed = output.cut ? passed + Math.min(found.length, expected.length) : 0;
    if (!output.cut && !isSpace(found.charCodeAt(0))) number++;
  }
}

/** How many bytes two runs have in common, in whole characters. */
function sharedLength(found: string, expected: string, rules: TokenRules): number {
  for (let at = 0; ; ) {
    const [one, other] = [found, expected].map((run) => /^.[\x80-\xbf]{0,3}/s.exec(run.slice(at, at + 4))?.[0]);
    if (!one || !other || one.length !== other.length || !agree(one, other, rules, false)) return at;
    at += one.length;
  }
}

/** Names the first characters that differ, if the eye may not tell them apart. */
function lookAlikes(found: string, expected: string): string | undefined {
  if (found.startsWith(MARK)) return "the output has a byte order mark";
  const texts = [found, expected].map(fromBytes);
  const [got, wanted] = texts.map(([first]) => first);
  if (got === "\ufffd" || wanted === "\ufffd") return `the ${got === "\ufffd" ? "output" : "answer"} is not UTF-8`;
  if (!got || !wanted || /^[\0-\x7f]+$/.test(got + wanted)) return undefined;
  const scriptOf = (character: string): string | undefined =>
    SCRIPTS.find(([, letters]) => letters.test(character))?.[0];
  const arePlainlyTwo = scriptOf(got) && scriptOf(got) === scriptOf(wanted);
  if (arePlainlyTwo && texts[0].normalize("NFKC") !== texts[1].normalize("NFKC")) return undefined;
  const describe = (character: string): string =>
    `${scriptOf(character) ?? ""} U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`.trim();
  return `${describe(got)} in place of ${describe(wanted)}`;
}

function explain({ output, answer, number, passed }: Mismatch, rules: TokenRules, hint?: Hint): Difference {
  const shared = sharedLength(output.run, answer.run, rules);
  const isLong = passed + shared > LEAD && Math.max(output.run.length, answer.run.length) + passed > 2 * LEAD;
  const [got, expected] = [output, answer].map(({ file, start, offset, run, cut }) => {
    const isGap = isSpace(run.charCodeAt(0));
    const from = offset + (isLong || isGap ? shared : 0);
    const lead = isLong ? bytesAt(file, from - LEAD, LEAD).replace(/^[\x80-\xbf]+/, "") : run.slice(0, from - offset);
    // A piece may end right at the difference, so what follows is read again.
    const rest = cut ? bytesAt(file, from, 200) : run.slice(from - offset, from - offset + 200);
    const [own] = (isGap ? /^[ \t-\r]*/ : /^[^ \t-\r]*/).exec(rest) as RegExpExecArray;
    return {
      shown: run === "" ? "the end of the output" : `${isLong ? "..." : ""}${quote(lead + own)}`,
      excerpt: excerptOf(file, start, from, from + own.length, run === ""),
    };
  });
  const note = hint?.note ?? lookAlikes(output.run.slice(shared), answer.run.slice(shared));
  const where = isLong ? ` at byte ${passed + shared + 1}` : "";
  const message =
    output.run === "" && number === 1
      ? `the program printed nothing, and ${expected.shown} was expected`
      : `token ${number} differs${where}: expected ${expected.shown}, got ${got.shown} on line ${got.excerpt.line}`;
  const excerpts = { expected: expected.excerpt, got: got.excerpt };
  return { message: note ? `${message} (${note})` : message, ...excerpts, acceptedWith: hint?.acceptedWith };
}

function caseHint(files: number[], { output, answer }: Mismatch, rules: TokenRules): Hint | undefined {
  if (withoutCase(output.run, {}) !== withoutCase(answer.run, {})) return undefined;
  const lenient = { ...rules, ignoreCase: true };
  if (!firstMismatch(files, lenient))
    return { note: "only letter case differs, which --ignore-case accepts", acceptedWith: "--ignore-case" };
  const differsOtherwise = !rules.likeProblemtools || firstMismatch(files, { ...lenient, likeProblemtools: false });
  return differsOtherwise ? undefined : { note: "only letter case differs" };
}

function toleranceHint(files: number[], { output, answer }: Mismatch, rules: TokenRules): Hint | undefined {
  // Whole numbers are meant exactly, and a package has its own rule.
  if (rules.likeProblemtools || (rules.absolute ?? rules.relative) !== undefined || !answer.run.includes("."))
    return undefined;
  const enough = ["1e-9", "1e-6", "1e-4"].find((error) => {
    const lenient = { ...rules, absolute: Number(error), relative: Number(error) };
    return isClose(output.run, answer.run, lenient) && !firstMismatch(files, lenient);
  });
  if (enough === undefined) return undefined;
  return { note: `the numbers are close, which --tolerance ${enough} accepts`, acceptedWith: `--tolerance ${enough}` };
}

/** Says where two files first differ; undefined if they agree. */
export function compareFiles(outputPath: string, answerPath: string, rules: TokenRules): Difference | undefined {
  const files = [openSync(outputPath, "r"), openSync(answerPath, "r")];
  try {
    const mismatch = identical(files) ? undefined : firstMismatch(files, rules);
    if (!mismatch) return undefined;
    return explain(mismatch, rules, caseHint(files, mismatch, rules) ?? toleranceHint(files, mismatch, rules));
  } finally {
    for (const file of files) closeSync(file);
  }
}
