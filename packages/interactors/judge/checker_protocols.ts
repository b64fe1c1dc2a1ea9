// How a checker, an interactor or a tester is called under each protocol, and what its ending means.
import { closeSync, fstatSync, openSync } from "node:fs";
import { join } from "node:path";
import { fromBytes, InputError, isFile, onFile } from "../files/mod.ts";
import type { Ending } from "../sandbox/mod.ts";
import { bytesAt } from "./excerpt.ts";
import type { Game } from "./game.ts";
import type { ExitReading, Jury, Protocol, Role, Test } from "./jury.ts";
import { crashOf } from "./limits.ts";

/** The paths that a referee is given. */
export interface TestFiles {
  readonly input: string;
  readonly answer: string;
  /** The program's output, or what a testlib interactor writes for the checker. */
  readonly output: string;
  /** A folder in which the referee may write. */
  readonly feedback: string;
  readonly checkerStdout?: string;
}

/** The points that a referee gave for a test, in the text that it wrote. scoring.ts turns them into a score. */
export interface Award {
  /** testlib's `quitp` and `_pc`, Kattis's score_multiplier.txt, or a plain score. */
  readonly kind: "points" | "percent" | "multiplier" | "score";
  readonly text: string;
}

/** The verdict on a test, before the test's worth turns any `award` into a score. */
export interface RefereeDecision extends Pick<Game, "verdict" | "message" | "notes" | "difference" | "fileViews"> {
  /** The jury's program that decided. It is absent if Pursuit itself did. */
  readonly role?: Role;
  readonly award?: Award;
  /** The last lines that the referee printed. */
  readonly lastWords?: string;
}

/** A program or a setting of the jury has failed, which says nothing about the solution. */
export class JuryFault extends InputError {}

const KATTIS_ACCEPTS = 42;
const KATTIS_REJECTS = 43;

export const ACCEPT_CODES: Readonly<Record<Protocol, number>> = {
  testlib: 0,
  kattis: KATTIS_ACCEPTS,
  plain: 0,
  atcoder: 0,
};

/** The exit code of testlib's `quitp`, which accepts with points. */
export const TESTLIB_POINTS = 7;
/** testlib's other exit codes: _ok, _wa, _pe, _dirt and _unexpected_eof. */
const TESTLIB_VERDICTS: Readonly<Record<number, Game["verdict"]>> = { 0: "AC", 1: "WA", 2: "PE", 4: "PE", 8: "PE" };
/** The exit code of testlib's `_pc(n)` is n plus one of these, modulo 256. The second is for builds with TESTSYS. */
const TESTLIB_PERCENT_BASES = [0, 50];
/** A shell exits with this code or a higher one if a command could not be run, or was killed. */
const FIRST_SHELL_ERROR = 126;

/** The Kattis format's limit on what a validator writes. Only this much of the end of a referee's file is read. */
const MAX_FEEDBACK_BYTES = 8 * 1024 * 1024;

/** How much of a failed referee's output a `JuryFault` quotes. */
const FAULT_QUOTE = { lines: 20, width: 500 };
/** How much of a referee's message a game keeps: its first and last lines, and both ends of a long line. */
const MESSAGE = { headLines: 2, tailLines: 5, halfWidth: 200 };

export function refereeArguments(protocol: Protocol, role: Role, files: TestFiles, test: Test): string[] {
  const { input, output, answer, feedback } = files;
  const usual = {
    testlib: [input, output, answer],
    kattis: [input, answer, `${feedback}/`],
    plain: [],
    atcoder: [input, output],
  };
  const checkerWords = role === "checker" ? (test.checkerWords ?? []) : [];
  return [...usual[protocol], ...(test.refereeWords ?? []), ...checkerWords];
}

/** The error for a jury's program that failed on a test. It quotes the end of what that program `printed`. */
export function juryFault(role: string, test: Pick<Test, "name">, reason: string, printed: string = ""): JuryFault {
  const lines = printed.split(/\r?\n/).filter((line) => line.trim() !== "");
  const whose = "a fault of the judge, not of the solution";
  const last = lines.slice(-FAULT_QUOTE.lines).map((line) => `\n  ${line.slice(0, FAULT_QUOTE.width)}`);
  return new JuryFault(`the ${role} ${reason} on ${test.name}: ${whose}${last.join("")}`);
}

/** Why a run of one of the jury's programs was cut short, if it was. */
export function cutShort({ cause }: Ending): string | undefined {
  const reasons: Partial<Record<Ending["cause"], string>> = {
    output: "wrote too much",
    folder: "wrote too much",
    memory: "took too much memory",
    processes: "started too many processes and threads",
    disk: "could not use its files",
    unconfined: "could not be confined (see --unconfined)",
  };
  return cause === "exit" ? undefined : (reasons[cause] ?? "did not finish in time (see --referee-limit)");
}

/**
 * Runtimes exit with 1 on an uncaught error, just as testlib does on WA, so only stderr tells the two apart. Python's
 * AssertionError and EOFError are not taken for crashes, because simple testing tools reject by raising them.
 */
const UNCAUGHT_ERROR =
  /^Traceback \(most recent call last\):$(?![\s\S]*^(AssertionError|EOFError))|^Exception in thread "|^Node\.js v\d/m;
const RUST_PANIC = 101;

/** The end of a file that a referee may have written. */
function readEnd(path: string | undefined): string | undefined {
  if (path === undefined || !isFile(path)) return undefined;
  const file = onFile("read", path, () => openSync(path, "r"));
  try {
    const { size } = fstatSync(file);
    return fromBytes(bytesAt(file, Math.max(0, size - MAX_FEEDBACK_BYTES), Math.min(size, MAX_FEEDBACK_BYTES))).trim();
  } finally {
    closeSync(file);
  }
}

/** Keeps both ends of a message, because a referee prints its reason either before or after its log. */
function shortened(text: string): string {
  const { headLines, tailLines, halfWidth } = MESSAGE;
  const lines = text.trim().split(/\r?\n/);
  const isLong = lines.length > headLines + 1 + tailLines;
  const kept = isLong ? [...lines.slice(0, headLines), "...", ...lines.slice(-tailLines)] : lines;
  return kept
    .map((line) => (line.length > 2 * halfWidth ? `${line.slice(0, halfWidth)}...${line.slice(-halfWidth)}` : line))
    .join("\n");
}

/** The first group of the pattern's last match. */
const lastMatch = (text: string, pattern: RegExp): string | undefined => [...text.matchAll(pattern)].at(-1)?.[1];

/** What a protocol makes of a referee's ending. Without a `verdict` the referee has failed, and `fault` may say how. */
interface ProtocolReading {
  readonly verdict?: Game["verdict"];
  readonly award?: Award;
  readonly reason?: string;
  readonly notes?: string;
  readonly fault?: string;
}

function readTestlib({ exitCode, stderr }: Ending): ProtocolReading {
  // The exit codes for percentages overlap all the others, so the message must agree with the code.
  const percent = lastMatch(stderr, /partially correct \((\d+)\)/g);
  if (percent !== undefined && TESTLIB_PERCENT_BASES.some((base) => (base + Number(percent)) % 256 === exitCode)) {
    return { verdict: "AC", award: { kind: "percent", text: percent } };
  }
  if (exitCode === KATTIS_ACCEPTS || exitCode === KATTIS_REJECTS) {
    return { fault: `exited with code ${exitCode}, as one that needs --protocol kattis does,` };
  }
  if (exitCode !== TESTLIB_POINTS) return { verdict: TESTLIB_VERDICTS[exitCode] };
  // Debugging output may come before "points N", even on the same line. Other libraries print the number alone.
  const text = [/^points ([-+.\d]\S*)/gm, /^.*?points ([-+.\d]\S*)/gm, /^([-+.\d]\S*)/gm]
    .map((pattern) => lastMatch(stderr, pattern))
    .find(Boolean);
  return { verdict: "AC", award: { kind: "points", text: text?.replace(/[,;:]$/, "") ?? "" } };
}

function readKattis({ exitCode }: Ending, { feedback }: TestFiles): ProtocolReading {
  const [notes, forTeam, score, multiplier] = ["judgemessage", "teammessage", "score", "score_multiplier"].map((name) =>
    readEnd(join(feedback, `${name}.txt`)),
  );
  const messages = { notes, reason: notes || forTeam };
  const verdict = ({ [KATTIS_ACCEPTS]: "AC", [KATTIS_REJECTS]: "WA" } as const)[exitCode];
  if (verdict === undefined)
    return { ...messages, fault: exitCode === 0 ? "exited with code 0, not 42 or 43" : undefined };
  // The format forbids a score beside a rejection, but many validators write 0 there, which changes nothing.
  if (verdict === "WA" && [score, multiplier].every((text) => Number(text ?? 0) === 0)) return { ...messages, verdict };
  if (score !== undefined && multiplier !== undefined) return { ...messages, fault: "gave a score that it must not" };
  const [kind, text] = score === undefined ? (["multiplier", multiplier] as const) : (["score", score] as const);
  return { ...messages, verdict, award: text === undefined ? undefined : { kind, text } };
}

function readPlain({ exitCode }: Ending): ProtocolReading {
  return { verdict: exitCode === 0 ? "AC" : exitCode < FIRST_SHELL_ERROR ? "WA" : undefined };
}

/** This avoids "^" and "$", for which a carriage return in a line quoted from the solution would end that line. */
const SCORE_LINE = /(?<![^\n])[ \t]*Score[ \t]*=[ \t]*(-?\d+(?:\.\d+)?)[ \t\r]*(?![^\n])/g;
/** The `vis` tools of AtCoder's first heuristic contests end their output with the score alone. */
const BARE_SCORE = /(?<![^\n])-?\d+(?:\.\d+)?$/;

/** AtCoder's tools accept by printing a score other than 0. */
function readAtCoder(ending: Ending, role: Role, stdout: string, printed: string): ProtocolReading {
  const { exitCode, stderr } = ending;
  if (exitCode === RUST_PANIC || readPlain(ending).verdict === undefined) return {};
  const labelledScore = lastMatch(printed, SCORE_LINE);
  const bareScore = role === "checker" && labelledScore === undefined ? BARE_SCORE.exec(stdout)?.[0] : undefined;
  const score = labelledScore ?? bareScore;
  const isZero = score !== undefined && Number(score) === 0;
  if (exitCode === 0 && score !== undefined && !isZero) return { verdict: "AC", award: { kind: "score", text: score } };
  // Only a tester may reject without printing a score of 0.
  if (role !== "tester" && !isZero) return { fault: crashOf(ending) ?? 'printed no "Score = N"' };

  const withoutScore = bareScore ? stdout.slice(0, -bareScore.length) + stderr : printed.replace(SCORE_LINE, "");
  const unscored = `the ${role} printed no "Score = N"; one that gives no scores needs --protocol plain`;
  const defaultReason = score === undefined ? unscored : `Score = ${score}`;
  return { verdict: "WA", reason: withoutScore.trim() || (crashOf(ending) ? "" : defaultReason) };
}

/** ICPC's testing tools end with this line, whatever happened. It is about tester.ts's stand-in, not the solution. */
const STAND_INS_EXIT = /^(Program )?exit code: -?\d+$/i;
/** The indented lines between a Python traceback's heading and its error. */
const TRACEBACK_FRAMES = /(?<=^Traceback \(most recent call last\):\n)( .*\n)+/gm;
const LAST_LINES = 3;
const LOG_CHARACTERS_SEARCHED = 65_536;

/** The last lines of a referee's log that say something about the solution. */
function lastLines(text: string, most: number): string[] {
  const lines = text
    .slice(-LOG_CHARACTERS_SEARCHED)
    .replace(TRACEBACK_FRAMES, "")
    .split("\n")
    .map((line) => line.trim());
  return lines.filter((line) => line !== "" && !STAND_INS_EXIT.test(line)).slice(-most);
}

/** Whether --accept-line or --reject-line turns an exit with 0 into a rejection. */
function rejectsByLine({ acceptLine, rejectLine }: ExitReading, printed: string): boolean {
  if ((acceptLine ?? rejectLine) === undefined) return false;
  const lines = printed.split("\n");
  const has = (start: string): boolean => lines.some((line) => line.trimStart().startsWith(start));
  return (acceptLine !== undefined && !has(acceptLine)) || [rejectLine ?? []].flat().some(has);
}

/** Reads a referee's ending. Throws a `JuryFault` if it is neither an acceptance nor a rejection. */
export function readDecision(
  { protocol, reading }: Pick<Jury, "protocol" | "reading">,
  role: Role,
  ending: Ending,
  files: TestFiles,
  test: Test,
): RefereeDecision {
  // If confinement blocked the referee, its rejection may have nothing to do with the solution.
  if (ending.wasRefusedTemp && ending.exitCode !== ACCEPT_CODES[protocol]) {
    throw juryFault(role, test, "was kept from /tmp by confinement (see --unconfined)", ending.stderr);
  }
  // A plain tester's stdout is its log. That of AtCoder's tester is the solution's output, which could fake a score.
  const hasLog = role === "tester" && protocol === "plain";
  const stdout = readEnd(hasLog ? files.output : files.checkerStdout) ?? "";
  const endOfLog = ending.stderr.trim() === "" ? lastLines(stdout, 1)[0] : undefined;
  const printed = [hasLog ? endOfLog : stdout, ending.stderr].filter(Boolean).join("\n");
  const { verdict, award, reason, notes, fault } = {
    testlib: () => readTestlib(ending),
    kattis: () => readKattis(ending, files),
    plain: () => readPlain(ending),
    atcoder: () => readAtCoder(ending, role, stdout, printed),
  }[protocol]();
  const crashed = ending.signal !== 0 || (ending.exitCode === 1 && UNCAUGHT_ERROR.test(ending.stderr));
  if (crashed || verdict === undefined || cutShort(ending)) {
    const why = cutShort(ending) ?? (crashed ? undefined : fault) ?? crashOf(ending);
    throw juryFault(role, test, `${why}`, `${reason ?? ""}\n${printed}`);
  }
  const lastWords = shortened([stdout, ending.stderr].flatMap((text) => lastLines(text, LAST_LINES)).join("\n"));
  if (verdict === "AC" && reading?.role === role && rejectsByLine(reading, `${stdout}\n${ending.stderr}`)) {
    return { verdict: "WA", message: lastWords || `the ${role} printed nothing`, role };
  }
  const defaultMessage = verdict === "AC" ? "accepted" : `the ${role} rejected it, and gave no reason`;
  return { verdict, message: shortened(reason ?? printed) || defaultMessage, role, award, notes, lastWords };
}
