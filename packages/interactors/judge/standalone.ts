// A referee as a program of its own, under another runner's conventions. Bundled for Node 12.16.
import { closeSync, existsSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { count, InputError, isUtf16, onFile, parseChoice, printable, readStart, readText } from "../files/mod.ts";
import type { Problem } from "../problem/mod.ts";
import { caseLine, createRandom, parseCaseText } from "../problem/mod.ts";
import type { Outcome, Ruling } from "./game.ts";
import { Match, outputBytes } from "./match.ts";

/** How long to look for trailing output under a runner that may keep the pipe open after the game. */
const TRAILING_MS = 500;
/** oj keeps both pipes open, so that only silence shows that the solution has ended. */
const OJ_SILENCE_MS = 3000;

/** The arguments after the protocol's. */
interface Call {
  readonly words: string[];
  /** False under --no-score. */
  readonly scored: boolean;
  /** True under --interactor: testlib's runner expects the input to be sent. */
  readonly sends: boolean;
}

/** Plays on standard input and output, until the end of the input or of a wait that is given. */
function converse(problem: Problem, gameCase: unknown, trailingMs?: number, silenceMs?: number): Promise<Outcome> {
  const match = new Match(problem, gameCase);
  return new Promise((resolve, reject) => {
    let timer: NodeJS.Timeout | undefined;
    let closed = false;
    const step = (action: () => void): void => {
      try {
        clearTimeout(timer);
        action();
      } catch (error) {
        reject(error);
      }
    };
    const finish = (): void => step(() => resolve(match.conclude()));

    /** The program may have ended without a last newline; but if that token wants a reply, it may be waiting too. */
    function giveUp(): void {
      const outcome = match.conclude();
      const ended = problem.kind !== "interactive" || (outcome.verdict === "AC" && match.takeReplies() === "");
      const silent: Ruling = { verdict: "ILE", message: `no move for ${silenceMs} ms: a crash, or a missing flush` };
      resolve(ended ? outcome : { ...outcome, ...silent });
    }

    function reply(): void {
      const replies = match.takeReplies();
      // Closing the output lets a solution that reads to the end go on.
      const last = match.saidAll && !closed;
      closed = match.saidAll;
      if (replies !== "" || last) process.stdout.write(replies, () => last && closeSync(1));
      if (match.violation) finish();
      else if (match.complete && trailingMs) timer = setTimeout(finish, trailingMs);
      else if (silenceMs) timer = setTimeout(step, silenceMs, giveUp);
    }

    process.stdout.on("error", () => {}); // A solution may stop reading; what it has written still counts.
    process.stdin.setEncoding("latin1");
    process.stdin.on("data", (bytes: string) =>
      step(() => {
        match.feed(bytes);
        reply();
      }),
    );
    process.stdin.on("end", finish).on("error", finish);
    reply();
  });
}

/** Judges a finished output. */
function check(problem: Problem, gameCase: unknown, path: string): Outcome {
  const match = new Match(problem, gameCase);
  if (!existsSync(path)) return match.conclude({ verdict: "PE", message: `there is no output file "${path}"` });
  const bytes = readStart(path, outputBytes(problem.limits) + 1);
  if (isUtf16(bytes)) return match.conclude({ verdict: "PE", message: "the output is in UTF-16" });
  match.feed(bytes.toString("latin1"));
  return match.conclude();
}

function describe(problem: Problem, { verdict, message, moves, score, scene }: Outcome): string {
  if (verdict === "AC") return problem.scoring ? printable(`${problem.scoring.name} ${score}`) : count(moves, "move");
  return printable([message, scene && problem.locate?.(scene)].filter(Boolean).join("; "));
}

function write(path: string, text: string): void {
  onFile("write", path, () => writeFileSync(path, text));
}

function readCase(problem: Problem, path: string): unknown {
  const standard = problem.kind === "output-only" ? Object.values(problem.standardCases(createRandom(1))) : [];
  // Where there is only one case and no input, the file is a placeholder that runners fill as they like.
  return standard.length === 1 ? standard[0] : parseCaseText(problem, readText(path, 256));
}

/** An accepted game's points, if the answer file or `otherwise` has the reference's moves; or else its score. */
function scoreOf(problem: Problem, outcome: Outcome, answer?: string, otherwise?: number): number | undefined {
  if (outcome.verdict !== "AC") return undefined;
  if (!problem.points) return outcome.score;
  const given = answer !== undefined && existsSync(answer) ? /^\d+$/.exec(readText(answer).trim())?.[0] : undefined;
  const referenceMoves = given === undefined ? otherwise : Number(given);
  return referenceMoves === undefined ? undefined : problem.points(outcome.moves, referenceMoves);
}

const TESTLIB_RESULTS: Readonly<Record<number, [words: string, outcome: string]>> = {
  0: ["ok", "accepted"],
  1: ["wrong answer", "wrong-answer"],
  2: ["wrong output format", "presentation-error"],
  3: ["FAIL", "fail"],
  7: ["points", "points"],
};

function reportToTestlib([, , , report, appes]: string[], exitCode: number, text: string, points?: number): number {
  const [words, outcome] = TESTLIB_RESULTS[exitCode];
  const [message, attribute] = points === undefined ? [text, ""] : [`${points} ${text}`, ` points = "${points}"`];
  const escaped = message.replace(/[&<>"]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
  const xml = `<?xml version="1.0" encoding="UTF-8"?><result outcome = "${outcome}"${attribute}>${escaped}</result>\n`;
  if (report !== undefined) write(report, appes === undefined ? message : xml);
  writeSync(2, `${words} ${message}\n`);
  return exitCode;
}

async function testlib(problem: Problem, { words: all, scored, sends }: Call): Promise<number> {
  const words = all.filter((word, index) => ![word, all[index - 1]].some((flag) => /^--(testset|group)$/.test(flag)));
  const checker = problem.kind !== "interactive" && !sends;
  if (words.length < (checker ? 3 : 2) || words.length > 5 || !/^-appes$/i.test(words[4] ?? "-appes")) {
    throw new InputError(
      `expected ${checker ? "INPUT OUTPUT ANSWER [REPORT [-appes]]" : "INPUT TOUT [ANSWER [REPORT [-appes]]]"}`,
    );
  }
  try {
    const gameCase = readCase(problem, words[0]);
    if (!checker) write(words[1], "");
    const outcome = checker ? check(problem, gameCase, words[1]) : await converse(problem, gameCase, TRAILING_MS);
    if (!checker) write(words[1], `${outcome.score ?? outcome.moves}\n`);
    const points = scored ? scoreOf(problem, outcome, words[2]) : undefined;
    const exitCode = points === undefined ? ({ AC: 0, PE: 2 }[outcome.verdict as string] ?? 1) : 7;
    return reportToTestlib(words, exitCode, describe(problem, outcome), points);
  } catch (error) {
    return reportToTestlib(words, 3, printable((error as Error).message));
  }
}

async function kattis(problem: Problem, { words: [input, answer, feedback], scored }: Call): Promise<number> {
  if (feedback === undefined) throw new InputError("expected INPUT ANSWER FEEDBACK_DIR");
  const gameCase = readCase(problem, input);
  const messageFile = join(feedback, "judgemessage.txt");
  write(messageFile, "");
  const outcome = await converse(problem, gameCase);
  write(messageFile, `${outcome.verdict}: ${describe(problem, outcome)}\n`);
  const score = scored ? scoreOf(problem, outcome, answer, outcome.moves) : undefined;
  if (score !== undefined) write(join(feedback, "score.txt"), `${score}\n`);
  return outcome.verdict === "AC" ? 42 : 43;
}

async function oj(problem: Problem, { words: [input, ...rest] }: Call): Promise<number> {
  if (rest.length > 0) throw new InputError("expected no argument, or a case file");
  // The clock is the seed, so that `while oj t/i ...` meets new cases; the case is printed for reruns.
  const gameCase = input ? readCase(problem, input) : problem.randomCase(createRandom(Date.now()), {});
  const outcome = await converse(problem, gameCase, TRAILING_MS, OJ_SILENCE_MS);
  writeSync(2, `${outcome.verdict}: ${describe(problem, outcome)} (case: ${caseLine(problem, gameCase)})\n`);
  return outcome.verdict === "AC" ? 0 : 1;
}

const CONVENTIONS = { testlib, kattis, oj };

/** Exits 3, which every convention reads as the judge's fault, on wrong usage. */
export async function runStandalone(problem: Problem, [first = "", ...rest]: string[]): Promise<void> {
  try {
    const names = Object.keys(CONVENTIONS) as (keyof typeof CONVENTIONS)[];
    const protocol = /^--protocol=(.*)/.exec(first)?.[1];
    if (protocol === undefined) throw new InputError(`the first argument must be --protocol=${names.join("|")}`);
    const words = rest.filter((word) => word !== "--no-score" && word !== "--interactor");
    const call = { words, scored: !rest.includes("--no-score"), sends: rest.includes("--interactor") };
    process.exit(await CONVENTIONS[parseChoice(protocol, "protocol", names)](problem, call));
  } catch (error) {
    writeSync(2, `FAIL ${printable((error as Error).message)}\n`);
    process.exit(3);
  }
}
