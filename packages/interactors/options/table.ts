// Every option once: its flag, its help and its rule. The command line, the API and pursuit.json all check by this table.
import * as v from "valibot";
import { InputError, unknownName } from "../files/mod.ts";
import { COMPARISONS, PROTOCOLS } from "../judge/mod.ts";
import { MAX_SEED } from "../problem/mod.ts";

/** A schema's message completes "... must be". */
export type Option = readonly [flag: string, help: string, rule: v.GenericSchema];

/** A number in a range. A string of digits is accepted too, as scripts often pass on their own arguments. */
function number(min: number, max: number, mayBeFraction: boolean = false): v.GenericSchema<unknown, number> {
  const rule = ({ input }: v.BaseIssue<unknown>): string =>
    `a ${mayBeFraction && typeof input === "number" ? "" : "whole "}number from ${min} to ${max}`;
  return v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "string" && /^\s*\+?\d+\s*$/.test(value) ? Number(value) : value)),
    v.number(rule),
    v.check((value) => value >= min && value <= max && (mayBeFraction || Number.isInteger(value)), rule),
  );
}

function choice(names: readonly string[]): v.GenericSchema {
  return v.picklist(names, `one of ${names.map((name) => `"${name}"`).join(", ")}`);
}

const text = v.string("a string");
const flag = v.boolean("true or false");
const callback = v.function("a function");
const milliseconds = number(1, 3_600_000, true);
const lineStart = v.pipe(text, v.trim(), v.regex(/^.+$/, "the start of one line"));
const lineStarts = v.lazy((value) =>
  Array.isArray(value) ? v.pipe(v.array(lineStart), v.nonEmpty("a list with an item")) : lineStart,
);
const fileName = v.pipe(text, v.regex(/^(?!\.\.?$)[^/\\\0]+$/, "a file's name, without a folder"));

const tolerance = v.pipe(
  v.unknown(),
  v.transform((value) =>
    typeof value === "string" && value.trim() !== "" && Number(value) >= 0 ? Number(value) : value,
  ),
  v.check((value) => typeof value === "number" && value >= 0 && Number.isFinite(value), "a number such as 1e-6"),
);

const shard = v.pipe(
  v.unknown(),
  v.transform((value) =>
    typeof value === "string" ? (/^(?<index>\d+)\/(?<count>\d+)$/.exec(value)?.groups ?? value) : value,
  ),
  v.object({ index: number(1, 100_000), count: number(1, 100_000) }, "a part of a whole, such as 2/4"),
  v.forward(
    v.check(({ index, count }) => index <= count, "at most shard.count"),
    ["index"],
  ),
);

const LIMIT_OPTIONS = {
  "limits.timeMs": ["--time-limit <ms>", "CPU time a run (default: the problem's)", milliseconds],
  "limits.memoryMb": ["--memory-limit <MB>", "peak memory (default: the problem's)", number(1, 1 << 20, true)],
  "limits.idleMs": ["--idle-limit <ms>", "how long both sides of a dialogue may wait", milliseconds],
  "limits.outputMb": ["--output-limit <MB>", "what it may print or write (default: the problem's)", number(1, 4096)],
  "limits.refereeMs": ["--referee-limit <ms>", "how long a checker and its like may take on a test", milliseconds],
  "limits.strict": ["--strict-memory", "count a runtime's own memory even where the problem spares it", flag],
} satisfies Record<string, Option>;

const RIGHTS_OPTIONS = {
  allow: ["--allow <path>", "let a source read this file or folder; can be repeated", v.array(text, "an array")],
  unconfined: ["--unconfined", "run sources and a package's programs in your folder, with your rights", flag],
} satisfies Record<string, Option>;

const PACKAGE_OPTIONS = {
  checker: ["--checker <program>", "decides whether an output is right", text],
  interactor: ["--interactor <program>", "talks to the solution", text],
  tester: ["--tester <program>", "starts the solution by itself, as AtCoder's, EGOI's and ICPC's do", text],
  protocol: ["--protocol <name>", `how those are called: ${PROTOCOLS.join(", ")}`, choice(PROTOCOLS)],
  acceptLine: ["--accept-line <text>", "one of those accepts only by printing a line that starts so", lineStart],
  rejectLine: [
    "--reject-line <text>",
    "one of those rejects by printing a line that starts so; can be repeated",
    lineStarts,
  ],
  trustExitCode: ["--trust-exit-code", "believe its exit with 0, though it is not seen to reject anything", flag],
  scoring: ["--scoring <better>", "their scores count, and higher or lower is better", choice(["higher", "lower"])],
  compare: [
    "--compare <rule>",
    "tokens, lines or exact (default: lines if the answer is laid out, else tokens)",
    choice(Object.keys(COMPARISONS)),
  ],
  tolerance: ["--tolerance <error>", "numbers may differ by this much, absolutely or relatively", tolerance],
  ignoreCase: ["--ignore-case", "letter case may differ", flag],
  inputFile: ["--input-file <name>", "the solution reads this file, not its input", fileName],
  outputFile: ["--output-file <name>", "the solution writes this file, not its output", fileName],
  generator: ["--generator <program>", "prints an input for the seed in its argument", text],
  firstSeed: ["--first-seed <N>", "give the generator N, N + 1 and so on, not random seeds", number(0, 2 ** 31)],
  reference: ["--reference <program>", "a correct solution, for inputs without an answer", text],
} satisfies Record<string, Option>;

const SAVING_OPTIONS = {
  save: ["--save <which>", "runs to save for a replay: failed, all, none", choice(["failed", "all", "none"])],
  saveDir: ["--save-dir <folder>", "where to save them (default: games)", text],
  interaction: ["--interaction", "also save them in Kattis's .interaction form", flag],
  saveStderr: ["--save-stderr", "save the whole of each run's stderr there", flag],
  saveOutputs: ["--save-outputs <folder>", "keep each whole output under its input's name", text],
} satisfies Record<string, Option>;

const OUTPUT_OPTIONS = {
  relative: ["--relative", "rank by the score relative to the best on each case", flag],
  out: ["--out <file>", "write every result as JSON Lines", text],
  csv: ["--csv <file>", "write every result as CSV", text],
  rankingCsv: ["--ranking-csv <file>", "write a row for each solution as CSV", text],
  report: ["--report <file>", "write an HTML report", text],
} satisfies Record<string, Option>;

const solution = v.union(
  [text, v.pipe(v.array(text), v.nonEmpty("a command's words"))],
  "a string, or a command's words",
);
const cases = v.lazy((value) => (typeof value === "string" ? text : v.record(text, text, "a string or an object")));

/** An option with an empty flag exists only in the API. */
export const OPTIONS = {
  ...LIMIT_OPTIONS,
  ...RIGHTS_OPTIONS,
  ...PACKAGE_OPTIONS,
  ...SAVING_OPTIONS,
  ...OUTPUT_OPTIONS,
  "limits.debug": ["--debug", "build with sanitizers and -DLOCAL, under looser limits", flag],
  ignorePrompts: ["--ignore-prompts", "leave out what Python's input() prints, and forgive a last read", flag],
  games: ["--games <N>", "cases for each solution (default: 100 drawn ones, or all that are listed)", number(1, 1e9)],
  cases: ["--cases <standard|folder>", "play the standard cases or a folder of cases, not random ones", cases],
  seed: ["--seed <N>", "the seed of the random cases (default: 1)", number(0, MAX_SEED)],
  jobs: ["--jobs <N>", "runs at a time (default: all cores)", number(1, 256)],
  untilFail: ["--until-fail", "stop at the first rejection, and look for a smaller case", flag],
  shard: ["--shard <i/n>", "play only part i of n, counting from 1", shard],
  resume: ["--resume", "play only what the --out file lacks, which may be more cases or another solution", flag],
  force: ["--force", "replace files that exist", flag],
  problem: ["", "", text],
  solutions: ["", "", v.array(solution, "an array")],
  signal: ["", "", v.instance(AbortSignal, "an AbortSignal")],
  onRecord: ["", "", callback],
  onProgress: ["", "", callback],
} satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;

const SETS = {
  Limits: LIMIT_OPTIONS,
  Rights: RIGHTS_OPTIONS,
  Package: PACKAGE_OPTIONS,
  Saving: SAVING_OPTIONS,
  Outputs: OUTPUT_OPTIONS,
};

/** One option, or a set of them. */
export type OptionPart = OptionName | keyof typeof SETS;

export function namesIn(...parts: OptionPart[]): OptionName[] {
  return parts.flatMap((part) => (part in SETS ? Object.keys(SETS[part as "Limits"]) : part)) as OptionName[];
}

export function flagOf(name: OptionName): string {
  return OPTIONS[name][0].split(" ")[0];
}

/** Returns the parsed value, or throws an `InputError`. `spelled` is the option's name as the user wrote it. */
export function checkOption(name: OptionName, value: unknown, spelled: string = name): unknown {
  const { success, output, issues } = v.safeParse(OPTIONS[name][2], value, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const inner = `.${v.getDotPath(issue) ?? ""}`.replace(/\.(\d+)/g, "[$1]").replace(/\.$/, "");
  const received = issue.path?.at(-1)?.value;
  throw new InputError(
    `${spelled}${inner} must be ${issue.message}, got ${typeof received === "number" ? received : issue.received}`,
  );
}

/** Lists options by their names in the table, such as "limits.timeMs". Those that are undefined or null are left out. */
export function flatten(options: object): [OptionName, unknown][] {
  const entries = Object.entries(options).flatMap(([name, value]): [string, unknown][] =>
    name === "limits" && typeof value === "object"
      ? Object.entries(value ?? {}).map(([key, limit]) => [`limits.${key}`, limit])
      : [[name, value]],
  );
  return entries.filter(([, value]) => value !== undefined && value !== null) as [OptionName, unknown][];
}

/** The inverse of `flatten`: "limits.timeMs" becomes a member of `limits`. */
export function nest<Options>(entries: readonly (readonly [string, unknown])[]): Options {
  const options: Record<string, unknown> = { limits: {} };
  for (const [name, value] of entries) {
    const [outer, inner] = name.split(".");
    options[outer] = inner === undefined ? value : { ...(options[outer] as object), [inner]: value };
  }
  return options as Options;
}

/** Checks an object of options against some of the table. */
export function checkOptions<Options>(options: object, known: readonly string[]): Options {
  return nest(
    flatten(options).map(([name, value]) => {
      if (!known.includes(name)) throw unknownName("option", name, known);
      return [name, checkOption(name, value)];
    }),
  );
}

/** The command-line words that would set the named parts of these options again. */
export function optionWords(options: object, ...parts: OptionPart[]): string[] {
  return flatten(options).flatMap(([name, value]) => {
    if (!namesIn(...parts).includes(name) || value === false) return [];
    return value === true ? [flagOf(name)] : [value].flat().flatMap((one) => [flagOf(name), `${one}`]);
  });
}
