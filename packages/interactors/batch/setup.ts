// Decides everything about a run before its first game.
import { availableParallelism } from "node:os";
import { digest } from "../cache/mod.ts";
import { count, InputError, isFolder, parseChoice, quoted, withSlashes } from "../files/mod.ts";
import { type LoadedProblem, OURS, type ProblemCases, type ProblemRules, type Solution } from "../judge/mod.ts";
import type { Saving } from "../options/mod.ts";
import { type CaseOptions, caseLine } from "../problem/mod.ts";
import type { RunStamp } from "../results/mod.ts";
import { outputPaths, RESULTS_VERSION } from "../results/mod.ts";
import { inNaturalOrder, treeOf } from "../toolchain/mod.ts";
import type { BatchOptions, Shard } from "./options.ts";
import { UNSHARDED } from "./shard.ts";
import { buildSolutions, type SolutionList, type SolutionSource } from "./solutions.ts";

const RANDOM_GAMES = 100;
const MAX_CASE_FILES = 1e6;
const MAX_SUBFOLDER_LENGTH = 100;
const DIGEST_LENGTH = 12;

type NamedCases = readonly (readonly [name: string, gameCase: unknown])[];

/** A run's settings. They are plain data, because each worker gets a copy. */
export interface Setup extends Saving, Pick<BatchOptions, "out" | "untilFail"> {
  readonly stamp: RunStamp;
  readonly solutions: readonly (Solution & SolutionSource)[];
  /** The solution whose moves the points are measured against. */
  readonly reference: Solution | undefined;
  /** The cases by game, unless they are drawn with `caseOptions`. */
  readonly listed: NamedCases | undefined;
  readonly caseOptions: CaseOptions;
  readonly shard: Shard;
  readonly jobs: number;
  /** By slot, where its outputs and its stderr go inside their folders. */
  readonly subfolders: readonly string[];
}

function listCases(problem: ProblemCases, place: string, seed: number): NamedCases {
  if (place === "standard") return [...problem.cases(seed)];
  if (!isFolder(place)) throw new InputError(`--cases must be "standard" or a folder, got ${quoted(place)}`);
  const named = [...treeOf(place, MAX_CASE_FILES).keys()].map((name) => ({ name: withSlashes(name) }));
  const files = inNaturalOrder(named).map(({ name }) => name);
  const inputs = files.filter((name) => /\.in$/i.test(name));
  return (inputs.length > 0 ? inputs : files).map((name) => [
    name,
    problem.readCase(`${place.replace(/\/$/, "")}/${name}`),
  ]);
}

/** Lists the cases, unless they are drawn. A test that cannot be checked is left out, as it ranks nobody. */
function chooseCases(
  problem: ProblemRules & ProblemCases,
  { cases = {}, games, seed = 1 }: BatchOptions,
  warnings: string[],
): Pick<Setup, "listed" | "caseOptions"> {
  const caseOptions = typeof cases === "string" ? {} : cases;
  for (const name of Object.keys(caseOptions))
    parseChoice(name, `option of ${problem.name}`, Object.keys(problem.options ?? {}));
  if (typeof cases !== "string" && problem.drawCase) {
    // A wrong value is refused here, before any worker starts.
    problem.drawCase(seed, 0, caseOptions);
    return { listed: undefined, caseOptions };
  }
  const place = typeof cases === "string" ? cases : "standard";
  const all = listCases(problem, place, seed);
  const listed = all.filter(([, gameCase]) => problem.isChecked?.(gameCase) ?? true);
  const unchecked = all.filter(([, gameCase]) => problem.isChecked?.(gameCase) === false).map(([name]) => name);
  const { noun } = problem;
  const where = place === "standard" ? `${problem.name} has` : `${quoted(place)} holds`;
  if (all.length === 0) throw new InputError(`${where} no ${noun}s`);
  if (listed.length === 0)
    throw new InputError(`${where} no test with an answer; add some, or --reference or --checker`);
  if (unchecked.length > 0)
    warnings.push(`not checked, for want of an answer, and so left out: ${unchecked.join(", ")}`);
  if (games !== undefined && games > listed.length)
    throw new InputError(`--games is ${games}, but ${where} only ${count(listed.length, noun)}`);
  return { listed, caseOptions };
}

function shortDigest(parts: unknown[]): string {
  return digest(parts).slice(0, DIGEST_LENGTH);
}

/** A digest of what must stay the same for the records of two runs to be mixed. */
function settingDigest(
  problem: ProblemRules & ProblemCases,
  problemFingerprint: string,
  seed: number,
  { reference, listed, caseOptions }: Pick<Setup, "reference" | "listed" | "caseOptions">,
): string {
  const sortedOptions = [caseOptions, problem.limits].map((values) => Object.entries(values).sort());
  const caseLines = listed?.map(([name, gameCase]) => [name, caseLine(problem, gameCase)]);
  return shortDigest([problemFingerprint, reference?.fingerprint, seed, sortedOptions, caseLines]);
}

/** A lone solution needs no subfolder. Names that differ only in punctuation or letter case get their slot's number. */
function subfoldersOf(solutions: readonly Solution[]): string[] {
  if (solutions.filter(({ kind }) => kind !== "stored").length < 2) return solutions.map(() => "");
  const names = solutions.map(({ name }) => name.replace(/[^\p{L}\d_#.-]+|^\.+/gu, "_").slice(-MAX_SUBFOLDER_LENGTH));
  const folded = names.map((name) => name.toLowerCase());
  return names.map((name, slot) => (folded.indexOf(folded[slot]) < slot ? `${name}@${slot + 1}` : name));
}

export async function prepare(
  problem: LoadedProblem,
  solutionList: SolutionList,
  options: BatchOptions,
  warnings: string[],
): Promise<Setup> {
  const { seed = 1, shard = UNSHARDED, out, untilFail } = options;
  const jobs = options.jobs ?? availableParallelism();
  if (options.resume && out === undefined) throw new InputError("--resume needs the results file as --out");
  const { listed, caseOptions } = chooseCases(problem, options, warnings);
  const solutions = await buildSolutions(problem, solutionList, jobs);
  const reference = problem.points && (await problem.builtIns[OURS]());
  const storedGames = solutions.flatMap((one) => (one.kind === "stored" ? [one.games] : []));
  const games = options.games ?? listed?.length ?? (storedGames.length > 0 ? Math.min(...storedGames) : RANDOM_GAMES);

  const caseSetup = { reference, listed, caseOptions };
  // A fingerprint may cost a reading of every test, and only a file is ever resumed, merged or compared with.
  const problemFingerprint = out === undefined && storedGames.length === 0 ? problem.name : problem.fingerprint();
  const setting = settingDigest(problem, problemFingerprint, seed, caseSetup);
  const stamp: RunStamp = {
    version: RESULTS_VERSION,
    run: shortDigest([setting, games, solutions.map(({ name, fingerprint }) => [name, fingerprint])]),
    setting,
    problem: problem.name,
    seed: options.firstSeed ?? seed,
    games,
    solutions: solutions.length,
    scoring: problem.scoring && { name: problem.scoring.name, better: problem.scoring.better },
    moveless: problem.kind === "input-output" || undefined,
    tests: problem.noun === "test" || undefined,
  };
  const { save = "none", saveDir, interaction, saveStderr, saveOutputs, force } = options;
  const saving = { save, saveDir, interaction, saveStderr, saveOutputs, force };
  const subfolders = subfoldersOf(solutions);
  if (saveOutputs !== undefined && listed) {
    // A file that is in the way is better refused now than in the middle of the run.
    const caseRuns = listed.slice(0, games).map(([name, gameCase]) => ({ name, gameCase }));
    for (const subfolder of new Set(subfolders)) outputPaths(problem, caseRuns, saving, subfolder);
  }
  return { ...caseSetup, ...saving, stamp, solutions, shard, jobs, out, untilFail, subfolders };
}
