// The tests under data/, with their groups: testdata.yaml in the legacy format, test_group.yaml in later ones.
import { join } from "node:path";
import * as v from "valibot";
import { entriesOf, InputError, isFile, isFolder } from "../../files/mod.ts";
import type { Test, TestGroup, TokenRules, Worth } from "../../judge/mod.ts";
import { unsupported } from "../package.ts";
import { readYaml, WORDS } from "./read_yaml.ts";

const figure = v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.number());

const SETTINGS = v.partial(
  v.object({
    ...{ args: WORDS, output_validator_args: WORDS, output_validator_flags: WORDS },
    ...{ on_reject: v.picklist(["break", "continue"]), grading: v.string(), grader_flags: WORDS },
    ...{ accept_score: figure, reject_score: figure, range: WORDS },
    ...{ max_score: v.union([v.number(), v.literal("unbounded")]), require_pass: WORDS },
    score_aggregation: v.picklist(["pass-fail", "sum", "min"]),
    ...{ static_validation_score: v.unknown(), scoring: v.unknown() },
  }),
);
type Settings = v.InferOutput<typeof SETTINGS>;

interface Style {
  readonly legacy: boolean;
  readonly scored: boolean;
  /** The validator must score every accepted test. */
  readonly validatorScores: boolean;
  readonly hasValidator: boolean;
  readonly validatorWords: readonly string[];
}

/** The default validator's arguments. */
function rulesOf(words: readonly string[]): TokenRules {
  const rules = { ignoreCase: true, exactSpaces: false } as { -readonly [Key in keyof TokenRules]: TokenRules[Key] };
  for (let index = 0; index < words.length; index++) {
    const kind = /^float_(absolute_|relative_|)tolerance$/.exec(words[index])?.[1];
    if (words[index] === "case_sensitive") rules.ignoreCase = false;
    else if (words[index] === "space_change_sensitive") rules.exactSpaces = true;
    else if (kind === undefined || !(Number(words[++index]) >= 0))
      throw unsupported(`the validator arguments "${words.join(" ")}"`);
    if (kind === "" || kind === "absolute_") rules.absolute = Number(words[index]);
    if (kind === "" || kind === "relative_") rules.relative = Number(words[index]);
  }
  return rules;
}

function legacyGroup(name: string, parts: TestGroup["parts"], settings: Settings): TestGroup {
  const flags = settings.grader_flags ?? [];
  const last = <Flag extends string>(...choices: Flag[]): Flag | undefined =>
    flags.findLast((flag): flag is Flag => choices.includes(flag as Flag));
  const most = Number(settings.range?.[1]);
  return {
    ...{
      name,
      parts,
      score: last("sum", "avg", "min", "max") ?? "sum",
      most: Number.isFinite(most) ? most : undefined,
    },
    verdict: ({ worst_error: "worst", first_error: "first", always_accept: "none" } as const)[
      last("worst_error", "first_error", "always_accept") ?? "worst_error"
    ],
    anyAccepts: flags.includes("accept_if_any_accepted"),
    ignores: flags.includes("ignore_sample") ? "sample" : undefined,
    stopsAtRejection: settings.on_reject !== "continue",
    rejectScore: settings.reject_score ?? 0,
  };
}

function laterGroup(name: string, parts: TestGroup["parts"], own: Settings): TestGroup {
  const isInner = name.startsWith("secret/");
  const aggregation = own.score_aggregation ?? (isInner ? "pass-fail" : "sum");
  const most = own.max_score ?? (name === "secret" ? 100 : "unbounded");
  const score = aggregation === "pass-fail" ? "all" : aggregation;
  return { name, parts, score, most: most === "unbounded" ? undefined : most, requires: own.require_pass };
}

function worthIn(group: TestGroup, settings: Settings, style: Style): Worth {
  if (!style.scored) return { given: "forbidden" };
  if (style.legacy) return { usual: style.validatorScores ? undefined : (settings.accept_score ?? 1) };
  if (group.name === "sample") return { usual: 0, given: "ignored" };
  const most = group.most && group.most / (group.score === "min" ? 1 : group.parts.length);
  return group.score === "all" ? { usual: most, given: "forbidden" } : { usual: most, most };
}

export function readTests(data: string, style: Style): { tests: Test[]; groups: TestGroup } {
  const tests: Test[] = [];
  const settingsFile = (folder: string): string | undefined =>
    ["test_group.yaml", "testdata.yaml"].map((file) => join(data, folder, file)).find(isFile);

  function testOf(name: string, inherited: Settings, worth: Worth): Test {
    const [input, answer, files] = [".in", ".ans", ".files"].map((ending) => join(data, name + ending));
    if (!isFile(input)) throw new InputError(`the test ${name} is a link that leads nowhere`);
    const settings = { ...inherited, ...readYaml(join(data, `${name}.yaml`), SETTINGS) };
    const words = [
      ...style.validatorWords,
      ...(settings.output_validator_args ?? settings.output_validator_flags ?? []),
    ];
    return {
      ...{ name, input, answer: isFile(answer) ? answer : undefined, files: isFolder(files) ? files : undefined },
      ...(style.hasValidator ? { refereeWords: words } : { rules: rulesOf(words) }),
      ...{ programWords: settings.args, worth },
    };
  }

  /** The tests and groups in a folder. In the later formats, a folder without settings only sorts tests. */
  function partsIn(folder: string): [name: string, isGroup: boolean][] {
    const entries = folder === "" ? ["sample", "secret"] : entriesOf(join(data, folder));
    const stem = (entry: string): string => entry.replace(/\.in$/, "");
    return entries
      .sort((one, other) => (stem(one) < stem(other) ? -1 : 1))
      .flatMap((entry): [string, boolean][] => {
        const name = folder === "" ? entry : `${folder}/${entry}`;
        if (entry.endsWith(".in")) return [[stem(name), false]];
        if (/\.(ans|files)$/.test(entry) || !isFolder(join(data, name))) return [];
        return style.legacy || folder === "" || settingsFile(name) ? [[name, true]] : partsIn(name);
      });
  }

  function readGroup(name: string, inherited: Settings): TestGroup {
    const own = readYaml(settingsFile(name) ?? "", SETTINGS);
    const settings = { ...inherited, ...own };
    if (own.grading === "custom") throw unsupported("a custom grader");
    if (own.static_validation_score !== undefined) throw unsupported("a static validator");
    if (own.scoring !== undefined) throw unsupported('an early draft\'s "scoring" key in a test group');
    const found = partsIn(name);
    const make = (parts: TestGroup["parts"]): TestGroup =>
      style.legacy ? legacyGroup(name, parts, settings) : laterGroup(name, parts, own);
    const worth = worthIn(make(found.map(([part]) => part)), settings, style);
    const parts = found.map(([part, isGroup]) => {
      if (!isGroup) tests.push(testOf(part, settings, worth));
      return isGroup ? readGroup(part, settings) : part;
    });
    return make(parts.filter((part) => typeof part === "string" || part.parts.length > 0));
  }

  const groups = readGroup("", {});
  const secret = groups.parts.find((part) => (part as TestGroup).name === "secret") as TestGroup | undefined;
  return { tests, groups: { ...groups, most: groups.most ?? secret?.most } };
}
