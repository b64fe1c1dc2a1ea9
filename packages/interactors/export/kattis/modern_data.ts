// Lays out a package's tests in the format 2025-09, where data/secret holds one level of groups.
import type { Test } from "../../judge/mod.ts";
import { isOnlySamples, pointsOf, type Subtask, subtasksOf, totalOf } from "../subtasks.ts";
import { namesInOrder } from "../test_files.ts";
import { cannotSay, type Output, type WholePackage } from "../whole_package.ts";
import {
  type DataFolder,
  entriesFor,
  folderNameOf,
  type Settings,
  sampleTests,
  secretTests,
  type TestArguments,
} from "./data.ts";
import type { Validation } from "./metadata.ts";

function argumentSettings(words: TestArguments, test: Test, subtask?: Subtask): Settings {
  const unlessEmpty = (list: readonly string[] = []): readonly string[] | undefined =>
    list.length > 0 ? list : undefined;
  const byValidator = words.input(test);
  const lists = Object.values(byValidator);
  const areAlike = new Set(lists.map((list) => JSON.stringify(list))).size <= 1;
  return {
    args: unlessEmpty(test.programWords),
    output_validator_args: unlessEmpty(words.output(test, subtask)),
    input_validator_args: areAlike ? unlessEmpty(lists[0]) : byValidator,
  };
}

export function modernData(
  found: WholePackage,
  words: TestArguments,
  validation: Validation,
  output: Output,
): DataFolder {
  /** The arguments go into the folder's settings if its tests agree on them, and otherwise beside each test. */
  function folderOf(name: string, rules: Settings, tests: readonly Test[], subtask?: Subtask): DataFolder {
    const entries = entriesFor(tests);
    const settings = tests.map((test) => argumentSettings(words, test, validation.writesScores ? subtask : undefined));
    const areAlike = new Set(settings.map((one) => JSON.stringify(one))).size <= 1;
    if (areAlike) return { name, settings: { ...rules, ...settings[0] }, parts: entries };
    return { name, settings: rules, parts: entries.map((entry, index) => ({ ...entry, settings: settings[index] })) };
  }

  function rulesOf(subtask: Subtask): Settings {
    const leastRule = validation.writesScores ? "min" : "pass-fail";
    return {
      max_score: pointsOf(subtask) ?? "unbounded",
      score_aggregation: subtask.rule === "sum" ? "sum" : leastRule,
    };
  }

  function scoredSecret(): DataFolder {
    const subtasks = subtasksOf(found, validation.writesScores, output).filter(
      (subtask) => !isOnlySamples(subtask, found.samples),
    );
    const [first] = subtasks;
    if (!first) throw cannotSay(output, "a scored problem without a secret test");
    if (subtasks.length === 1 && first.requires.length === 0)
      return folderOf("secret", rulesOf(first), first.tests, first);
    const names = namesInOrder(subtasks.map(folderNameOf));
    const pathOf = (subtask: Subtask): string =>
      subtasks.includes(subtask) ? `secret/${names[subtasks.indexOf(subtask)]}` : "sample";
    const parts = subtasks.map((subtask, index) => {
      const required = [...new Set(subtask.requires.map(pathOf))];
      const rules = { ...rulesOf(subtask), require_pass: required.length > 0 ? required : undefined };
      return folderOf(names[index], rules, subtask.tests, subtask);
    });
    return {
      name: "secret",
      settings: { max_score: totalOf(subtasks) ?? "unbounded", score_aggregation: "sum" },
      parts,
    };
  }

  const secret = found.scoring ? scoredSecret() : folderOf("secret", {}, secretTests(found, output));
  return { name: "", settings: {}, parts: [folderOf("sample", {}, sampleTests(found)), secret] };
}
