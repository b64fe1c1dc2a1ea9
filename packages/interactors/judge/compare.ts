// Holds an output against an answer token by token, in memory that does not grow with them.
import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { quote } from "@pursuit/core";
import { fromBytes } from "../files/mod.ts";
import { bytesAt, excerptOf } from "./excerpt.ts";
import type { Excerpt } from "./game.ts";
import { COMPARISONS, type TokenRules } from "./jury.ts";
import { isLaidOut, layoutDifference } from "./layout.ts";
import { CHUNK, isSpace, MARK, Runs } from "./token_reader.ts";
import { isClose } from "./tolerance.ts";

const BUFFERS = [Buffer.allocUnsafe(CHUNK), Buffer.allocUnsafe(CHUNK)];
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
  const withSpaces = rules.exactSpaces === true;
  const [output, answer] = [new Runs(files[0], !rules.likeProblemtools && !withSpaces), new Runs(files[1], true)];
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

/** A package has its own rule. Elsewhere the answer decides, unless the user has chosen. */
function layoutCounts(answer: number, { keepsLayout, exactSpaces, likeProblemtools }: TokenRules): boolean {
  return !exactSpaces && (keepsLayout ?? (!likeProblemtools && isLaidOut(answer)));
}

function isAccepted(files: number[], rules: TokenRules): boolean {
  const [output, answer] = files;
  return !firstMismatch(files, rules) && !(layoutCounts(answer, rules) && layoutDifference(output, answer));
}

function spacingHint(files: number[], rules: TokenRules): Hint | undefined {
  if (!rules.exactSpaces || rules.likeProblemtools) return undefined;
  const enough = (["lines", "tokens"] as const).find((name) => isAccepted(files, { ...rules, ...COMPARISONS[name] }));
  if (enough === undefined) return undefined;
  return { note: `only layout differs, which --compare ${enough} accepts`, acceptedWith: `--compare ${enough}` };
}

function caseHint(files: number[], { output, answer }: Mismatch, rules: TokenRules): Hint | undefined {
  if (withoutCase(output.run, {}) !== withoutCase(answer.run, {})) return undefined;
  const lenient = { ...rules, ignoreCase: true };
  if (isAccepted(files, lenient))
    return { note: "only letter case differs, which --ignore-case accepts", acceptedWith: "--ignore-case" };
  // Kattis's validator ignores the case of ASCII letters alone.
  const isBeyondAscii = rules.likeProblemtools && !firstMismatch(files, { ...lenient, likeProblemtools: false });
  return isBeyondAscii ? { note: "only letter case differs" } : undefined;
}

function toleranceHint(files: number[], { output, answer }: Mismatch, rules: TokenRules): Hint | undefined {
  // Whole numbers are meant exactly, and a package has its own rule.
  if (rules.likeProblemtools || (rules.absolute ?? rules.relative) !== undefined || !answer.run.includes("."))
    return undefined;
  const enough = ["1e-9", "1e-6", "1e-4"].find((error) => {
    const lenient = { ...rules, absolute: Number(error), relative: Number(error) };
    return isClose(output.run, answer.run, lenient) && isAccepted(files, lenient);
  });
  if (enough === undefined) return undefined;
  return { note: `the numbers are close, which --tolerance ${enough} accepts`, acceptedWith: `--tolerance ${enough}` };
}

/** For files whose tokens agree. */
function compareLayout([output, answer]: number[], rules: TokenRules): Difference | undefined {
  const difference = layoutCounts(answer, rules) ? layoutDifference(output, answer) : undefined;
  if (!difference) return undefined;
  const why = rules.keepsLayout ? "under --compare lines" : "because the answer has leading spaces or runs of spaces";
  const message = `${difference.message} (layout counts ${why}; --compare tokens ignores it)`;
  return { ...difference, message, acceptedWith: "--compare tokens" };
}

/** Says where two files first differ; undefined if they agree. */
export function compareFiles(outputPath: string, answerPath: string, rules: TokenRules): Difference | undefined {
  const files = [openSync(outputPath, "r"), openSync(answerPath, "r")];
  try {
    if (identical(files)) return undefined;
    const mismatch = firstMismatch(files, rules);
    if (!mismatch) return compareLayout(files, rules);
    const hint = spacingHint(files, rules) ?? caseHint(files, mismatch, rules) ?? toleranceHint(files, mismatch, rules);
    return explain(mismatch, rules, hint);
  } finally {
    for (const file of files) closeSync(file);
  }
}
