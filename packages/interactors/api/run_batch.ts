// What `import { runBatch } from "pursuit"` gives.
import * as v from "valibot";
import { type BatchOptions, type BatchResult, type DrawPage, playBatch, RANGES } from "../batch/mod.ts";
import { InputError, unknownName } from "../files/mod.ts";
import { loadProblem } from "../formats/mod.ts";
import { PROTOCOLS, SAVE_CHOICES } from "../judge/mod.ts";

/** Scripts often pass their own arguments on, so digits will do for a number. */
function number([min, max]: readonly [number, number], whole: boolean = true): v.GenericSchema<unknown, number> {
  const rule = `a ${whole ? "whole " : ""}number from ${min} to ${max}`;
  return v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value)),
    v.number(rule),
    v.check((value) => value >= min && value <= max && (!whole || Number.isInteger(value)), rule),
  );
}

function choice<Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(names, `one of ${names.map((name) => `"${name}"`).join(", ")}`);
}

const text = v.string("a string");
const flag = v.boolean("true or false");
const callback = v.custom<() => void>((value) => typeof value === "function", "a function");
const milliseconds = (least: number): v.GenericSchema<unknown, number> => number([least, 3_600_000], false);

const LIMITS = {
  ...{ timeMs: milliseconds(1), idleMs: milliseconds(1), refereeMs: milliseconds(1), strict: flag },
  ...{ memoryMb: number([1, 1 << 20], false), outputMb: number([1, 4096]) },
};
const SHARD = { index: number(RANGES.shards), count: number(RANGES.shards) };
const OPTIONAL = {
  solutions: v.array(
    v.union([text, v.pipe(v.array(text), v.nonEmpty("a command's words"))], "a string, or a command's words"),
    "an array",
  ),
  ...{ games: number(RANGES.games), seed: number(RANGES.seed), jobs: number(RANGES.jobs) },
  cases: v.lazy((value) => (typeof value === "string" ? text : v.record(text, text, "a string or an object"))),
  limits: v.partial(v.strictObject(LIMITS, "an object")),
  shard: v.pipe(
    v.strictObject(SHARD, "an object"),
    v.forward(
      v.check(({ index, count }) => index <= count, "at most shard.count"),
      ["index"],
    ),
  ),
  ...{ out: text, csv: text, rankingCsv: text, report: text, force: flag, resume: flag, untilFail: flag },
  ...{ save: choice(SAVE_CHOICES), saveDir: text, interaction: flag },
  ...{ checker: text, interactor: text, generator: text, reference: text },
  ...{ protocol: choice(PROTOCOLS), scoring: choice(["higher", "lower"]) },
  tolerance: number([0, Number.MAX_SAFE_INTEGER], false),
  signal: v.instance(AbortSignal, "an AbortSignal"),
  ...{ onRecord: callback, onProgress: callback },
};
const OPTIONS = v.strictObject({ ...v.partial(v.object(OPTIONAL)).entries, problem: text }, "an object");

/** An option that is undefined or null is not given. */
function given(value: unknown): unknown {
  if (Object.prototype.toString.call(value) !== "[object Object]") return value;
  const entries = Object.entries(value as object).filter(([, part]) => part !== undefined && part !== null);
  return Object.fromEntries(entries.map(([key, part]) => [key, given(part)]));
}

function check(options: unknown): BatchOptions {
  const { success, output, issues } = v.safeParse(OPTIONS, given(options), { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const name = v.getDotPath(issue)?.replace(/\.(\d+)/g, "[$1]") ?? "the options";
  if (issue.expected === "never") {
    const [owner] = /^(limits|shard)\./.exec(name) ?? [""];
    const known = Object.keys({ "limits.": LIMITS, "shard.": SHARD }[owner] ?? OPTIONS.entries);
    throw unknownName(
      "option",
      name,
      known.map((key) => owner + key),
    );
  }
  if (issue.input === undefined && issue.path) throw new InputError(`${name} is missing`);
  const received = issue.path?.at(-1)?.value;
  throw new InputError(
    `${name} must be ${issue.message}, got ${typeof received === "number" ? received : issue.received}`,
  );
}

/** Errors from further in, a problem's own among them, speak of flags. Later lines are a program's own words. */
function inScriptsWords(message: string, caseOptions: readonly string[]): string {
  return message.replace(/(?<=^|^.* )--([a-z][a-z\d-]*)/g, (flag, name: string) => {
    if (caseOptions.includes(name)) return `cases.${name}`;
    return Object.hasOwn(OPTIONAL, name) ? name : flag;
  });
}

const drawPage: DrawPage = async (...parts) => (await import("../report/mod.ts")).batchPage(...parts);

/** Plays every solution on the same cases and returns the summary. Rejects with an `InputError` on wrong options. */
export async function runBatch(options: BatchOptions): Promise<BatchResult> {
  const checked = check(options);
  let caseOptions: string[] = [];
  try {
    const problem = await loadProblem(checked.problem, checked);
    caseOptions = Object.keys(problem.options ?? {});
    return await playBatch(problem, checked, drawPage);
  } catch (error) {
    throw error instanceof InputError ? new InputError(inScriptsWords(error.message, caseOptions)) : error;
  }
}
