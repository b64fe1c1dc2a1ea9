// The solutions under submissions/, labelled by their folder, by submissions.yaml or by DOMjudge's tag.
import { join } from "node:path";
import picomatch from "picomatch";
import * as v from "valibot";
import { entriesOf, isFile, isFolder, readStart } from "../../files/mod.ts";
import { expectVerdict, type LabelledSolution } from "../../judge/mod.ts";
import type { Verdict } from "../../problem/mod.ts";
import { type Demand, demanding, KINDS, REJECTIONS, unmet } from "../labels.ts";
import type { PackageSolution } from "../package.ts";
import { followLink } from "./read_links.ts";
import { type KattisContext, sourceOf } from "./read_programs.ts";
import { readYaml } from "./read_yaml.ts";

const KIND_LIST = v.array(v.picklist(["AC", "WA", "TLE", "RTE"]));
const RULE_KEYS = v.partial(
  v.object({
    permitted: KIND_LIST,
    required: KIND_LIST,
    message: v.string(),
    use_for_time_limit: v.union([v.boolean(), v.picklist(["lower", "upper"])]),
    score: v.union([v.number(), v.tuple([v.number(), v.number()])]),
  }),
).entries;
const RULE = v.object(RULE_KEYS);
const METADATA_KEYS = v.partial(
  v.object({ language: v.string(), entrypoint: v.string(), authors: v.unknown(), model_solution: v.unknown() }),
).entries;
const RULES = v.record(
  v.string(),
  v.optional(v.objectWithRest({ ...RULE_KEYS, ...METADATA_KEYS }, v.optional(RULE, {})), {}),
);
type Rule = v.InferOutput<typeof RULE>;

const DEFAULT_RULES: Readonly<Record<string, Rule | undefined>> = {
  accepted: { permitted: ["AC"] },
  rejected: { required: ["WA", "TLE", "RTE"] },
  wrong_answer: { permitted: ["AC", "WA"], required: ["WA"] },
  time_limit_exceeded: { permitted: ["AC", "TLE"], required: ["TLE"] },
  run_time_error: { permitted: ["AC", "RTE"], required: ["RTE"] },
  brute_force: { permitted: ["AC", "TLE", "RTE"], required: ["TLE", "RTE"] },
};

/** The overall verdicts that the legacy format's folders and DOMjudge's tags expect. */
const OVERALL_LABELS: readonly (readonly [labels: string[], verdicts: Verdict[]])[] = [
  [["accepted", "correct", "partially_accepted"], KINDS.AC],
  [["rejected"], REJECTIONS],
  [["wrong_answer", "no_output", "presentation_error"], KINDS.WA],
  [["output_limit"], ["OLE"]],
  [["time_limit_exceeded", "timelimit", "brute_force"], KINDS.TLE],
  [["run_time_error", "run_error", "brute_force"], KINDS.RTE],
  [["memory_limit_exceeded"], ["MLE", "RE"]],
  [["compiler_error"], ["CE"]],
];

const verdictsOf = (label: string): Verdict[] =>
  OVERALL_LABELS.flatMap(([labels, verdicts]) => (labels.includes(label) ? verdicts : []));
const isKnown = (label: string): boolean => verdictsOf(label).length > 0;

function matcher(glob: string): (name: string) => boolean {
  return picomatch(
    glob.replace(/\{[^{}]*\}/g, (choices) => choices.replace(/\s/g, "").replace(/^\{([^,]*)\}$/, "$1")),
    { nobracket: true },
  );
}

function demandOf(rule: Rule, covers?: Demand["covers"]): Demand {
  const { message, score, use_for_time_limit: use = true } = rule;
  const permitted = rule.permitted ?? (use === "lower" ? (["AC", "WA", "RTE"] as const) : undefined);
  const required = rule.required ?? (use === "upper" ? (["TLE"] as const) : undefined);
  return {
    permitted: permitted?.flatMap((kind): Verdict[] => KINDS[kind]),
    required: required?.flatMap((kind): Verdict[] => KINDS[kind]),
    message,
    covers,
    score: typeof score === "number" ? [score, score] : score,
    timed: use === "lower" || (use === true && permitted?.every((kind) => kind !== "TLE")),
  };
}

const TAG_SEARCH_BYTES = 1 << 16;

/** Reads DOMjudge's tags @EXPECTED_RESULTS@ and @EXPECTED_SCORE@ in a source. Either tag may hold verdicts. */
function tagsOf({ folder }: KattisContext, place: string): { labels: string[]; score?: number } {
  const path = followLink(folder, place);
  const files = isFolder(path) ? entriesOf(path).map((name) => join(path, name)) : [path];
  const tags = files
    .filter(isFile)
    .flatMap((file) => [
      ...`${readStart(file, TAG_SEARCH_BYTES)}`.matchAll(/@EXPECTED_(RESULTS|SCORE)@: *([\w\-+., ]+)/gi),
    ]);
  const scores = tags.filter(([, kind]) => /score/i.test(kind)).map(([, , text]) => Number.parseFloat(text));
  const words = tags.flatMap(([, , text]) =>
    text
      .toLowerCase()
      .replaceAll("-", "_")
      .split(/[ ,.]+/),
  );
  return { labels: [...new Set(words.filter(isKnown))], score: scores.find(Number.isFinite) };
}

function overallMismatch(labels: string[], score: number | undefined, best?: number): LabelledSolution["mismatch"] {
  const check = labels.length > 0 ? expectVerdict(...labels.flatMap(verdictsOf)) : undefined;
  return (trial) => {
    const earned = trial.grades.get("")?.score ?? 0;
    const isFull = best !== undefined && earned >= best && labels.join() === "partially_accepted";
    const off = score === undefined ? undefined : unmet({ score: [score, score] }, trial);
    return check?.(trial) ?? off ?? (isFull ? "the score is full" : undefined);
  };
}

/** A rule's own demand, and one for each group of tests that it names. */
function demandsOf(rule: Rule): Demand[] {
  const groups = Object.entries(rule).filter(([key]) => !(key in RULE_KEYS || key in METADATA_KEYS));
  return [demandOf(rule), ...groups.map(([glob, inner]) => demandOf(inner as Rule, matcher(glob)))];
}

/** What submissions.yaml says only to people. */
export function unreadLabelKeys(folder: string): string[] {
  const rules = Object.values(readYaml(join(folder, "submissions/submissions.yaml"), RULES));
  const used = ["authors", "model_solution"].filter((key) => rules.some((rule) => key in rule));
  return used.map((key) => `submissions.yaml: ${key}`);
}

/** `best` is the best score, where it is known. */
export function readLabelled(context: KattisContext, best?: number): PackageSolution[] {
  const folder = join(context.folder, "submissions");
  const rules = Object.entries(readYaml(join(folder, "submissions.yaml"), RULES));

  /** `label` is its folder's name, or "" for a loose file. */
  function read(label: string, entry: string): PackageSolution {
    const [name, path] = [label ? `${label}/${entry}` : entry, join(folder, label, entry)];
    const own = {
      ...(Object.hasOwn(DEFAULT_RULES, label) && DEFAULT_RULES[label]),
      ...rules.find(([glob]) => glob === label)?.[1],
    };
    const matching = rules.filter(([glob]) => glob !== label && [label, name].some((one) => matcher(glob)(one)));
    const all = [own, ...matching.map(([, rule]) => rule)];
    const { language, entrypoint } = Object.assign({}, ...all);
    const found: LabelledSolution = {
      name,
      label,
      source: () => sourceOf(context, path, { language, entry: entrypoint }),
    };

    const [tags, demands] = [tagsOf(context, path), all.flatMap(demandsOf)];
    const isTagged = tags.labels.length > 0 || tags.score !== undefined;
    const isRuled = demands.some((one) => one.permitted || one.required || one.score || one.message);
    // The later formats have no rule for this folder, so its solutions are run for their scores alone.
    const isFree = label === "partially_accepted" && !context.oldGroups;
    if (!isTagged && (isFree || (isRuled && (!context.oldLabels || rules.length > 0))))
      return { ...found, demands, ...demanding(demands) };
    const labels = isTagged ? tags.labels : [label].filter(isKnown);
    if (!isTagged && labels.length === 0) return found;
    const mayBeSlow = labels.flatMap(verdictsOf).includes("TLE");
    return {
      ...found,
      label: labels.join(" or ") || `score ${tags.score}`,
      whole: { verdicts: labels.flatMap(verdictsOf), score: tags.score },
      mismatch: overallMismatch(labels, tags.score, best),
      timedOn: !mayBeSlow && (label === "accepted" || !context.oldLabels) ? demanding(demands).timedOn : undefined,
    };
  }

  return entriesOf(folder).flatMap((top) => {
    const [label, entries] = isFolder(join(folder, top)) ? [top, entriesOf(join(folder, top))] : ["", [top]];
    return entries.filter((entry) => !/^readme|\.(md|txt|ya?ml|json)$/i.test(entry)).map((entry) => read(label, entry));
  });
}
