// The solutions under submissions/, labelled by their folder, by submissions.yaml or by DOMjudge's tag.
import { join } from "node:path";
import picomatch from "picomatch";
import * as v from "valibot";
import { entriesOf, isFile, isFolder, readStart } from "../../files/mod.ts";
import { type Labelled, overall, type TestGroup } from "../../judge/mod.ts";
import type { Verdict } from "../../problem/mod.ts";
import { type Demand, demanding, KINDS, REJECTIONS } from "../labels.ts";
import { readYaml } from "./read_yaml.ts";

const KIND_LIST = v.array(v.picklist(["AC", "WA", "TLE", "RTE"]));
const RULE_KEYS = v.partial(
  v.object({
    ...{ permitted: KIND_LIST, required: KIND_LIST, message: v.string(), use_for_time_limit: v.unknown() },
    score: v.union([v.number(), v.tuple([v.number(), v.number()])]),
  }),
).entries;
const RULE = v.object(RULE_KEYS);
const ABOUT = v.partial(
  v.object({ language: v.string(), entrypoint: v.string(), authors: v.unknown(), model_solution: v.unknown() }),
).entries;
const RULES = v.record(v.string(), v.optional(v.objectWithRest({ ...RULE_KEYS, ...ABOUT }, v.optional(RULE, {})), {}));
type Rule = v.InferOutput<typeof RULE>;

const USUAL: Readonly<Record<string, Rule | undefined>> = {
  accepted: { permitted: ["AC"] },
  rejected: { required: ["WA", "TLE", "RTE"] },
  wrong_answer: { permitted: ["AC", "WA"], required: ["WA"] },
  time_limit_exceeded: { permitted: ["AC", "TLE"], required: ["TLE"] },
  run_time_error: { permitted: ["AC", "RTE"], required: ["RTE"] },
  brute_force: { permitted: ["AC", "TLE", "RTE"], required: ["TLE", "RTE"] },
};

/** Labels of the whole, as the legacy format's folders and DOMjudge's tags give them. */
const WHOLE: Readonly<Record<string, Verdict[] | undefined>> = {
  ...{ accepted: KINDS.AC, correct: KINDS.AC, partially_accepted: KINDS.AC, rejected: REJECTIONS },
  ...{ wrong_answer: KINDS.WA, no_output: KINDS.WA, presentation_error: KINDS.WA, output_limit: ["OLE"] },
  ...{ time_limit_exceeded: KINDS.TLE, timelimit: KINDS.TLE, brute_force: [...KINDS.TLE, ...KINDS.RTE] },
  ...{ run_time_error: KINDS.RTE, run_error: KINDS.RTE, memory_limit_exceeded: ["MLE", "RE"], compiler_error: ["CE"] },
};

function matcher(glob: string): (name: string) => boolean {
  return picomatch(
    glob.replace(/\{[^{}]*\}/g, (choices) => choices.replace(/\s/g, "").replace(/^\{([^,]*)\}$/, "$1")),
    { nobracket: true },
  );
}

function demandOf({ permitted, required, message, score }: Rule, covers?: Demand["covers"]): Demand {
  const [every, some] = [permitted, required].map((kinds) => kinds?.flatMap((kind): Verdict[] => KINDS[kind]));
  return {
    permitted: every,
    required: some,
    message,
    covers,
    score: typeof score === "number" ? [score, score] : score,
  };
}

function tagOf(path: string): string[] {
  const files = isFolder(path) ? entriesOf(path).map((name) => join(path, name)) : [path];
  const tags = files
    .filter(isFile)
    .map((file) => /@EXPECTED_(?:RESULTS|SCORE)@: *([\w\-, ]+)/.exec(`${readStart(file, 1 << 16)}`)?.[1]);
  const labels = tags.find(Boolean)?.toLowerCase().replaceAll("-", "_").split(/[ ,]+/) ?? [];
  return labels.filter((label) => Object.hasOwn(WHOLE, label));
}

interface Context {
  /** Labels speak of the whole, as problemtools and DOMjudge read them. */
  readonly legacy: boolean;
  /** Of a scored problem whose best score is known. */
  readonly best?: TestGroup["most"];
  withConstants(path: string): Promise<string>;
}

function ofTheWhole(labels: string[], { best }: Context): Labelled["mismatch"] {
  const check = overall(...labels.flatMap((label) => WHOLE[label] ?? []));
  return (trial) => {
    const isFull = best !== undefined && (trial.grades.get("")?.score ?? 0) >= best;
    return check(trial) ?? (labels.join() === "partially_accepted" && isFull ? "the score is full" : undefined);
  };
}

/** A rule's own demand, and one for each group of tests that it names. */
function demandsOf(rule: Rule): Demand[] {
  const groups = Object.entries(rule).filter(([key]) => !(key in RULE_KEYS || key in ABOUT));
  return [demandOf(rule), ...groups.map(([glob, inner]) => demandOf(inner as Rule, matcher(glob)))];
}

export function readLabelled(folder: string, context: Context): Labelled[] {
  const rules = Object.entries(readYaml(join(folder, "submissions.yaml"), RULES));

  /** `label` is its folder's name, or "" for a loose file. */
  function read(label: string, entry: string): Labelled {
    const [name, path] = [label ? `${label}/${entry}` : entry, join(folder, label, entry)];
    const own = { ...(Object.hasOwn(USUAL, label) && USUAL[label]), ...rules.find(([glob]) => glob === label)?.[1] };
    const matching = rules.filter(([glob]) => glob !== label && [label, name].some((one) => matcher(glob)(one)));
    const all = [own, ...matching.map(([, rule]) => rule)];
    const { language, entrypoint, use_for_time_limit: timed } = Object.assign({}, ...all);
    const source: Labelled["source"] = async () => [await context.withConstants(path), { language, entry: entrypoint }];
    const found = { name, label, accepted: label === "accepted" && timed !== false, source };

    const [tag, demands] = [tagOf(path), all.flatMap(demandsOf)];
    const isRuled = demands.some(
      ({ permitted, required, score, message }) => permitted || required || score || message,
    );
    if (tag.length === 0 && isRuled && (!context.legacy || rules.length > 0))
      return { ...found, ...demanding(demands) };
    const labels = tag.length > 0 ? tag : [label].filter((one) => Object.hasOwn(WHOLE, one));
    return labels.length === 0
      ? found
      : { ...found, label: labels.join(" or "), mismatch: ofTheWhole(labels, context) };
  }

  return entriesOf(folder).flatMap((top) => {
    const [label, entries] = isFolder(join(folder, top)) ? [top, entriesOf(join(folder, top))] : ["", [top]];
    return entries.filter((entry) => !/^readme|\.(md|txt|ya?ml|json)$/i.test(entry)).map((entry) => read(label, entry));
  });
}
