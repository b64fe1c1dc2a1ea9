// A game as a file: its case, to rerun it, and everything that a replay draws.
import * as v from "valibot";
import { InputError, quoted } from "../files/mod.ts";
import type { CaseResult, ProblemCases, ProblemOrigin, ProblemRules } from "../judge/mod.ts";
import { caseLine, VERDICTS } from "../problem/mod.ts";

const MAX_SCENE_DEPTH = 64;

function isShallow(value: unknown, depth: number = 0): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth < MAX_SCENE_DEPTH && Object.values(value).every((part) => isShallow(part, depth + 1));
}

const natural = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const FILE_VIEW = v.object({
  firstLine: natural,
  lines: v.pipe(v.array(v.string()), v.readonly()),
  hasMore: v.boolean(),
  mark: v.optional(v.object({ line: natural, from: natural, to: natural })),
});

const SAVED_GAME = v.pipe(
  v.object({
    format: v.literal("pursuit-game"),
    version: v.literal(1),
    problem: v.string(),
    /** The folder of a problem that is not built in. A replay takes the view from there. */
    folder: v.optional(v.string()),
    case: v.string(),
    /** For an adaptive opponent, the fixed case that gives the same dialogue. */
    witness: v.optional(v.string()),
    solution: v.string(),
    verdict: v.picklist(VERDICTS),
    message: v.string(),
    moves: natural,
    score: v.optional(v.object({ name: v.string(), value: v.pipe(v.number(), v.finite()) })),
    stderr: v.string(),
    dialogue: v.pipe(v.array(v.string()), v.readonly()),
    linesByMove: v.pipe(v.array(natural), v.readonly()),
    errorLine: v.optional(natural),
    /** Parts of the files of a plain test that was not accepted. Releases up to 0.3.0 saved only its `dialogue`. */
    fileViews: v.optional(v.object({ input: FILE_VIEW, output: FILE_VIEW, expected: v.optional(FILE_VIEW) })),
    scene: v.optional(
      v.pipe(
        v.unknown(),
        v.check((scene) => isShallow(scene)),
      ),
    ),
  }),
  v.forward(
    v.check(({ linesByMove, moves }) => linesByMove.length === moves + 1),
    ["linesByMove"],
  ),
);

export type SavedGame = v.InferOutput<typeof SAVED_GAME>;

export function toSavedGame(
  problem: ProblemRules & ProblemOrigin & ProblemCases,
  { caseRun, game }: CaseResult,
): SavedGame {
  const { verdict, message, moves, score, stderr, dialogue, linesByMove, errorLine, scene, witness } = game;
  return {
    format: "pursuit-game",
    version: 1,
    problem: problem.name,
    folder: problem.builtIn ? undefined : problem.folder,
    case: caseLine(problem, caseRun.gameCase),
    witness: witness === undefined ? undefined : caseLine(problem, witness),
    solution: caseRun.solution.name,
    verdict,
    message,
    moves,
    score:
      score === undefined || verdict !== "AC" ? undefined : { name: problem.scoring?.name ?? "score", value: score },
    stderr,
    dialogue,
    linesByMove,
    errorLine,
    fileViews: game.fileViews,
    scene,
  };
}

/** Release 0.1.0 saved no `errorLine`. If its message is about a token, the error is in the program's last line. */
function errorLineOf({ errorLine, folder, verdict, message, dialogue }: SavedGame): number | undefined {
  if (errorLine !== undefined) return errorLine < dialogue.length ? errorLine : undefined;
  const aboutToken =
    folder === undefined && ["WA", "PE"].includes(verdict) && /, got "|^wrote "|^move \d/.test(message);
  const line = aboutToken ? dialogue.findLastIndex((text) => text[0] === ">") : -1;
  return line < 0 ? undefined : line;
}

export function parseSavedGame(text: string, path: string): SavedGame {
  const refuse = (reason: string): InputError => new InputError(`${quoted(path)} ${reason}`);
  let data: { format?: unknown; version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    throw refuse("is not a saved game: it is not whole JSON");
  }
  if (data?.format !== "pursuit-game") throw refuse("is not a saved game");
  if (typeof data.version === "number" && data.version !== 1) {
    throw refuse(`has format version ${data.version}; this release reads version 1`);
  }
  const { success, output, issues } = v.safeParse(SAVED_GAME, data, { abortEarly: true });
  if (success) return { ...output, errorLine: errorLineOf(output) };
  throw refuse(`is damaged: its "${issues[0].path?.[0].key}" is missing or wrong`);
}
