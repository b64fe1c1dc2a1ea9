// A referee as a program of its own, under another runner's protocol. Bundled for Node 12.16.
import { createHash } from "node:crypto";
import { closeSync, existsSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { count, InputError, isUtf16, parseChoice, printable, readStart, readText, writeFile } from "../files/mod.ts";
// Not the folder's mod.ts, whose other files need a newer Node.
import type { Game } from "../judge/game.ts";
import { Match } from "../judge/match.ts";
import { caseLine, createRandom, type Problem, parseCaseText } from "../problem/mod.ts";

/** How long to wait for trailing output, and for any output, under a runner that may keep the pipes open. */
type Timeouts = { readonly trailingMs?: number; readonly silenceMs?: number };
const TESTLIB_TIMEOUTS: Timeouts = { trailingMs: 500 };
const OJ_TIMEOUTS: Timeouts = { trailingMs: 500, silenceMs: 3000 };

/**
 * What an exported package's input files do not tell, by `inputKey`. `text` is the case, if that differs from the
 * input, and `reference` is the jury's number of moves (J), against which points are measured.
 */
export type PackagedTests = Record<string, { readonly text?: string; readonly reference?: number }>;

interface Call {
  readonly words: string[];
  readonly scored: boolean;
  /** testlib's runner calls it as an interactor, so it sends the input even if the problem is not interactive. */
  readonly isInteractor?: boolean;
  /** Only in an exported package. */
  readonly packaged?: PackagedTests;
}

/** Identifies a test by its input, whatever a judge has done to the white space. */
export function inputKey(input: string): string {
  return createHash("sha256").update(input.trim().replace(/\s+/g, " ")).digest("hex").slice(0, 16);
}

/** A test's input file: what the program reads, or the case if it reads none. */
export function inputOf(problem: Problem, gameCase: unknown): string {
  return problem.kind === "input-output"
    ? new Match(problem, gameCase).takeReplies()
    : `${problem.formatCase(gameCase)}\n`;
}

/** `reference` is null for a test that was added to a package by hand. Such a test is worth nothing. */
function readTest(
  problem: Problem,
  path: string,
  packaged?: PackagedTests,
): { gameCase: unknown; reference?: number | null } {
  const standard =
    problem.kind === "output-only" && !packaged ? Object.values(problem.standardCases(createRandom(1))) : [];
  // Where there is only one case and no input, the file is a placeholder that runners fill as they like.
  if (standard.length === 1) return { gameCase: standard[0] };
  const input = readText(path, 256);
  const { text = input, reference = packaged && null } = packaged?.[inputKey(input)] ?? {};
  return { gameCase: parseCaseText(problem, text), reference };
}

/** The number of bytes that is enough to see that an output is over the limit. */
const maxOutputBytes = ({ limits }: Problem): number => Math.floor((limits.outputMb ?? 1) * 2 ** 20) + 1;

/** Judges the whole output of a program that is not interactive. */
function check(match: Match, output: Buffer): Game {
  if (isUtf16(output)) return match.conclude({ verdict: "PE", message: "the output is in UTF-16" });
  match.feedAnswer(output.toString("latin1"));
  return match.conclude();
}

/** Plays on standard input and output, until the input ends or a timeout is over. */
async function converse(problem: Problem, gameCase: unknown, { trailingMs, silenceMs }: Timeouts): Promise<Game> {
  const match = new Match(problem, gameCase);
  const interactive = problem.kind === "interactive";
  let output = "";
  let closed = false;
  const timedOut = await new Promise<boolean>((resolve, reject) => {
    let timer: NodeJS.Timeout | undefined;
    const finish = (): void => resolve(false);
    function receive(bytes: string): void {
      clearTimeout(timer);
      if (interactive) match.feed(bytes);
      else output += bytes;
      const replies = match.takeReplies();
      // Closing the output lets a solution that reads to the end go on.
      const isLast = match.saidAll && !closed;
      closed = match.saidAll;
      if (replies !== "" || isLast) process.stdout.write(replies, () => isLast && closeSync(1));
      if (match.violation || output.length >= maxOutputBytes(problem)) finish();
      else if (interactive && match.complete && trailingMs) timer = setTimeout(finish, trailingMs);
      else if (silenceMs) timer = setTimeout(resolve, silenceMs, true);
    }
    process.stdout.on("error", () => {}); // A solution may stop reading; what it has written still counts.
    process.stdin.setEncoding("latin1").on("end", finish).on("error", finish);
    process.stdin.on("data", (bytes: string) => {
      try {
        receive(bytes);
      } catch (error) {
        reject(error);
      }
    });
    receive("");
  });
  if (!interactive) return check(match, Buffer.from(output, "latin1"));
  const outcome = match.conclude();
  // The program may have ended without a last newline; but if that token wants a reply, it may be waiting too.
  if (!timedOut || (outcome.verdict === "AC" && match.takeReplies() === "")) return outcome;
  return { ...outcome, verdict: "ILE", message: `no move for ${silenceMs} ms: a crash, or a missing flush` };
}

function describe(problem: Problem, { verdict, message, moves, score, scene }: Game): string {
  if (verdict === "AC") return problem.scoring ? printable(`${problem.scoring.name} ${score}`) : count(moves, "move");
  return printable([message, scene && problem.locate?.(scene)].filter(Boolean).join("; "));
}

/** An accepted game's score. A problem with points needs the jury's moves, from the package or the answer file. */
function scoreOf({ points }: Problem, outcome: Game, reference?: number | null, answer?: string): number | undefined {
  if (outcome.verdict !== "AC") return undefined;
  if (!points) return outcome.score;
  if (reference !== undefined) return reference === null ? 0 : points(outcome.moves, reference);
  const given = answer && existsSync(answer) ? readText(answer).trim() : "";
  return /^\d+$/.test(given) ? points(outcome.moves, Number(given)) : undefined;
}

const TESTLIB_EXIT = { AC: 0, WA: 1, PE: 2, FAIL: 3, POINTS: 7 } as const;
const KATTIS_EXIT = { AC: 42, WA: 43 } as const;

/** By exit code: how testlib's message begins, and the outcome in its XML report. */
const TESTLIB_RESULTS: Readonly<Record<number, [words: string, outcome: string]>> = {
  [TESTLIB_EXIT.AC]: ["ok", "accepted"],
  [TESTLIB_EXIT.WA]: ["wrong answer", "wrong-answer"],
  [TESTLIB_EXIT.PE]: ["wrong output format", "presentation-error"],
  [TESTLIB_EXIT.FAIL]: ["FAIL", "fail"],
  [TESTLIB_EXIT.POINTS]: ["points", "points"],
};

function reportToTestlib([, , , report, appes]: string[], exitCode: number, text: string, points?: number): number {
  const [words, outcome] = TESTLIB_RESULTS[exitCode];
  const [message, attribute] = points === undefined ? [text, ""] : [`${points} ${text}`, ` points = "${points}"`];
  const escaped = message.replace(/[&<>"]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
  const xml = `<?xml version="1.0" encoding="UTF-8"?><result outcome = "${outcome}"${attribute}>${escaped}</result>\n`;
  if (report !== undefined) writeFile(report, appes === undefined ? message : xml);
  writeSync(2, `${words} ${message}\n`);
  return exitCode;
}

async function testlib(problem: Problem, call: Call): Promise<number> {
  const isSetting = (word: string): boolean => word === "--testset" || word === "--group";
  const words = call.words.filter((word, index) => !isSetting(word) && !isSetting(call.words[index - 1]));
  const [input, output, answer] = words;
  const isChecker = problem.kind !== "interactive" && !call.isInteractor;
  const usage = isChecker ? "INPUT OUTPUT ANSWER [REPORT [-appes]]" : "INPUT TOUT [ANSWER [REPORT [-appes]]]";
  if (words.length < (isChecker ? 3 : 2) || words.length > 5 || !/^-appes$/i.test(words[4] ?? "-appes"))
    throw new InputError(`expected ${usage}`);
  try {
    const { gameCase, reference } = readTest(problem, input, call.packaged);
    if (isChecker && !existsSync(output))
      return reportToTestlib(words, TESTLIB_EXIT.PE, printable(`there is no output file "${output}"`));
    if (!isChecker) writeFile(output, "");
    const outcome = isChecker
      ? check(new Match(problem, gameCase), readStart(output, maxOutputBytes(problem)))
      : await converse(problem, gameCase, TESTLIB_TIMEOUTS);
    const score = call.scored ? scoreOf(problem, outcome, reference, answer) : undefined;
    // In a package, an interactor leaves the points in TOUT, for the checker to give.
    const leavesPoints = call.packaged && !isChecker;
    const points = leavesPoints ? undefined : score;
    if (!isChecker) writeFile(output, `${(leavesPoints ? score : outcome.score) ?? outcome.moves}\n`);
    const verdict = outcome.verdict === "AC" || outcome.verdict === "PE" ? outcome.verdict : "WA";
    const exitCode = TESTLIB_EXIT[points === undefined ? verdict : "POINTS"];
    return reportToTestlib(words, exitCode, describe(problem, outcome), points);
  } catch (error) {
    return reportToTestlib(words, TESTLIB_EXIT.FAIL, printable((error as Error).message));
  }
}

async function kattis(problem: Problem, call: Call): Promise<number> {
  const [input, answer, feedback] = call.words;
  if (feedback === undefined) throw new InputError("expected INPUT ANSWER FEEDBACK_DIR");
  const { gameCase, reference } = readTest(problem, input, call.packaged);
  const messageFile = join(feedback, "judgemessage.txt");
  writeFile(messageFile, "");
  const outcome = await converse(problem, gameCase, {});
  writeFile(messageFile, `${outcome.verdict}: ${describe(problem, outcome)}\n`);
  if (outcome.verdict !== "AC") return KATTIS_EXIT.WA;
  const score = scoreOf(problem, outcome, reference, answer) ?? problem.points?.(outcome.moves, outcome.moves);
  if (call.scored && score !== undefined) writeFile(join(feedback, "score.txt"), `${score}\n`);
  return KATTIS_EXIT.AC;
}

async function oj(problem: Problem, { words: [input, ...rest] }: Call): Promise<number> {
  if (rest.length > 0) throw new InputError("expected no argument, or a case file");
  // The clock is the seed, so that `while oj t/i ...` meets new cases; the case is printed for reruns.
  const gameCase = input ? readTest(problem, input).gameCase : problem.randomCase(createRandom(Date.now()), {});
  const outcome = await converse(problem, gameCase, OJ_TIMEOUTS);
  writeSync(2, `${outcome.verdict}: ${describe(problem, outcome)} (case: ${caseLine(problem, gameCase)})\n`);
  return outcome.verdict === "AC" ? 0 : 1;
}

/** Exits with the code that `run` gives. Every protocol takes testlib's FAIL for a fault of the judge. */
async function exitWith(run: () => Promise<number>, failure: number = TESTLIB_EXIT.FAIL): Promise<void> {
  try {
    process.exit(await run());
  } catch (error) {
    writeSync(2, `FAIL ${printable((error as Error).message)}\n`);
    process.exit(failure);
  }
}

/** The referee that `bundle` writes: its first argument names the protocol. */
export function runStandalone(problem: Problem, [first = "", ...rest]: string[]): Promise<void> {
  return exitWith(() => {
    const protocol = /^--protocol=(.*)/.exec(first)?.[1];
    if (protocol === undefined) throw new InputError("the first argument must be --protocol=testlib|kattis|oj");
    const words = rest.filter((word) => word !== "--no-score" && word !== "--interactor");
    const call = { words, scored: !rest.includes("--no-score"), isInteractor: rest.includes("--interactor") };
    return { testlib, kattis, oj }[parseChoice(protocol, "protocol", ["testlib", "kattis", "oj"])](problem, call);
  });
}

/**
 * A package's referee. Converters of packages change the protocol and keep the source, so it finds out how it is
 * called: only under Kattis's protocol is the third argument a folder.
 */
export function runInPackage(
  problem: Problem,
  packaged: PackagedTests,
  scored: boolean,
  words: string[],
): Promise<void> {
  const protocol = words[2] && existsSync(`${words[2]}/.`) ? kattis : testlib;
  return exitWith(() => protocol(problem, { words, scored, packaged }));
}

/** A package's input validator, which takes only the very bytes that an export would write for the case. */
export function runValidator(
  problem: Problem,
  packaged: PackagedTests,
  [valid, invalid]: [number, number],
): Promise<void> {
  return exitWith(async () => {
    const bytes = readFileSync(0);
    const gameCase = parseCaseText(problem, packaged[inputKey(`${bytes}`)]?.text ?? `${bytes}`);
    if (bytes.equals(Buffer.from(inputOf(problem, gameCase)))) return valid;
    throw new InputError("the test has extra words, or untidy numbers, spaces or line ends");
  }, invalid);
}
