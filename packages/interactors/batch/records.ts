// The results file: JSON Lines, one self-contained record for each game of each solution.
import { createReadStream } from "node:fs";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import * as v from "valibot";
import { InputError, isFile, readStart } from "../files/mod.ts";
import { MAX_SEED, VERDICTS } from "../problem/mod.ts";
import type { GameRecord } from "./results.ts";

export const VERSION = 2;

/** The least and the most of each count. */
export const RANGES = {
  games: [1, 1_000_000_000],
  seed: [0, MAX_SEED],
  jobs: [1, 256],
  shards: [1, 100_000],
  solutions: [1, 500],
} as const;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const natural = whole(0, Number.MAX_SAFE_INTEGER);
const finite = v.pipe(v.number(), v.finite());
const measurement = v.nullable(v.pipe(v.number(), v.finite(), v.minValue(0)));
const optionalText = v.optional(v.string());

/** In the order in which they are written. Version 2 only added fields. */
const FIELDS = v.object({
  version: v.picklist([1, VERSION]),
  run: v.string(),
  setting: optionalText,
  problem: v.string(),
  seed: whole(...RANGES.seed),
  games: whole(...RANGES.games),
  solutions: whole(...RANGES.solutions),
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
  verdict: v.picklist(VERDICTS.filter((verdict) => verdict !== "NC")),
  moves: natural,
  score: v.optional(finite),
  points: v.optional(finite),
  message: optionalText,
  log: optionalText,
  timeMs: measurement,
  memoryKb: measurement,
});

const RECORD: v.GenericSchema<GameRecord> = v.pipe(
  FIELDS,
  v.forward(
    v.check(({ game, games }) => game < games),
    ["game"],
  ),
  v.forward(
    v.check(({ slot, solutions }) => slot < solutions),
    ["slot"],
  ),
  v.forward(
    v.check(({ score, scoring, verdict }) => (score !== undefined) === (scoring !== undefined && verdict === "AC")),
    ["score"],
  ),
);

/** The records of earlier releases show it only by their case. */
export function isTest(record: GameRecord): boolean {
  return record.tests ?? /^(test |file |seed \d+$)/.test(record.case);
}

export function recordLine(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}

/** Undefined for a blank line, or one that a kill cut short: its game counts as not played. */
function parseLine(line: string, refuse: (reason: string) => Error): GameRecord | undefined {
  let data: { version?: unknown } | null;
  try {
    data = JSON.parse(line);
  } catch {
    const starts = [1, VERSION].map((version) => `{"version":${version},"run":"`);
    if (starts.some((start) => line.startsWith(start) || start.startsWith(line))) return undefined;
    throw refuse("is not JSON");
  }
  if (typeof data?.version === "number" && data.version > VERSION) {
    throw refuse(`has format version ${data.version}; this release reads versions 1 and ${VERSION}`);
  }
  const { success, output, issues } = v.safeParse(RECORD, data, { abortEarly: true });
  if (success) return output;
  throw refuse(`is not the record of a game: its "${issues[0].path?.[0].key ?? "version"}" is missing or wrong`);
}

/** Streams a file's records. With `slot`, only that solution's, from a file that `recordLine` wrote. */
export async function* readRecords(path: string, slot?: number): AsyncGenerator<GameRecord> {
  const decoder = new TextDecoder(getBOMEncoding(readStart(path, 3)) ?? "utf-8");
  if (!isFile(path)) throw new InputError(`${JSON.stringify(path)} is not a plain file`);
  const mark = slot === undefined ? "" : `"slot":${slot},`;
  const refuse = (reason: string): Error => new InputError(`line ${number} of ${JSON.stringify(path)} ${reason}`);
  let number = 0;
  let unfinished = "";

  function* recordsIn(text: string): Generator<GameRecord> {
    const lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      number++;
      const record = line.includes(mark) ? parseLine(line.trim(), refuse) : undefined;
      if (record) yield record;
    }
  }

  for await (const bytes of createReadStream(path)) yield* recordsIn(decoder.decode(bytes, { stream: true }));
  yield* recordsIn("\n");
}
