// Lays out a package's tests in the legacy format, where a testdata.yaml says how its folder is graded.
import type { Test, TestGroup } from "../../judge/mod.ts";
import {
  ADDS_AFTER_REJECTION,
  groupsIn,
  isOnlySamples,
  pointsOf,
  runsOf,
  type Subtask,
  subtasksOf,
  totalOf,
} from "../subtasks.ts";
import { cannotSay, type Output, type WholePackage } from "../whole_package.ts";
import {
  type DataFolder,
  entriesFor,
  folderNameOf,
  type Settings,
  sampleTests,
  secretTests,
  type TestArguments,
  type TestEntry,
} from "./data.ts";
import type { Validation } from "./metadata.ts";

const DEFAULTS: Settings = {
  on_reject: "break",
  grading: "default",
  grader_flags: "",
  accept_score: 1,
  reject_score: 0,
  range: "-inf +inf",
  output_validator_flags: "",
  input_validator_flags: "",
};

const VERDICT_FLAGS = { first: ["first_error"], worst: [], none: ["always_accept"] };

/** Whether the package's groups are those of the legacy format already. No other format states a rule for verdicts. */
export function hasLegacyGroups({ groups }: WholePackage): boolean {
  return groups?.verdict !== undefined;
}

interface Context {
  readonly found: WholePackage;
  readonly words: TestArguments;
  readonly validation: Validation;
  readonly output: Output;
}

/** The legacy format gives all input validators the same flags. */
function argumentSettings({ words, output }: Context, test: Test, subtask?: Subtask): Settings {
  const inputFlags = new Set(Object.values(words.input(test)).map((flags) => flags.join(" ")));
  if (inputFlags.size > 1)
    throw cannotSay(output, "different arguments for each input validator", "use --format kattis-2025");
  const outputWords = words.output(test, subtask);
  if (outputWords.some((word) => !/^\S+$/.test(word)))
    throw cannotSay(output, "a validator's argument with a space in it", "use --format kattis-2025");
  return { output_validator_flags: outputWords.join(" "), input_validator_flags: [...inputFlags][0] ?? "" };
}

type Part = TestEntry | DataFolder;

/** Settings belong to folders, so tests that differ in theirs are parted into folders that are graded alike. */
function folderOf(name: string, rules: Settings, parts: readonly Part[], output: Output): DataFolder {
  const keyOf = (part: Part): unknown => ("parts" in part ? part : JSON.stringify(part.settings));
  const tests = parts.filter((part) => !("parts" in part));
  const plain = (part: Part): Part => ("parts" in part ? part : { ...part, settings: undefined });
  if (new Set(tests.map(keyOf)).size <= 1)
    return { name, settings: { ...rules, ...tests[0]?.settings }, parts: parts.map(plain) };
  if (name === "sample")
    throw cannotSay(output, "samples with different arguments for a validator", "use --format kattis-2025");
  if (rules.grading === "custom" || /\bavg\b/.test(`${rules.grader_flags}`))
    throw cannotSay(output, `tests with settings of their own in the group ${name}`);
  const inner = runsOf(parts, keyOf).map((run): Part => {
    const [first] = run;
    return "parts" in first
      ? first
      : { name: first.name, settings: { ...rules, range: undefined, ...first.settings }, parts: run.map(plain) };
  });
  return { name, settings: rules, parts: inner };
}

function rangeText([least, most]: readonly [number, number]): string {
  return `${Number.isFinite(least) ? least : "-inf"} ${Number.isFinite(most) ? most : "+inf"}`;
}

/** Writes legacy groups as they are. */
function copyGroups(context: Context, root: TestGroup): DataFolder {
  const { found, validation, output } = context;
  const byName = new Map(found.tests.map((test) => [test.name, test]));

  function copy(group: TestGroup): DataFolder {
    const flags = [
      ...(found.scoring ? [group.score] : []),
      ...VERDICT_FLAGS[group.verdict ?? "first"],
      ...(group.anyAccepts ? ["accept_if_any_accepted"] : []),
      ...(group.ignores ? ["ignore_sample"] : []),
    ];
    const rules = {
      on_reject: group.stopsAtRejection ? "break" : "continue",
      grading: group.graderFlags ? "custom" : undefined,
      grader_flags: (group.graderFlags ?? flags).join(" "),
      reject_score: group.rejectScore,
      range: group.range && rangeText(group.range),
    };
    const parts = group.parts.map((part): Part => {
      if (typeof part !== "string") return copy(part);
      const test = byName.get(part) as Test;
      const worth = test.worth?.usual;
      const subtask: Subtask | undefined = validation.writesScores
        ? { group: group.name, rule: "sum", tests: [test], worth, requires: [] }
        : undefined;
      return {
        ...entriesFor([test])[0],
        settings: { accept_score: worth, ...argumentSettings(context, test, subtask) },
      };
    });
    return folderOf(group.name.replace(/.*\//, ""), rules, parts, output);
  }
  return copy(root);
}

function folderOfTests(
  context: Context,
  name: string,
  rules: Settings,
  tests: readonly Test[],
  subtask?: Subtask,
): DataFolder {
  const scored = context.validation.writesScores ? subtask : undefined;
  const parts = entriesFor(tests).map((entry) => ({
    ...entry,
    settings: argumentSettings(context, entry.test, scored),
  }));
  return folderOf(name, rules, parts, context.output);
}

/** The format has no dependencies, so a subtask holds copies of the tests that it requires. */
function withRequiredTests(subtask: Subtask, { validation, output }: Context): Test[] {
  const required = new Set(subtask.requires);
  for (const other of required) for (const further of other.requires) required.add(further);
  if (required.size > 0 && (validation.writesScores || (subtask.rule === "sum" && subtask.tests.length > 1)))
    throw cannotSay(
      output,
      `that ${subtask.group} requires another group, as its tests are scored one by one`,
      "use --format kattis-2025",
    );
  return [...new Set([...[...required].flatMap(({ tests }) => tests), ...subtask.tests])];
}

function groupsOfSubtasks(context: Context): DataFolder {
  const { found, validation, output } = context;
  const subtasks = subtasksOf(found, validation.writesScores, output).filter(
    (subtask) => !isOnlySamples(subtask, found.samples),
  );
  const range = (most: number | undefined): string | undefined =>
    most === undefined ? undefined : rangeText([0, most]);
  if (!found.groups) output.warnings.push(ADDS_AFTER_REJECTION);
  const adding = { on_reject: "continue", grader_flags: "sum first_error" };
  const folders = subtasks.map((subtask) => {
    const takesLeast = subtask.rule === "min" || subtask.requires.length > 0;
    const rules = takesLeast ? { on_reject: "break", grader_flags: "min first_error" } : adding;
    const settings = { ...rules, accept_score: subtask.worth, range: range(pointsOf(subtask)) };
    return folderOfTests(context, folderNameOf(subtask), settings, withRequiredTests(subtask, context), subtask);
  });
  const samples = sampleTests(found);
  const worthless: Subtask = { group: "sample", rule: "sum", tests: samples, worth: 0, requires: [] };
  const whole = { ...adding, range: range(totalOf(subtasks)) };
  const secret =
    folders.length === 1 ? { ...folders[0], name: "secret" } : { name: "secret", settings: whole, parts: folders };
  output.warnings.push(
    "Kattis shows a score only for an accepted solution; to count partial scores, add accept_if_any_accepted to the grader_flags of data/ and data/secret",
  );
  return {
    name: "",
    settings: whole,
    parts: [folderOfTests(context, "sample", { ...adding, accept_score: 0 }, samples, worthless), secret],
  };
}

/** Leaves out the settings that a folder inherits. DOMjudge inherits none, so a scored package states all but the defaults. */
function withoutInherited(folder: DataFolder, inherited: Settings, isScored: boolean): DataFolder {
  const own = Object.fromEntries(Object.entries(DEFAULTS).map(([key, usual]) => [key, folder.settings[key] ?? usual]));
  const stated = Object.entries(own).filter(
    ([key, value]) => value !== inherited[key] || (isScored && value !== DEFAULTS[key]),
  );
  const parts = folder.parts.map((part) => ("parts" in part ? withoutInherited(part, own, isScored) : part));
  return { ...folder, settings: Object.fromEntries(stated), parts };
}

export function legacyData(
  found: WholePackage,
  words: TestArguments,
  validation: Validation,
  output: Output,
): DataFolder {
  const context = { found, words, validation, output };
  const { groups, scoring } = found;
  const hasSecretTests = groups && groupsIn(groups).some(({ name }) => name === "secret");
  const passFail = (): DataFolder => ({
    name: "",
    settings: {},
    parts: [
      folderOfTests(context, "sample", {}, sampleTests(found)),
      folderOfTests(context, "secret", {}, secretTests(found, output)),
    ],
  });
  const root =
    hasLegacyGroups(found) && hasSecretTests
      ? copyGroups(context, groups)
      : scoring
        ? groupsOfSubtasks(context)
        : passFail();
  return withoutInherited(root, DEFAULTS, scoring !== undefined);
}
