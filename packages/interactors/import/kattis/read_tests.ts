// The tests under data/, with their groups: testdata.yaml in the legacy format, test_group.yaml in later ones.
import { join, posix } from "node:path";
import * as v from "valibot";
import { InputError, isFile, isFolder, quoted } from "../../files/mod.ts";
import type { Test, TestGroup, TokenRules, Worth } from "../../judge/mod.ts";
import { listing } from "../../toolchain/mod.ts";
import { type Package, unsupported, warningAbout } from "../package.ts";
import { type DataPlan, TOOL_TEST_FOLDERS } from "./read_generators.ts";
import { followLink } from "./read_links.ts";
import { fillConstants, type KattisContext } from "./read_programs.ts";
import { VALIDATOR_ARGUMENTS, type ValidatorArguments } from "./read_validators.ts";
import { otherKeys, readYaml, WORDS } from "./read_yaml.ts";

const MAX_DEPTH = 12;

const numberOrDigits = v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.number());

/** problem.yaml may set these for every group. */
export const SCORE_KEYS = { accept_score: numberOrDigits, reject_score: numberOrDigits, range: WORDS };

const SETTINGS = v.partial(
  v.looseObject({
    ...SCORE_KEYS,
    args: WORDS,
    input_validator_args: VALIDATOR_ARGUMENTS,
    input_validator_flags: VALIDATOR_ARGUMENTS,
    output_validator_args: WORDS,
    output_validator_flags: WORDS,
    on_reject: v.picklist(["break", "continue"]),
    grading: v.picklist(["default", "custom"]),
    grader_flags: WORDS,
    max_score: v.union([v.number(), v.literal("unbounded")]),
    require_pass: WORDS,
    score_aggregation: v.picklist(["pass-fail", "sum", "min"]),
    static_validation_score: v.unknown(),
    scoring: v.unknown(),
  }),
);
type Settings = v.InferOutput<typeof SETTINGS>;

const VERDICT_FLAGS = {
  worst_error: "worst",
  no_errors: "worst",
  first_error: "first",
  always_accept: "none",
} as const;

/** What problem.yaml says of the output validator. */
interface Validator {
  readonly isCustom: boolean;
  /** It must score every accepted test. */
  readonly scores: boolean;
  readonly words: readonly string[];
}

/** Translates the arguments of Kattis's default validator into rules for comparing tokens. */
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
  return { ...rules, likeProblemtools: true };
}

type Rules = Omit<TestGroup, "name" | "parts">;

function legacyGroupRules(settings: Settings, scored: boolean): Rules {
  const isCustom = settings.grading === "custom";
  const flags = settings.grader_flags ?? [];
  const last = <Flag extends string>(...choices: Flag[]): Flag | undefined =>
    flags.findLast((flag): flag is Flag => choices.includes(flag as Flag));
  // `Number` does not parse "-inf" and "+inf", so those ends become undefined.
  const [least, most] = (settings.range ?? []).map(Number).map((end) => (Number.isFinite(end) ? end : undefined));
  return {
    score: last("sum", "avg", "min", "max") ?? "sum",
    most,
    range: scored ? [least ?? -Infinity, most ?? Infinity] : undefined,
    verdict: VERDICT_FLAGS[last("worst_error", "no_errors", "first_error", "always_accept") ?? "worst_error"],
    anyAccepts: flags.includes("accept_if_any_accepted"),
    ignores: flags.includes("ignore_sample") && !isCustom ? "sample" : undefined,
    stopsAtRejection: settings.on_reject !== "continue",
    rejectScore: settings.reject_score ?? 0,
    graderFlags: isCustom ? flags : undefined,
  };
}

function modernGroupRules(name: string, own: Settings, scored: boolean): Rules {
  const aggregation = own.score_aggregation ?? (name.startsWith("secret/") ? "pass-fail" : "sum");
  const stated = own.max_score ?? (name === "secret" ? 100 : "unbounded");
  const most = stated === "unbounded" ? undefined : stated;
  if (scored && aggregation === "pass-fail" && most === undefined)
    throw new InputError(`the test group ${name} is pass-fail, so its test_group.yaml needs a max_score`);
  const score = aggregation === "pass-fail" ? "all" : aggregation;
  return { score, most, range: scored ? [0, most ?? Infinity] : undefined, requires: own.require_pass };
}

/** In the later formats, a test is worth its share of a group of so many parts. */
function shareOf({ name, score, most: whole }: TestGroup, parts: number): Worth {
  if (name === "sample") return { usual: 0, given: "ignored" };
  const most = whole && whole / (score === "min" ? 1 : parts);
  return score === "all" ? { usual: most, given: "forbidden" } : { usual: most, most };
}

/** A folder under data/, with its entries' paths by their names. Endings are in lower case. */
interface Folder {
  readonly name: string;
  readonly entries: ReadonlyMap<string, string>;
}

/** The name of the file that holds a folder's settings, if it has one. */
const settingsFileOf = ({ entries }: Folder): string | undefined =>
  ["test_group.yaml", "testdata.yaml"].find((name) => entries.has(name));
const isJudged = (top: string): boolean => /^(sample|secret)$/i.test(top);

/** Whether an entry of data/ is or holds a test that is not judged, and that no tool has a use for. */
function isLeftOut([entry, path]: [string, string]): boolean {
  if (isJudged(entry) || TOOL_TEST_FOLDERS.test(entry)) return false;
  return [entry, ...listing(path).map(({ name }) => name)].some((name) => /\.in$/i.test(name));
}

interface Data extends Pick<Package, "tests" | "recipes" | "warnings" | "hasStrayAnswers"> {
  readonly unreadKeys: readonly string[];
  readonly groups: TestGroup;
  readonly needsGrader: boolean;
  /** The input validators' arguments, by the tests' names. */
  readonly validatorArguments: ReadonlyMap<string, ValidatorArguments | undefined>;
}

const NO_PLAN: DataPlan = { recipes: new Map(), folders: new Set(), settings: new Map() };

/**
 * Reads data/ as it would be once the `plan` of generators.yaml had been carried out.
 * `imposed` is what problem.yaml sets for every group, over the groups' own settings.
 */
export function readTests(
  context: KattisContext,
  validator: Validator,
  imposed: Settings,
  plan: DataPlan = NO_PLAN,
): Data {
  const { scored, oldGroups } = context;
  const tests: Test[] = [];
  const strays: string[] = [];
  const made: TestGroup[] = [];
  const unlisted: string[] = [];
  const unreadKeys = new Set<string>();
  const { recipes } = plan;
  const validatorArguments = new Map<string, ValidatorArguments | undefined>();
  const plannedInputs = [...plan.recipes.keys()].map((name) => `${name}.in`);
  const plannedFiles = [...plannedInputs, ...plan.folders, ...plan.settings.keys()];
  /** In sample/ or secret/, generators.yaml decides which tests there are if it lists any. */
  const plannedTops = new Set(plannedInputs.map((name) => name.split("/")[0]));

  function settingsIn(folder: Folder, fileName: string = ""): Settings {
    const path = followLink(context.folder, folder.entries.get(fileName) ?? "");
    const planned = plan.settings.get(posix.join(folder.name, fileName));
    const settings = readYaml(path, SETTINGS, (text) => fillConstants(context, text), planned);
    for (const key of otherKeys(settings, Object.keys(SETTINGS.entries))) unreadKeys.add(`data/**/*.yaml: ${key}`);
    return settings;
  }

  function open(name: string, path: string): Folder {
    if (name.split("/").length > MAX_DEPTH) throw new InputError(`the links under data/${name} go round in a circle`);
    const plain = (entry: string): string => entry.replace(/\.(in|ans)$/i, (ending) => ending.toLowerCase());
    const entries = new Map(listing(path).map((entry) => [plain(entry.name), entry.path]));
    for (const entry of plannedTops.has(name.split("/")[0]) ? [...entries.keys()] : []) {
      const [, stem, ending] = /^(.*)\.(in|ans)$/.exec(entry) ?? [];
      if (stem === undefined || plan.recipes.has(`${name}/${stem}`)) continue;
      if (ending === "in") unlisted.push(`${name}/${stem}`);
      entries.delete(entry);
    }
    for (const planned of plannedFiles.filter((file) => posix.dirname(file) === (name || ".")))
      entries.set(posix.basename(planned), join(path, posix.basename(planned)));
    return { name, entries };
  }

  function readTest(folder: Folder, stem: string, inherited: Settings): Test {
    const name = `${folder.name}/${stem}`;
    const [input, answer, files] = [".in", ".ans", ".files"].map((ending) => {
      const path = recipes.has(name) && ending !== ".files" ? undefined : folder.entries.get(stem + ending);
      if (path && !isFile(path) && !isFolder(path))
        throw new InputError(`the test ${name} is a link that leads nowhere`);
      return path && followLink(context.folder, path);
    });
    const settings = { ...inherited, ...settingsIn(folder, `${stem}.yaml`) };
    validatorArguments.set(name, settings.input_validator_args ?? settings.input_validator_flags);
    const words = [...validator.words, ...(settings.output_validator_args ?? settings.output_validator_flags ?? [])];
    const judged = validator.isCustom ? { refereeWords: words } : { rules: rulesOf(words) };
    const test = { name, input, answer, files, ...judged, programWords: settings.args };
    tests.push(test);
    return test;
  }

  /** The tests and groups in a folder. In the later formats, a folder without settings only sorts tests. */
  function readParts(folder: Folder, settings: Settings): (Test | TestGroup)[] {
    const isTop = folder.name === "";
    const stem = (entry: string): string => entry.replace(/\.in$/, "");
    const sorted = [...folder.entries].sort(([one], [other]) => (stem(one) < stem(other) ? -1 : 1));
    return sorted.flatMap(([entry, path]) => {
      const name = isTop ? entry : `${folder.name}/${entry}`;
      if (entry.endsWith(".ans") && !folder.entries.has(entry.replace(/ans$/, "in"))) strays.push(name);
      if (isTop && !isJudged(entry)) return [];
      if (entry.endsWith(".in")) return readTest(folder, stem(entry), settings);
      if (/\.(ans|files)$/.test(entry)) return [];
      if (!plan.folders.has(name) && !isFolder(followLink(context.folder, path))) return [];
      const inner = open(isTop ? name.toLowerCase() : name, followLink(context.folder, path));
      return oldGroups || isTop || settingsFileOf(inner) ? readGroup(inner, settings) : readParts(inner, settings);
    });
  }

  function readGroup(folder: Folder, inherited: Settings): TestGroup {
    const own = settingsIn(folder, settingsFileOf(folder));
    const settings = { ...inherited, ...own, ...imposed };
    if (own.static_validation_score !== undefined) throw unsupported("a static validator");
    if (own.scoring !== undefined) throw unsupported('an early draft\'s "scoring" key in a test group');
    const rules = oldGroups ? legacyGroupRules(settings, scored) : modernGroupRules(folder.name, own, scored);
    const found = readParts(folder, settings);
    const named = found.map((part) => ("parts" in part ? part : part.name));
    const parts = named.filter((part) => typeof part === "string" || part.parts.length > 0);
    const group = { name: folder.name, parts, ...rules };
    const usual = validator.scores ? undefined : (settings.accept_score ?? 1);
    const worth: Worth = !scored ? { given: "forbidden" } : oldGroups ? { usual } : shareOf(group, found.length);
    for (const part of found) if (!("parts" in part)) Object.assign(part, { worth });
    made.push(group);
    return group;
  }

  const data = open("", join(context.folder, "data"));
  const root = readGroup(data, {});
  for (const { name, requires } of made) {
    const unknown = requires?.find((needed) => needed !== "sample" && !made.some((group) => group.name === needed));
    if (unknown) throw new InputError(`the test group ${name} requires ${quoted(unknown)}, which is no group`);
  }
  const outside = [...data.entries].filter(isLeftOut).map(([name]) => name);
  const empty = made.flatMap(({ name, parts }) => (name.startsWith("secret/") && parts.length === 0 ? name : []));
  return {
    tests,
    recipes,
    validatorArguments,
    groups: { ...root, most: root.most ?? made.find(({ name }) => name === "secret")?.most },
    needsGrader: made.some(({ graderFlags }) => graderFlags),
    warnings: [
      ...warningAbout("answers that fit no input are left out", strays),
      ...warningAbout("tests outside data/sample and data/secret are left out", outside),
      ...warningAbout("tests that generators.yaml does not list are left out", unlisted),
      ...warningAbout("these groups have no tests", empty),
    ],
    unreadKeys: [...unreadKeys],
    hasStrayAnswers: strays.length > 0,
  };
}
