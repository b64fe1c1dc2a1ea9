// Runs a package's input validators on its tests.
import { availableParallelism } from "node:os";
import { extname, join } from "node:path";
import pMap from "p-map";
import { digest } from "../cache/mod.ts";
import { only, readStart } from "../files/mod.ts";
import {
  ACCEPT_CODES,
  crashOf,
  cutShort,
  juryRun,
  normalizedCopy,
  type RunContext,
  type Test,
  type Validating,
  type Validation,
} from "../judge/mod.ts";
import { type Built, CompileError, MissingTool, Unbuildable } from "../toolchain/mod.ts";
import { mapInContexts } from "./in_parallel.ts";
import { buildOwnProgram } from "./jury_programs.ts";
import type { InputValidator } from "./package.ts";
import type { Reading } from "./read_package.ts";
import { lacksTestlib, TESTLIB_ADVICE, usesTestlib } from "./testlib.ts";

const DEFAULT_VALIDATOR_MS = 60_000;
const MESSAGE_BYTES = 4096;
const MESSAGE_LINES = 5;

/** Languages that exist only for describing inputs, by their files' endings. */
const FORMAT_LANGUAGES: Readonly<Record<string, string | undefined>> = { ".ctd": "Checktestdata", ".viva": "VIVA" };

type Unbuilt = Pick<Validation, "result" | "reason">;

interface Runnable {
  readonly validator: InputValidator;
  readonly program: Built;
  /** The exit codes by which the validator accepts an input. */
  readonly validCodes: readonly number[];
}

function whyUnbuilt(error: Unbuildable): Unbuilt {
  if (!(error instanceof CompileError))
    return { result: "not run", reason: error instanceof MissingTool ? error.reason : error.message };
  if (lacksTestlib(error)) return { result: "not run", reason: TESTLIB_ADVICE };
  return { result: "failed", reason: `it does not compile:\n${error.message}` };
}

async function build({ format, given }: Reading, validator: InputValidator): Promise<Runnable | Unbuilt> {
  const language = FORMAT_LANGUAGES[extname(validator.name).toLowerCase()];
  if (language) return { result: "not run", reason: `Pursuit has no interpreter for ${language}` };
  const program = await buildOwnProgram(await validator.source(), given);
  if (format === "polygon") return { validator, program, validCodes: [ACCEPT_CODES.testlib] };
  // In a Kattis package, testlib may be the original or a copy that was adapted to exit with 42.
  const validCodes = usesTestlib(program.inputs) ? [ACCEPT_CODES.kattis, ACCEPT_CODES.testlib] : [ACCEPT_CODES.kattis];
  return { validator, program, validCodes };
}

/** Returns why the validator rejects the test, or undefined if the test is valid. */
async function rejectionOf(
  context: RunContext,
  reading: Reading,
  runnable: Runnable,
  test: Test,
): Promise<string | undefined> {
  const { validator, program, validCodes } = runnable;
  // The validator sees the input as a solution does, without a byte order mark or carriage returns.
  const input = normalizedCopy(context, test.input as string, "input");
  const printed = join(context.folder, "printed");
  const run = juryRun(context, { reads: [reading.folder] }, program, validator.wordsFor(test));
  const ending = await (await context.runner()).redirect(run, input, printed);
  const stopped = cutShort(ending);
  if (!stopped && ending.signal === 0 && validCodes.includes(ending.exitCode)) return undefined;
  const said = ending.stderr.trim() || readStart(printed, MESSAGE_BYTES).toString().trim();
  const lastLines = said.slice(-MESSAGE_BYTES).split(/\r?\n/).slice(-MESSAGE_LINES).join("\n");
  const crash = crashOf(ending);
  if (!stopped && crash && lastLines) return lastLines;
  return `the validator ${stopped ?? crash ?? `exited with code 0, and a valid input needs ${ACCEPT_CODES.kattis}`}`;
}

/** Returns a result for each validator. The package's tests must have been generated. */
export async function validateTests(reading: Reading, validating: Validating): Promise<Validation[]> {
  const { jobs = availableParallelism(), onProgress } = validating;
  const { inputValidators = [], answerValidators = [], tests, limits, refereeMs = DEFAULT_VALIDATOR_MS } = reading.own;
  const buildOne = (validator: InputValidator): Promise<Runnable | Unbuilt> =>
    build(reading, validator).catch(only(Unbuildable, whyUnbuilt));
  const built = await pMap(inputValidators, buildOne, { concurrency: jobs });
  const runs = built.flatMap((runnable) => ("program" in runnable ? tests.map((test) => ({ runnable, test })) : []));

  // A test that several groups share is validated once for each set of arguments.
  const known = new Map<string, Promise<string | undefined>>();
  const timeMs = reading.settings.limits?.refereeMs ?? refereeMs;
  const pool = { limits: { ...limits, timeMs, refereeMs: timeMs }, jobs };
  let done = 0;
  const outcomes = await mapInContexts(runs, pool, async ({ runnable, test }, context) => {
    const key = digest([runnable.validator.name, runnable.validator.wordsFor(test), test.input]);
    if (!known.has(key)) known.set(key, rejectionOf(context, reading, runnable, test));
    const message = await known.get(key);
    onProgress?.(++done, runs.length);
    return { runnable, test: test.name, message };
  });

  const ofInputs = inputValidators.map(({ name }, index): Validation => {
    const own = built[index];
    if (!("program" in own)) return { name, ...own, invalid: [] };
    const invalid = outcomes.flatMap(({ runnable, test, message }) =>
      runnable === own && message !== undefined ? [{ test, message }] : [],
    );
    return { name, result: invalid.length > 0 ? "failed" : "ok", invalid };
  });
  const reason = "Pursuit validates only inputs";
  const ofAnswers = answerValidators.map(
    (name): Validation => ({ name, of: "answer", result: "not run", reason, invalid: [] }),
  );
  return [...ofInputs, ...ofAnswers];
}
