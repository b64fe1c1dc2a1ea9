// How a checker, an interactor or a tester is called under each protocol, and what its ending means.
import { closeSync, fstatSync, openSync } from "node:fs";
import { join } from "node:path";
import { fromBytes, InputError, isFile, onFile, quoted } from "../files/mod.ts";
import type { Ending } from "../sandbox/mod.ts";
import { bytesAt } from "./excerpt.ts";
import type { Game } from "./game.ts";
import type { ExitReading, Jury, Protocol, Role, Test } from "./jury.ts";
import { crashOf } from "./limits.ts";

export interface TestFiles {
  readonly input: string;
  readonly answer: string;
  /** The program's, or what a testlib interactor writes for the checker. */
  readonly output: string;
  readonly feedback: string;
  /** What a checker wrote on its stdout. */
  readonly said?: string;
}

/** What a referee gave for a test, as it wrote it. */
interface Award {
  /** testlib's `quitp` and `_pc`, Kattis's score_multiplier.txt, or a plain score. */
  readonly kind: "points" | "percent" | "multiplier" | "score";
  readonly text: string;
}

/** What a referee said, whatever the test is worth. */
export interface RefereeDecision extends Pick<Game, "verdict" | "message" | "notes"> {
  readonly role?: Role;
  readonly award?: Award;
  /** The end of what it printed. */
  readonly lastWords?: string;
}

/** A program or a setting of the jury has failed, which says nothing about the solution. */
export class JuryFault extends InputError {}

const [KATTIS_ACCEPTS, KATTIS_REJECTS] = [42, 43];

export const ACCEPT_CODES: Readonly<Record<Protocol, number>> = {
  testlib: 0,
  kattis: KATTIS_ACCEPTS,
  plain: 0,
  atcoder: 0,
};

export const TESTLIB_POINTS = 7;

/** The specification's limit on what a validator writes. */
const MAX_SAID = 8 << 20;

export function refereeArguments(protocol: Protocol, role: Role, files: TestFiles, test: Test): string[] {
  const { input, output, answer, feedback } = files;
  const usual = {
    testlib: [input, output, answer],
    kattis: [input, answer, `${feedback}/`],
    plain: [],
    atcoder: [input, output],
  };
  return [...usual[protocol], ...(test.refereeWords ?? []), ...((role === "checker" && test.checkerWords) || [])];
}

export function juryFault(role: string, test: Pick<Test, "name">, reason: string, said: string = ""): JuryFault {
  const lines = said.split(/\r?\n/).filter((line) => line.trim() !== "");
  const whose = "a fault of the judge, not of the solution";
  const last = lines.slice(-20).map((line) => `\n  ${line.slice(0, 500)}`);
  return new JuryFault(`the ${role} ${reason} on ${test.name}: ${whose}${last.join("")}`);
}

/** Why a run of one of the jury's programs was cut short, if it was. */
export function cutShort({ cause }: Ending): string | undefined {
  const reasons = {
    output: "wrote too much",
    folder: "wrote too much",
    memory: "took too much memory",
    processes: "started too many processes and threads",
    disk: "could not use its files",
    unconfined: "could not be confined (see --unconfined)",
  };
  return cause === "exit" ? undefined : (reasons[cause as "disk"] ?? "did not finish in time (see --referee-limit)");
}

/** Runtimes exit with 1 on an uncaught error, as testlib does on WA. Bare tools reject by `assert` and on a missing line. */
const UNCAUGHT =
  /^Traceback \(most recent call last\):$(?![\s\S]*^(AssertionError|EOFError))|^Exception in thread "|^Node\.js v\d/m;
const RUST_PANIC = 101;

/** The end of a file that a referee may have written. */
function endOf(path: string | undefined): string | undefined {
  if (path === undefined || !isFile(path)) return undefined;
  const file = onFile("read", path, () => openSync(path, "r"));
  try {
    const { size } = fstatSync(file);
    return fromBytes(bytesAt(file, Math.max(0, size - MAX_SAID), Math.min(size, MAX_SAID))).trim();
  } finally {
    closeSync(file);
  }
}

/** A reason comes first or last, with a log after or before it. */
function shortened(text: string): string {
  const lines = text.trim().split(/\r?\n/);
  const kept = lines.length > 8 ? [...lines.slice(0, 2), "...", ...lines.slice(-5)] : lines;
  return kept.map((line) => (line.length > 400 ? `${line.slice(0, 200)}...${line.slice(-200)}` : line)).join("\n");
}

const lastMatch = (text: string, pattern: RegExp): string | undefined => [...text.matchAll(pattern)].at(-1)?.[1];

/** Without a verdict, the referee has failed. */
interface Reading {
  readonly verdict?: Game["verdict"];
  readonly award?: Award;
  readonly reason?: string;
  readonly notes?: string;
  readonly fault?: string;
}

function readTestlib({ exitCode, stderr }: Ending): Reading {
  // The exit code of _pc(n) is n, or 50 + n for TESTSYS, so only the message tells it from the others.
  const percent = lastMatch(stderr, /partially correct \((\d+)\)/g);
  if (percent !== undefined && [0, 50].some((base) => (base + Number(percent)) % 256 === exitCode))
    return { verdict: "AC", award: { kind: "percent", text: percent } };
  if (exitCode === KATTIS_ACCEPTS || exitCode === KATTIS_REJECTS)
    return { fault: `exited with code ${exitCode}, as one that needs --protocol kattis does,` };
  if (exitCode !== TESTLIB_POINTS)
    return { verdict: ({ 0: "AC", 1: "WA", 2: "PE", 4: "PE", 8: "PE" } as const)[exitCode] };
  // Debugging output may come first, even without its newline. Other libraries print the number alone.
  const text = [/^points ([-+.\d]\S*)/gm, /^.*?points ([-+.\d]\S*)/gm, /^([-+.\d]\S*)/gm]
    .map((pattern) => lastMatch(stderr, pattern))
    .find(Boolean);
  return { verdict: "AC", award: { kind: "points", text: text?.replace(/[,;:]$/, "") ?? "" } };
}

function readKattis({ exitCode }: Ending, { feedback }: TestFiles): Reading {
  const [notes, forTeam, score, multiplier] = ["judgemessage", "teammessage", "score", "score_multiplier"].map((name) =>
    endOf(join(feedback, `${name}.txt`)),
  );
  const said = { notes, reason: notes || forTeam };
  const verdict = ({ [KATTIS_ACCEPTS]: "AC", [KATTIS_REJECTS]: "WA" } as const)[exitCode];
  if (verdict === undefined) return { ...said, fault: exitCode === 0 ? "exited with code 0, not 42 or 43" : undefined };
  // The format forbids a score beside a rejection, but many validators write 0 there, which changes nothing.
  if (verdict === "WA" && [score, multiplier].every((text) => Number(text ?? 0) === 0)) return { ...said, verdict };
  if (score !== undefined && multiplier !== undefined) return { ...said, fault: "gave a score that it must not" };
  const [kind, text] = score === undefined ? (["multiplier", multiplier] as const) : (["score", score] as const);
  return { ...said, verdict, award: text === undefined ? undefined : { kind, text } };
}

function readPlain({ exitCode }: Ending): Reading {
  return { verdict: exitCode === 0 ? "AC" : exitCode < 126 ? "WA" : undefined };
}

function readAtCoder(ending: Ending, role: Role, stdout: string, printed: string): Reading {
  // Not "^" and "$": a carriage return in a line that is quoted from the solution would pass for a line's end.
  const line = /(?<![^\n])[ \t]*Score[ \t]*=[ \t]*(-?\d+(?:\.\d+)?)[ \t\r]*(?![^\n])/g;
  // The first contests' `vis` end their output with the number alone.
  const bare = role === "checker" ? /(?<![^\n])-?\d+(?:\.\d+)?$/.exec(stdout)?.[0] : undefined;
  const labelled = lastMatch(printed, line);
  const text = labelled ?? bare;
  const { exitCode } = ending;
  if (exitCode === RUST_PANIC || readPlain(ending).verdict === undefined) return {};
  if (exitCode === 0 && text !== undefined && Number(text) !== 0)
    return { verdict: "AC", award: { kind: "score", text } };
  if (role !== "tester" && Number(text) !== 0) return { fault: crashOf(ending) ?? 'printed no "Score = N"' };
  const unscored = `the ${role} printed no "Score = N"; one that gives no scores needs --protocol plain`;
  const otherwise = text === undefined ? unscored : `Score = ${text}`;
  const said =
    labelled === undefined && bare ? stdout.slice(0, -bare.length) + ending.stderr : printed.replace(line, "");
  return { verdict: "WA", reason: said.trim() || (crashOf(ending) ? "" : otherwise) };
}

/** ICPC's testing tools end with this line, whatever happened. It is about the stand-in, not about the solution. */
const STAND_INS_EXIT = /^(Program )?exit code: -?\d+$/i;
/** The indented lines between a Python traceback's heading and its error. */
const TRACEBACK_FRAMES = /(?<=^Traceback \(most recent call last\):\n)( .*\n)+/gm;
const LAST_LINES = 3;

function lastLines(text: string, most: number): string[] {
  const lines = text
    .slice(-(1 << 16))
    .replace(TRACEBACK_FRAMES, "")
    .split("\n")
    .map((line) => line.trim());
  return lines.filter((line) => line !== "" && !STAND_INS_EXIT.test(line)).slice(-most);
}

/** Whether the user's rule makes a rejection of an exit with 0. */
function rejectsByLine({ acceptLine, rejectLine }: ExitReading, printed: string): boolean {
  if ((acceptLine ?? rejectLine) === undefined) return false;
  const lines = printed.split("\n");
  const has = (start: string): boolean => lines.some((line) => line.trimStart().startsWith(start));
  return (acceptLine !== undefined && !has(acceptLine)) || (rejectLine !== undefined && has(rejectLine));
}

/** Reads a referee's ending. Throws a `JuryFault` if it is neither an acceptance nor a rejection. */
export function readDecision(
  { protocol, reading }: Pick<Jury, "protocol" | "reading">,
  role: Role,
  ending: Ending,
  files: TestFiles,
  test: Test,
): RefereeDecision {
  // A referee that confinement has hindered decides nothing.
  if (ending.wasRefusedTemp && ending.exitCode !== ACCEPT_CODES[protocol])
    throw juryFault(role, test, "was kept from /tmp by confinement (see --unconfined)", ending.stderr);
  // AtCoder's tester prints the solution's words, which must give no score. Any other prints a log of its own.
  const hasLog = role === "tester" && protocol === "plain";
  const stdout = endOf(hasLog ? files.output : files.said) ?? "";
  const endOfLog = ending.stderr.trim() === "" ? lastLines(stdout, 1)[0] : undefined;
  const printed = [hasLog ? endOfLog : stdout, ending.stderr].filter(Boolean).join("\n");
  const { verdict, award, reason, notes, fault } = {
    testlib: () => readTestlib(ending),
    kattis: () => readKattis(ending, files),
    plain: () => readPlain(ending),
    atcoder: () => readAtCoder(ending, role, stdout, printed),
  }[protocol]();
  const crashed = ending.signal !== 0 || (ending.exitCode === 1 && UNCAUGHT.test(ending.stderr));
  if (crashed || verdict === undefined || cutShort(ending)) {
    const why = cutShort(ending) ?? (crashed ? undefined : fault) ?? crashOf(ending);
    throw juryFault(role, test, `${why}`, `${reason ?? ""}\n${printed}`);
  }
  const lastWords = shortened([stdout, ending.stderr].flatMap((text) => lastLines(text, LAST_LINES)).join("\n"));
  if (verdict === "AC" && reading?.role === role && rejectsByLine(reading, `${stdout}\n${ending.stderr}`))
    return { verdict: "WA", message: lastWords || `the ${role} printed nothing`, role };
  const silent = verdict === "AC" ? "accepted" : `the ${role} rejected it, and gave no reason`;
  return { verdict, message: shortened(reason ?? printed) || silent, role, award, notes, lastWords };
}

/** What a decision, or any other ruling, earns on a test. Throws a `JuryFault` if its score is missing or forbidden. */
export function scored(
  { role, award, lastWords, ...ruling }: RefereeDecision,
  test: Test,
): Pick<Game, "verdict" | "message" | "score" | "share" | "notes"> {
  const fault = (reason: string): JuryFault => juryFault(role ?? "referee", test, reason, role && ruling.message);
  const { usual, most, unit = 1, given } = test.worth ?? {};
  if (award === undefined || given === "ignored") {
    if (ruling.verdict !== "AC") return ruling;
    if (test.worth && !given && usual === undefined) throw fault("gave no score");
    return { ...ruling, score: usual };
  }
  if (given === "forbidden") throw fault("gave a score to a test that takes none");
  if (ruling.verdict !== "AC") throw fault("gave a score that it must not");

  const { kind, text } = award;
  const value = /^0[box]|^$/i.test(text) ? Number.NaN : Number(text);
  if (kind === "percent" && !test.worth) return { ...ruling, verdict: value === 100 ? "AC" : "WA" };
  const score = {
    score: value,
    points: value * unit,
    percent: (value * (usual ?? 100)) / 100,
    multiplier: value * (most ?? Number.NaN),
  }[kind];
  // A test that is worth nothing still counts for its group, if the points are percentages.
  const inPercent = kind === "percent" || unit === 0;
  const share = inPercent ? value / 100 : score / (usual ?? Number.NaN);
  const isOutside =
    most === undefined ? inPercent && usual !== undefined && share > 1 : score < 0 || score > most * (1 + 1e-9);
  if (!Number.isFinite(score) || isOutside) throw fault(`gave the impossible score ${quoted(text.slice(0, 40))}`);
  if (kind === "score" || kind === "multiplier") return { ...ruling, score };
  if (value === 0) return { ...ruling, verdict: "WA" };
  return { ...ruling, score, ...(share < 1 - 1e-9 && { share }) };
}
