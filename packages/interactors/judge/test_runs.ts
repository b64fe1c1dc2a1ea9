// Plays one test of a package or a folder of tests: runs its passes, and gives the result its score.
import { existsSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { digest, hashOf, stampOf } from "../cache/mod.ts";
import { juryFault, type RefereeDecision } from "./checker_protocols.ts";
import { peakOf, playPass, type Usage } from "./external_checker.ts";
import type { Game, Watcher } from "./game.ts";
import type { Jury, Test } from "./jury.ts";
import type { Program } from "./loaded.ts";
import { doubtAcceptance, findInputForm, type PlayProbe } from "./probe_referee.ts";
import { gameOf, type RunContext } from "./run_context.ts";
import { scoreDecision } from "./scoring.ts";
import { prepareTest } from "./test_files.ts";
import { hasStarted } from "./tester.ts";
import { Transcript } from "./transcript.ts";

/** The decision is kept apart from the game, because identical tests share a run but may be worth different points. */
type UnscoredRun = [decision: RefereeDecision, game: Game];

/** A Kattis validator asks for another pass by writing that pass's input to this file in its feedback folder. */
const NEXT_PASS_FILE = "nextpass.in";

async function runPasses(
  context: RunContext,
  jury: Jury,
  program: Program,
  test: Test,
  watcher?: Watcher,
): Promise<UnscoredRun> {
  const feedback = jury.tester || jury.interactor || jury.checker ? context.freshFolder("feedback") : "";
  const transcript = new Transcript(watcher?.line, true);
  let files = { ...(await prepareTest(context, jury, test)), output: join(context.folder, "output"), feedback };
  const inputBytes = test.seed === undefined ? undefined : statSync(files.input).size;
  let peakUsage: Usage | undefined;

  for (let passes = 1; ; passes++) {
    const [decision, ending] = await playPass({ context, jury, program, test, files, transcript, watcher });
    const { verdict, message } = decision;
    peakUsage = peakOf(ending, peakUsage);
    const nextInput = join(feedback, NEXT_PASS_FILE);
    const asksForMore = jury.protocol === "kattis" && feedback !== "" && existsSync(nextInput);
    if (asksForMore && (verdict === "WA" || (verdict === "AC" && passes === jury.passes))) {
      throw juryFault("referee", test, `asked for pass ${passes + 1}, which it may not`);
    }
    if (!asksForMore || verdict !== "AC") {
      const outcome = { verdict, message, ...transcript.conclude(), moves: transcript.programLines };
      return [decision, { ...gameOf(outcome, { ...ending, ...peakUsage }, program), inputBytes }];
    }
    files = { ...files, input: join(context.folder, "pass") };
    renameSync(nextInput, files.input);
    transcript.note("---");
  }
}

/** Runs a test, and probes a referee that the user named: how it takes its input, and whether it ever rejects. */
async function runWithProbes(
  context: RunContext,
  jury: Jury,
  program: Program,
  test: Test,
  watcher?: Watcher,
): Promise<UnscoredRun> {
  const play: PlayProbe = async (probedJury, probe, sample) => {
    const [decision] = await runPasses(context, probedJury, probe, sample);
    return decision;
  };
  const feedback = join(context.folder, "feedback");
  const inputForm = jury.tester && (await findInputForm(play, jury, test, () => hasStarted({ feedback }, 0)));
  const [decision, game] = await runPasses(context, { ...jury, inputForm }, program, test, watcher);
  const playInForm: PlayProbe = (probedJury, probe, sample) => play({ ...probedJury, inputForm }, probe, sample);
  return [await doubtAcceptance(playInForm, jury, test, decision), game];
}

const hashesByStamp = new Map<string, string>();

/** A digest that two tests share if a program and its referee would do the same on both. */
function identityOf({ name, input, answer, worth, ...rest }: Test): string {
  const contents = [input, answer].map((path) => {
    const stamp = path && stampOf(path);
    if (stamp && !hashesByStamp.has(stamp)) hashesByStamp.set(stamp, hashOf(path));
    return stamp && hashesByStamp.get(stamp);
  });
  return digest([contents, rest]);
}

/** A run with a longer dialogue than this is not remembered, as it would hold too much memory. */
const MAX_REMEMBERED_LINES = 100;
/** Packages link one test into many groups, so each context remembers the runs of its latest program by identity. */
const remembered = new WeakMap<RunContext, { program: Program; runs: Map<string, UnscoredRun> }>();

/** Throws a `JuryFault` if one of the jury's programs fails. */
export async function playTest(
  context: RunContext,
  jury: Jury,
  program: Program,
  test: Test,
  watcher?: Watcher,
): Promise<Game> {
  if (remembered.get(context)?.program !== program) remembered.set(context, { program, runs: new Map() });
  const runs = context.dedupeTests && jury.hasTwins && !watcher ? remembered.get(context)?.runs : undefined;
  const identity = runs ? identityOf(test) : "";
  const [decision, game] = runs?.get(identity) ?? (await runWithProbes(context, jury, program, test, watcher));
  if (game.dialogue.length <= MAX_REMEMBERED_LINES) runs?.set(identity, [decision, game]);
  return { ...game, ...scoreDecision(decision, test) };
}
