// The tests under data/, with their groups: testdata.yaml in the legacy format, test_group.yaml in later ones.
import { join } from "node:path";
import * as v from "valibot";
import { InputError, isFile, isFolder } from "../../files/mod.ts";
import type { Test, TestGroup, TokenRules, Worth } from "../../judge/mod.ts";
import { listing } from "../../toolchain/mod.ts";
import { type Package, unsupported, warningAbout } from "../package.ts";
import { followed } from "./read_links.ts";
import { fillConstants, type Home } from "./read_programs.ts";
import { readYaml, WORDS } from "./read_yaml.ts";

const MAX_DEPTH = 12;

const figure = v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.number());

/** problem.yaml may set these for every group. */
export const SCORE_KEYS = { accept_score: figure, reject_score: figure, range: WORDS };

const SETTINGS = v.partial(
  v.object({
    ...SCORE_KEYS,
    args: WORDS,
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

interface Style {
  readonly legacy: boolean;
  readonly scored: boolean;
  /** The validator must score every accepted test. */
  readonly validatorScores: boolean;
  readonly hasValidator: boolean;
  readonly validatorWords: readonly string[];
  /** What problem.yaml sets for every group, over the groups' own settings. */
  readonly imposed: Settings;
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
  return { ...rules, likeProblemtools: true };
}

function legacyGroup(name: string, parts: TestGroup["parts"], settings: Settings, { scored }: Style): TestGroup {
  const isCustom = settings.grading === "custom";
  const flags = settings.grader_flags ?? [];
  const last = <Flag extends string>(...choices: Flag[]): Flag | undefined =>
    flags.findLast((flag): flag is Flag => choices.includes(flag as Flag));
  // "-inf" and "+inf" are no numbers here.
  const [least, most] = [0, 1]
    .map((end) => Number(settings.range?.[end]))
    .map((end) => (Number.isFinite(end) ? end : undefined));
  return {
    name,
    parts,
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

function laterGroup(name: string, parts: TestGroup["parts"], own: Settings, { scored }: Style): TestGroup {
  const aggregation = own.score_aggregation ?? (name.startsWith("secret/") ? "pass-fail" : "sum");
  const stated = own.max_score ?? (name === "secret" ? 100 : "unbounded");
  const most = stated === "unbounded" ? undefined : stated;
  if (scored && aggregation === "pass-fail" && most === undefined)
    throw new InputError(`the test group ${name} is pass-fail, so its test_group.yaml needs a max_score`);
  return {
    name,
    parts,
    score: aggregation === "pass-fail" ? "all" : aggregation,
    most,
    range: scored ? [0, most ?? Infinity] : undefined,
    requires: own.require_pass,
  };
}

function worthIn(group: TestGroup, settings: Settings, style: Style): Worth {
  if (!style.scored) return { given: "forbidden" };
  if (style.legacy) return { usual: style.validatorScores ? undefined : (settings.accept_score ?? 1) };
  if (group.name === "sample") return { usual: 0, given: "ignored" };
  const most = group.most && group.most / (group.score === "min" ? 1 : group.parts.length);
  return group.score === "all" ? { usual: most, given: "forbidden" } : { usual: most, most };
}

/** A folder under data/, with its entries' paths by their names. Endings are in lower case. */
interface Folder {
  readonly name: string;
  readonly entries: ReadonlyMap<string, string>;
}

/** A group's folder, or a test by its stem in a folder. */
type Part = readonly [folder: Folder, stem?: string];

const nameOf = ([{ name }, stem]: Part): string => [name, stem].filter(Boolean).join("/");
const settingsOf = ({ entries }: Folder): string | undefined =>
  entries.get("test_group.yaml") ?? entries.get("testdata.yaml");

type Data = Pick<Package, "tests" | "warnings" | "hasStrayAnswers"> & { groups: TestGroup; needsGrader: boolean };

export function readTests(home: Home, style: Style): Data {
  const tests: Test[] = [];
  const strays: string[] = [];
  const outside: string[] = [];
  const made: TestGroup[] = [];
  const settingsIn = (path: string | undefined): Settings =>
    readYaml(followed(home.folder, path ?? ""), SETTINGS, (text) => fillConstants(home, text));

  function open(name: string, path: string): Folder {
    if (name.split("/").length > MAX_DEPTH) throw new InputError(`the links under data/${name} go round in a circle`);
    const plain = (entry: string): string => entry.replace(/\.(in|ans)$/i, (ending) => ending.toLowerCase());
    return { name, entries: new Map(listing(path).map((entry) => [plain(entry.name), entry.path])) };
  }

  function testOf([folder, stem]: Part, inherited: Settings, worth: Worth): Test {
    const name = nameOf([folder, stem]);
    const [input, answer, files] = [".in", ".ans", ".files"].map((ending) => {
      const path = folder.entries.get(stem + ending);
      if (path && !isFile(path) && !isFolder(path))
        throw new InputError(`the test ${name} is a link that leads nowhere`);
      return path && followed(home.folder, path);
    });
    const settings = { ...inherited, ...settingsIn(folder.entries.get(`${stem}.yaml`)) };
    const words = [
      ...style.validatorWords,
      ...(settings.output_validator_args ?? settings.output_validator_flags ?? []),
    ];
    const judged = style.hasValidator ? { refereeWords: words } : { rules: rulesOf(words) };
    return { name, input, answer, files, ...judged, programWords: settings.args, worth };
  }

  /** The tests and groups in a folder. In the later formats, a folder without settings only sorts tests. */
  function partsIn(folder: Folder): Part[] {
    const isTop = folder.name === "";
    const stem = (entry: string): string => entry.replace(/\.in$/, "");
    return [...folder.entries]
      .sort(([one], [other]) => (stem(one) < stem(other) ? -1 : 1))
      .flatMap(([entry, path]): Part[] => {
        const name = nameOf([folder, entry]);
        if (entry.endsWith(".in") && !isTop) return [[folder, stem(entry)]];
        if (entry.endsWith(".ans") && !folder.entries.has(entry.replace(/ans$/, "in"))) strays.push(name);
        if (isTop && !/^(sample|secret)$/i.test(entry)) {
          const isKnown = /^(invalid_|valid_|bad$|testing_tool|fuzz$)/.test(entry);
          if (!isKnown && [entry, ...listing(path).map((inner) => inner.name)].some((one) => /\.in$/i.test(one)))
            outside.push(name);
          return [];
        }
        if (/\.(ans|files)$/.test(entry) || !isFolder(followed(home.folder, path))) return [];
        const inner = open(isTop ? name.toLowerCase() : name, followed(home.folder, path));
        return style.legacy || isTop || settingsOf(inner) ? [[inner]] : partsIn(inner);
      });
  }

  function readGroup(folder: Folder, inherited: Settings): TestGroup {
    const own = settingsIn(settingsOf(folder));
    const settings = { ...inherited, ...own, ...style.imposed };
    if (own.static_validation_score !== undefined) throw unsupported("a static validator");
    if (own.scoring !== undefined) throw unsupported('an early draft\'s "scoring" key in a test group');
    const found = partsIn(folder);
    const make = (parts: TestGroup["parts"]): TestGroup =>
      style.legacy ? legacyGroup(folder.name, parts, settings, style) : laterGroup(folder.name, parts, own, style);
    const worth = worthIn(make(found.map(nameOf)), settings, style);
    const parts = found.map((part) => {
      if (part[1] === undefined) return readGroup(part[0], settings);
      tests.push(testOf(part, settings, worth));
      return nameOf(part);
    });
    made.push(make(parts.filter((part) => typeof part === "string" || part.parts.length > 0)));
    return made[made.length - 1];
  }

  const root = readGroup(open("", join(home.folder, "data")), {});
  for (const { name, requires } of made) {
    const unknown = requires?.find((needed) => needed !== "sample" && !made.some((group) => group.name === needed));
    if (unknown) throw new InputError(`the test group ${name} requires ${JSON.stringify(unknown)}, which is no group`);
  }
  const empty = made.filter(({ name, parts }) => name.startsWith("secret/") && parts.length === 0);
  return {
    tests,
    groups: { ...root, most: root.most ?? made.find(({ name }) => name === "secret")?.most },
    needsGrader: made.some(({ graderFlags }) => graderFlags),
    warnings: [
      ...warningAbout("answers that fit no input are left out", strays),
      ...warningAbout("tests outside data/sample and data/secret are left out", outside),
      ...warningAbout(
        "these groups have no tests",
        empty.map(({ name }) => name),
      ),
    ],
    hasStrayAnswers: strays.length > 0,
  };
}
