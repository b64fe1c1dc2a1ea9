// The results file: JSON Lines, one self-contained record for each game of each solution.
import * as v from "valibot";
import { InputError, linesOf, quoted } from "../files/mod.ts";
import { MAX_SEED, VERDICTS } from "../problem/mod.ts";
import type { GameRecord } from "./game_record.ts";

export const RESULTS_VERSION = 2;

export const MAX_SOLUTIONS = 500;
const MAX_GAMES = 1e9;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const natural = whole(0, Number.MAX_SAFE_INTEGER);
const finite = v.pipe(v.number(), v.finite());
const measurement = v.nullable(v.pipe(v.number(), v.finite(), v.minValue(0)));
const optionalText = v.optional(v.string());

/** The fields are in the order in which they are written. Version 2 only added fields. */
const FIELDS = v.object({
  version: v.picklist([1, RESULTS_VERSION]),
  run: v.string(),
  setting: optionalText,
  problem: v.string(),
  seed: whole(0, MAX_SEED),
  games: whole(1, MAX_GAMES),
  solutions: whole(1, MAX_SOLUTIONS),
  scoring: v.optional(v.object({ name: v.string(), better: v.picklist(["higher", "lower"]) })),
  moveless: v.optional(v.literal(true)),
  tests: v.optional(v.literal(true)),
  game: natural,
  slot: natural,
  solution: v.string(),
  fingerprint: optionalText,
  case: v.string(),
  caseName: optionalText,
  opponent: v.string(),
  size: v.string(),
  verdict: v.picklist(VERDICTS),
  moves: natural,
  score: v.optional(finite),
  points: v.optional(finite),
  message: optionalText,
  log: optionalText,
  timeMs: measurement,
  memoryKb: measurement,
  uncheckedLimits: v.optional(v.pipe(v.array(v.picklist(["time", "memory"])), v.readonly())),
  isBlockedByConfinement: v.optional(v.literal(true)),
});

/** The name of a field that contradicts the others, if there is one. */
function inconsistentField({ game, games, slot, solutions, score, scoring, verdict }: GameRecord): string | undefined {
  const isScored = scoring !== undefined && verdict === "AC";
  if (game >= games) return "game";
  if (slot >= solutions) return "slot";
  return isScored === (score !== undefined) ? undefined : "score";
}

/** Whether a record's case is a test. Release 0.2.0 wrote no `tests` field, so there only the case's text shows it. */
export function isTestRecord(record: GameRecord): boolean {
  return record.tests ?? /^(test |file |seed \d+$)/.test(record.case);
}

export function recordLine(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}

/** Returns undefined for a blank line, and for a line that a kill cut short, whose game counts as not played. */
function parseLine(line: string, refuse: (reason: string) => Error): GameRecord | undefined {
  let data: { version?: unknown } | null;
  try {
    data = JSON.parse(line);
  } catch {
    const starts = [1, RESULTS_VERSION].map((version) => `{"version":${version},"run":"`);
    if (starts.some((start) => line.startsWith(start) || start.startsWith(line))) return undefined;
    throw refuse("is not JSON");
  }
  if (typeof data?.version === "number" && data.version > RESULTS_VERSION) {
    throw refuse(`has format version ${data.version}; this release reads versions 1 and ${RESULTS_VERSION}`);
  }
  const { success, output, issues } = v.safeParse(FIELDS, data, { abortEarly: true });
  const wrong = success ? inconsistentField(output) : (issues[0].path?.[0].key ?? "version");
  if (!success || wrong) throw refuse(`is not the record of a game: its "${wrong}" is missing or wrong`);
  return output;
}

/** Streams a file's records. With `slot` it gives only that solution's, which needs a file that `recordLine` wrote. */
export function* readRecords(path: string, slot?: number): Generator<GameRecord> {
  const slotField = slot === undefined ? "" : `"slot":${slot},`;
  const refuse = (reason: string): Error => new InputError(`line ${lineNumber} of ${quoted(path)} ${reason}`);
  let lineNumber = 0;
  for (const line of linesOf(path)) {
    lineNumber++;
    const record = line.includes(slotField) ? parseLine(line.trim(), refuse) : undefined;
    if (record) yield record;
  }
}
