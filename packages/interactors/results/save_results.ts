// Saves a game, its stderr and its output in the user's folders.
import { copyFileSync, existsSync, statSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { digest, hashOf } from "../cache/mod.ts";
import { expectFreeOutputs, InputError, isFile, makeFolder, onFile, readText, replaceFile } from "../files/mod.ts";
import type {
  CaseResult,
  CaseRun,
  Game,
  LoadedProblem,
  ProblemCases,
  ProblemOrigin,
  ProblemRules,
  RunOptions,
} from "../judge/mod.ts";
import type { Saving } from "../options/mod.ts";
import { copyOurs } from "./own_files.ts";
import { shortenList, wasWritten } from "./ownership.ts";
import { type SavedGame, toSavedGame } from "./saved_game.ts";

/** Fills in the defaults. A failed game is saved unasked. A failed test is not, as its report says all there is. */
export function usualSaving<Given extends Saving>(
  { noun, saveDir = "games" }: Pick<ProblemRules & ProblemOrigin, "noun" | "saveDir">,
  given: Given,
): Given {
  const isAsked = noun === "case" || given.saveDir !== undefined || given.interaction;
  return { ...given, save: given.save ?? (isAsked ? "failed" : "none"), saveDir: given.saveDir ?? saveDir };
}

export function shouldSave(save: Saving["save"], { verdict }: Pick<Game, "verdict">): boolean {
  return save === "all" || (save === "failed" && !["AC", "NC", "CE"].includes(verdict));
}

export function streamsKept({ saveStderr, saveOutputs }: Saving): RunOptions["keptStreams"] {
  return [...(saveStderr ? (["stderr"] as const) : []), ...(saveOutputs === undefined ? [] : (["output"] as const))];
}

/** The first of NAME.EXT, NAME-2.EXT and so on that is free, or that holds the same already. */
function unusedPath(path: string, holdsSame: (taken: string) => boolean): string {
  for (let number = 1; ; number++) {
    const next = number === 1 ? path : `${path.slice(0, -extname(path).length)}-${number}${extname(path)}`;
    if (!existsSync(next) || (isFile(next) && holdsSame(next))) return next;
  }
}

const plainName = (text: string): string => text.replace(/[^\p{L}\d_-]+/gu, "_");

const MAX_NAME_LENGTH = 90;
const DIGEST_LENGTH = 10;

/** The path of a game's files, without an ending. */
function stemOf(game: SavedGame, label: string, { saveDir = "games" }: Saving, subfolder: string = ""): string {
  const words = plainName(`${game.problem}-${label}`).slice(0, MAX_NAME_LENGTH);
  return join(saveDir, subfolder, `${words}-${game.verdict}-${digest([game]).slice(0, DIGEST_LENGTH)}`);
}

function writeNew(path: string, text: string): string {
  const free = unusedPath(
    path,
    (taken) => statSync(taken).size === Buffer.byteLength(text) && readText(taken, 1024) === text,
  );
  if (!existsSync(free)) replaceFile(free, text);
  return free;
}

function copyTo(from: string, path: string): void {
  onFile("write", path, () => {
    makeFolder(dirname(path));
    copyFileSync(from, path);
  });
}

/** Returns the file's path. Failed games are saved unasked, so failing to save one only calls `warn`. */
export function saveGame(
  game: SavedGame,
  label: string,
  saving: Saving,
  warn: (why: string) => void,
): string | undefined {
  const stem = stemOf(game, label, saving);
  try {
    if (saving.interaction) writeNew(`${stem}.interaction`, game.dialogue.map((line) => `${line}\n`).join(""));
    return writeNew(`${stem}.json`, `${JSON.stringify(game)}\n`);
  } catch (error) {
    if (saving.save === "all" || !(error instanceof InputError)) throw error;
    warn(error.message);
    return undefined;
  }
}

/** Where these cases' outputs go. Throws if one would replace a test, or a file that Pursuit did not write. */
function freeOutputPaths(
  problem: ProblemCases,
  caseRuns: readonly Pick<CaseRun, "name" | "gameCase">[],
  { saveOutputs, force }: Saving,
  subfolder: string,
): string[] {
  const paths = caseRuns.map(({ name, gameCase }) =>
    join(saveOutputs as string, subfolder, problem.fileOf?.(gameCase) ?? `${plainName(name)}.txt`),
  );
  const files = caseRuns.map(({ gameCase }) => problem.filesOf?.(gameCase) ?? []);
  // Tests that are links to one input may share its output.
  const byInput = new Map(paths.map((path, index) => [files[index][0] ?? path, path]));
  expectFreeOutputs([...byInput.values()], files.flat(), (path) => force === true || wasWritten(path));
  return paths;
}

/** As `freeOutputPaths`, for the main process to call before any worker writes. */
export function outputPaths(...args: Parameters<typeof freeOutputPaths>): string[] {
  const paths = freeOutputPaths(...args);
  for (const folder of new Set(paths.map((path) => dirname(path)))) shortenList(folder);
  return paths;
}

/** Returns the path of the stderr, if there was any. `subfolder` tells several solutions apart. */
export function saveStreams(
  problem: LoadedProblem,
  result: CaseResult,
  saving: Saving,
  subfolder: string = "",
): string | undefined {
  const { caseRun, kept: { output, stderr } = {} } = result;
  if (output !== undefined && caseRun.solution.kind !== "uncompiled") {
    const [path] = freeOutputPaths(problem, [caseRun], saving, subfolder);
    copyOurs(output, path);
  }
  if (stderr === undefined || statSync(stderr).size === 0) return undefined;
  const usual = `${stemOf(toSavedGame(problem, result), caseRun.name, saving, subfolder)}.stderr`;
  const path = unusedPath(usual, (taken) => hashOf(taken) === hashOf(stderr));
  copyTo(stderr, path);
  return path;
}
