// A Kattis or ICPC package: legacy, 2023-07 or 2025-09, or DOMjudge's dialect of them.
import { join } from "node:path";
import * as v from "valibot";
import { entriesOf, InputError, isFile, quoted, readText } from "../../files/mod.ts";
import { type Package, type Source, unsupported } from "../package.ts";
import { positive } from "../schemas.ts";
import { followsTestlibProtocol } from "../testlib.ts";
import { adviceOnScripts, findPlan } from "./find_data.ts";
import { readLabelled, unreadLabelKeys } from "./read_labels.ts";
import { includesOf, type KattisContext, programIn, sourceOf } from "./read_programs.ts";
import { readTests, SCORE_KEYS } from "./read_tests.ts";
import { listAnswerValidators, readValidators } from "./read_validators.ts";
import { readYaml, WORDS } from "./read_yaml.ts";

const TYPES = ["pass-fail", "scoring", "interactive", "multi-pass"];
const VALIDATION_SECONDS = 60;
const DEFAULT_MEMORY_MB = 2048;
const DEFAULT_OUTPUT_MB = 8;
const DIALOGUE_OUTPUT_MB = 256;

const ON_REJECT = { first_error: { on_reject: "break" }, grade: { on_reject: "continue" }, worst_error: {} } as const;

const GRADING = v.object({
  ...SCORE_KEYS,
  objective: v.picklist(["min", "max"]),
  on_reject: v.picklist(["first_error", "worst_error", "grade"]),
});

const CONFIG = v.partial(
  v.object({
    problem_format_version: v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
    type: WORDS,
    validation: WORDS,
    validator_flags: WORDS,
    ans_is_output: v.boolean(),
    scoring: v.partial(GRADING),
    grading: v.partial(GRADING),
    constants: v.record(v.string(), v.union([v.string(), v.record(v.string(), v.string())])),
    limits: v.partial(
      v.object({
        time_limit: positive,
        time_resolution: positive,
        time_multiplier: positive,
        memory: positive,
        output: positive,
        validation_time: positive,
        generator_time: positive,
        validation_passes: positive,
        time_multipliers: v.object({ ac_to_time_limit: v.optional(positive) }),
      }),
    ),
  }),
);

/** The keys of problem.yaml that say how the problem is judged. */
export const JUDGING_KEYS: readonly string[] = Object.keys(CONFIG.entries);

const INI = "domjudge-problem.ini";

const textIn = (folder: string, name: string): string =>
  isFile(join(folder, name)) ? readText(join(folder, name), 1) : "";

/** The time limit in seconds, from the two files in which DOMjudge may keep it. */
function domjudgeTimeLimit(folder: string): number | undefined {
  const text =
    textIn(folder, ".timelimit").trim() || /^\s*timelimit\s*=\s*["']?([^"'\s]*)/m.exec(textIn(folder, INI))?.[1];
  if (text === undefined || Number(text) > 0) return text === undefined ? undefined : Number(text);
  throw new InputError(`the package's time limit must be a number of seconds, got ${quoted(text.slice(0, 40))}`);
}

/** Of DOMjudge's own settings, only the time limit is read. */
function unreadIniKeys(folder: string): string[] {
  const keys = [...textIn(folder, INI).matchAll(/^\s*([\w-]+)\s*=/gm)].map(([, key]) => key);
  return keys.filter((key) => key !== "timelimit").map((key) => `${INI}: ${key}`);
}

export function readKattis(folder: string): Package {
  const config = readYaml(join(folder, "problem.yaml"), CONFIG);
  const { problem_format_version: version = "legacy", limits = {}, validation = [] } = config;
  if (!/^(legacy(-icpc)?|(2023-07|2025-09)(-draft)?)$/.test(version))
    throw unsupported(`the format version ${version}`);
  const traits = [...(config.type ?? []).flatMap((type) => type.split(/\s+/)), ...validation];
  const stray = traits.find((trait) => ![...TYPES, "default", "custom", "score"].includes(trait));
  if (stray) throw unsupported(`the type ${stray}`);
  if (entriesOf(join(folder, "static_validator")).length > 0) throw unsupported("a static validator");

  const legacy = version.startsWith("legacy");
  const [interactive, multiPass] = [traits.includes("interactive"), traits.includes("multi-pass")];
  // The first drafts of 2023-07 still had the legacy groups.
  const hasTestdata = ["data", "data/secret"].some((name) => isFile(join(folder, name, "testdata.yaml")));
  const oldGroups = legacy || (version.startsWith("2023") && hasTestdata);
  const context: KattisContext = {
    folder,
    constants: config.constants,
    isDomjudge: isFile(join(folder, INI)),
    scored: traits.includes("scoring"),
    answersAreOutputs: !interactive && !multiPass && config.ans_is_output !== false,
    oldGroups,
    oldLabels: !version.startsWith("2025"),
  };

  // In the legacy format, output_validators/ counts only if problem.yaml asks for it. DOMjudge takes any that it finds.
  const needsValidator = interactive || multiPass || traits.includes("custom");
  const filled = ["output_validator", "output_validators"].filter((name) => entriesOf(join(folder, name)).length > 0);
  const takesAny = needsValidator || !legacy || context.isDomjudge;
  const place = filled.find((name) => takesAny || (name === "output_validator" && !traits.includes("default")));
  const isCustom = needsValidator || place !== undefined;
  const special = /^\s*(special_(?:run|compare))\s*=\s*["']?\w/m.exec(textIn(folder, INI))?.[1];
  if (special && !isCustom) throw unsupported(`a program of DOMjudge's server (${special})`);

  async function validatorSource(): Promise<Source> {
    const path = place && programIn(join(folder, place), "output validator");
    if (!path) throw new InputError("problem.yaml asks for a validator, and output_validator/ has none");
    return sourceOf(context, path);
  }

  const { objective, on_reject: onReject = "worst_error", ...scores } = { ...config.grading, ...config.scoring };
  const validator = { isCustom, scores: traits.includes("score"), words: config.validator_flags ?? [] };
  const { plan, warnings: planWarnings } = findPlan(context);
  const imposed = { ...scores, ...ON_REJECT[onReject] };
  const { needsGrader, validatorArguments, ...data } = readTests(context, validator, imposed, plan);
  const { tests, groups, warnings } = data;
  warnings.push(...planWarnings);
  const hasSecrets = tests.some(({ name }) => name.startsWith("secret/"));
  const whyIncomplete = hasSecrets ? undefined : adviceOnScripts(folder);
  if (!hasSecrets && !whyIncomplete) warnings.push("data/secret has no tests, so only the samples are judged");
  if (!isCustom && filled.length > 0)
    warnings.push('the output validator is not used, as problem.yaml does not say "validation: custom"');
  const grader = needsGrader ? programIn(join(folder, "graders"), "grader") : undefined;
  if (needsGrader && !grader) throw new InputError("a testdata.yaml asks for a custom grader, and graders/ has none");

  const better = objective === "min" ? "lower" : "higher";
  const seconds = limits.time_limit ?? domjudgeTimeLimit(folder);
  const usesTestlib = place !== undefined && followsTestlibProtocol(folder, join(folder, place));
  // testlib would take a further argument for the name of its report.
  if (usesTestlib && tests.some(({ refereeWords }) => refereeWords?.length))
    throw unsupported("arguments for an output validator that is written with testlib");
  return {
    protocol: usesTestlib ? "testlib" : "kattis",
    [interactive ? "interactor" : "checker"]: isCustom ? validatorSource : undefined,
    passes: multiPass ? (limits.validation_passes ?? 2) : 1,
    grader: grader === undefined ? undefined : () => sourceOf(context, grader),
    ...data,
    unreadKeys: [...unreadIniKeys(folder), ...unreadLabelKeys(folder), ...data.unreadKeys],
    whyIncomplete,
    samples: tests.map(({ name }) => name).filter((name) => name.startsWith("sample/")),
    inputValidators: readValidators(context, validatorArguments),
    answerValidators: listAnswerValidators(context),
    generatorMs: limits.generator_time && 1000 * limits.generator_time,
    outputLimitFollowsAnswers: limits.output === undefined && !interactive,
    scoring: context.scored ? { name: "score", better } : undefined,
    refereeMs: 1000 * (limits.validation_time ?? VALIDATION_SECONDS),
    limits: {
      timeMs: seconds && Math.round(1000 * seconds),
      memoryMb: limits.memory ?? DEFAULT_MEMORY_MB,
      outputMb: limits.output ?? (interactive ? DIALOGUE_OUTPUT_MB : DEFAULT_OUTPUT_MB),
    },
    timing: {
      factor: limits.time_multipliers?.ac_to_time_limit ?? limits.time_multiplier ?? (legacy ? 5 : 2),
      stepMs: 1000 * (limits.time_resolution ?? 1),
    },
    labelled: readLabelled(context, context.scored && better === "higher" ? groups.most : undefined),
    includes: (language) => includesOf(context, language),
  };
}
