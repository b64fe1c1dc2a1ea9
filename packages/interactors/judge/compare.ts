// Compares an output with an answer token by token, in memory that does not grow with the files.
import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { quote } from "@pursuit/core";
import { fromBytes } from "../files/mod.ts";
import { bytesAt, excerptOf, MOST_BYTES_A_CHARACTER } from "./excerpt.ts";
import type { Difference, Excerpt } from "./game.ts";
import { COMPARISONS, type TokenRules } from "./jury.ts";
import { isLaidOut, layoutDifference } from "./layout.ts";
import { BYTE_ORDER_MARK, CHUNK_BYTES, isSpace, TokenReader } from "./token_reader.ts";
import { isClose } from "./tolerance.ts";

const BUFFERS = [Buffer.allocUnsafe(CHUNK_BYTES), Buffer.allocUnsafe(CHUNK_BYTES)];
/** Of two long tokens, this many shared bytes are shown before their first difference. */
const LEAD_BYTES = 20;
/** The most bytes of a token that are read for a message, from the difference on. */
const REST_BYTES = 200;
/** The tolerances that a hint may suggest, strictest first. */
const USUAL_TOLERANCES = ["1e-9", "1e-6", "1e-4"];
/** Alphabets that have letters which look the same. */
const SCRIPTS = ["Latin", "Cyrillic", "Greek"];

/** The two open files that are compared. */
type Files = readonly [output: number, answer: number];

/** Advice on a difference that a more lenient rule would accept. */
interface Hint extends Pick<Difference, "acceptedWith"> {
  readonly note: string;
}

function areIdentical(files: Files): boolean {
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

/** Whether two tokens match. Unless they `areWhole`, they are parts of longer tokens and are not read as numbers. */
function agree(found: string, expected: string, rules: TokenRules, areWhole: boolean): boolean {
  if (found === expected) return true;
  const close =
    areWhole && (rules.absolute ?? rules.relative) !== undefined ? isClose(found, expected, rules) : undefined;
  return close ?? (rules.ignoreCase === true && withoutCase(found, rules) === withoutCase(expected, rules));
}

/** The first pair of tokens that differ. Both readers are left standing at those tokens. */
interface Mismatch {
  readonly output: TokenReader;
  readonly answer: TokenReader;
  /** The number of the token, counted from 1. */
  readonly number: number;
  /** How many bytes of these tokens came in earlier pieces. */
  readonly earlierBytes: number;
}

function firstMismatch([outputFile, answerFile]: Files, rules: TokenRules): Mismatch | undefined {
  const withSpaces = rules.exactSpaces === true;
  const output = new TokenReader(outputFile, !rules.likeProblemtools && !withSpaces);
  const answer = new TokenReader(answerFile, true);
  let number = 1;
  let earlierBytes = 0;
  for (;;) {
    const found = output.next(withSpaces);
    const expected = answer.next(withSpaces);
    if (found === "" && expected === "") return undefined;
    if (output.isCut !== answer.isCut || !agree(found, expected, rules, earlierBytes === 0 && !output.isCut))
      return { output, answer, number, earlierBytes };
    earlierBytes = output.isCut ? earlierBytes + Math.min(found.length, expected.length) : 0;
    if (!output.isCut && !isSpace(found.charCodeAt(0))) number++;
  }
}

/** The bytes of the UTF-8 character that starts at an offset. */
function characterAt(bytes: string, at: number): string | undefined {
  return /^.[\x80-\xbf]*/s.exec(bytes.slice(at, at + MOST_BYTES_A_CHARACTER))?.[0];
}

/** How many bytes at the start of two pieces match, counting only whole characters. */
function sharedLength(found: string, expected: string, rules: TokenRules): number {
  for (let at = 0; ; ) {
    const one = characterAt(found, at);
    const other = characterAt(expected, at);
    if (!one || !other || one.length !== other.length || !agree(one, other, rules, false)) return at;
    at += one.length;
  }
}

/** Names the first characters that differ, if the eye may not tell them apart. */
function lookAlikes(found: string, expected: string): string | undefined {
  if (found.startsWith(BYTE_ORDER_MARK)) return "the output has a byte order mark";
  const texts = [found, expected].map(fromBytes);
  const [got, wanted] = texts.map(([first]) => first);
  if (got === "\ufffd" || wanted === "\ufffd") return `the ${got === "\ufffd" ? "output" : "answer"} is not UTF-8`;
  if (!got || !wanted || /^[\0-\x7f]+$/.test(got + wanted)) return undefined;
  const scriptOf = (character: string): string | undefined =>
    SCRIPTS.find((script) => new RegExp(`\\p{sc=${script}}`, "u").test(character));
  const areOfOneAlphabet = scriptOf(got) && scriptOf(got) === scriptOf(wanted);
  if (areOfOneAlphabet && texts[0].normalize("NFKC") !== texts[1].normalize("NFKC")) return undefined;
  const describe = (character: string): string =>
    `${scriptOf(character) ?? ""} U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`.trim();
  return `${describe(got)} in place of ${describe(wanted)}`;
}

/** One side of a mismatch, as a quotation and an excerpt. A long token is quoted from shortly before the difference. */
function quoteSide(reader: TokenReader, shared: number, isLong: boolean): { shown: string; excerpt: Excerpt } {
  const { file, start, offset, piece, isCut } = reader;
  const isGap = isSpace(piece.charCodeAt(0));
  const skipped = isLong || isGap ? shared : 0;
  const from = offset + skipped;
  // The lead must not start in the middle of a character.
  const lead = isLong
    ? bytesAt(file, from - LEAD_BYTES, LEAD_BYTES).replace(/^[\x80-\xbf]+/, "")
    : piece.slice(0, skipped);
  // A piece may end right at the difference, so what follows is read from the file again.
  const rest = isCut ? bytesAt(file, from, REST_BYTES) : piece.slice(skipped, skipped + REST_BYTES);
  const [differing] = (isGap ? /^[ \t-\r]*/ : /^[^ \t-\r]*/).exec(rest) as RegExpExecArray;
  const isEnd = piece === "";
  return {
    shown: isEnd ? "the end of the output" : `${isLong ? "..." : ""}${quote(lead + differing)}`,
    excerpt: excerptOf(file, start, from, from + differing.length, isEnd),
  };
}

function describeMismatch(mismatch: Mismatch, rules: TokenRules, hint?: Hint): Difference {
  const { output, answer, number, earlierBytes } = mismatch;
  const shared = sharedLength(output.piece, answer.piece, rules);
  const longerBytes = earlierBytes + Math.max(output.piece.length, answer.piece.length);
  const isLong = earlierBytes + shared > LEAD_BYTES && longerBytes > 2 * LEAD_BYTES;
  const got = quoteSide(output, shared, isLong);
  const expected = quoteSide(answer, shared, isLong);
  const note = hint?.note ?? lookAlikes(output.piece.slice(shared), answer.piece.slice(shared));
  const where = isLong ? ` at byte ${earlierBytes + shared + 1}` : "";
  const message =
    output.piece === "" && number === 1
      ? `the program printed nothing, and ${expected.shown} was expected`
      : `token ${number} differs${where}: expected ${expected.shown}, got ${got.shown} on line ${got.excerpt.line}`;
  const excerpts = { expected: expected.excerpt, got: got.excerpt };
  return { message: note ? `${message} (${note})` : message, ...excerpts, acceptedWith: hint?.acceptedWith };
}

/** Unless the user has chosen, layout counts if the answer is laid out. Kattis's default validator ignores it. */
function layoutCounts(answer: number, { keepsLayout, exactSpaces, likeProblemtools }: TokenRules): boolean {
  return !exactSpaces && (keepsLayout ?? (!likeProblemtools && isLaidOut(answer)));
}

function isAccepted(files: Files, rules: TokenRules): boolean {
  const [output, answer] = files;
  return !firstMismatch(files, rules) && !(layoutCounts(answer, rules) && layoutDifference(output, answer));
}

function spacingHint(files: Files, rules: TokenRules): Hint | undefined {
  if (!rules.exactSpaces || rules.likeProblemtools) return undefined;
  const enough = (["lines", "tokens"] as const).find((name) => isAccepted(files, { ...rules, ...COMPARISONS[name] }));
  if (enough === undefined) return undefined;
  return { note: `only layout differs, which --compare ${enough} accepts`, acceptedWith: `--compare ${enough}` };
}

function caseHint(files: Files, { output, answer }: Mismatch, rules: TokenRules): Hint | undefined {
  if (withoutCase(output.piece, {}) !== withoutCase(answer.piece, {})) return undefined;
  const lenient = { ...rules, ignoreCase: true };
  if (isAccepted(files, lenient))
    return { note: "only letter case differs, which --ignore-case accepts", acceptedWith: "--ignore-case" };
  // Kattis's validator ignores the case of ASCII letters alone.
  const isBeyondAscii = rules.likeProblemtools && !firstMismatch(files, { ...lenient, likeProblemtools: false });
  return isBeyondAscii ? { note: "only letter case differs" } : undefined;
}

function toleranceHint(files: Files, { output, answer }: Mismatch, rules: TokenRules): Hint | undefined {
  // No tolerance is suggested for an integer, for a Kattis package, or where one is set already.
  if (rules.likeProblemtools || (rules.absolute ?? rules.relative) !== undefined || !answer.piece.includes("."))
    return undefined;
  const enough = USUAL_TOLERANCES.find((error) => {
    const lenient = { ...rules, absolute: Number(error), relative: Number(error) };
    return isClose(output.piece, answer.piece, lenient) && isAccepted(files, lenient);
  });
  if (enough === undefined) return undefined;
  return { note: `the numbers are close, which --tolerance ${enough} accepts`, acceptedWith: `--tolerance ${enough}` };
}

/** Compares the white space of two files whose tokens agree. */
function compareLayout([output, answer]: Files, rules: TokenRules): Difference | undefined {
  const difference = layoutCounts(answer, rules) ? layoutDifference(output, answer) : undefined;
  if (!difference) return undefined;
  const why = rules.keepsLayout ? "under --compare lines" : "because the answer has leading spaces or runs of spaces";
  const message = `${difference.message} (layout counts ${why}; --compare tokens ignores it)`;
  return { ...difference, message, acceptedWith: "--compare tokens" };
}

/** Returns where two files first differ, or undefined if they agree under the rules. */
export function compareFiles(outputPath: string, answerPath: string, rules: TokenRules): Difference | undefined {
  const files: Files = [openSync(outputPath, "r"), openSync(answerPath, "r")];
  try {
    if (areIdentical(files)) return undefined;
    const mismatch = firstMismatch(files, rules);
    if (!mismatch) return compareLayout(files, rules);
    const hint = spacingHint(files, rules) ?? caseHint(files, mismatch, rules) ?? toleranceHint(files, mismatch, rules);
    return describeMismatch(mismatch, rules, hint);
  } finally {
    for (const file of files) closeSync(file);
  }
}
