// The tests of a Kattis package, as a tree of folders that both versions of the format are written from.
import { stringify } from "yaml";
import type { Example } from "../../import/presentation.ts";
import type { Test } from "../../judge/mod.ts";
import { bytesOf } from "../../results/mod.ts";
import { treeOf } from "../../toolchain/mod.ts";
import { filesOfTree } from "../programs/sources.ts";
import type { Subtask } from "../subtasks.ts";
import { namesInOrder, spokenBy, testContent } from "../test_files.ts";
import { addFiles, type Output, type WholePackage } from "../whole_package.ts";

/** The keys of a testdata.yaml, a test_group.yaml or a single test's YAML file. */
export type Settings = Readonly<Record<string, unknown>>;

export interface TestEntry {
  readonly name: string;
  readonly test: Test;
  /** Only the 2025 format has settings for a single test. */
  readonly settings?: Settings;
}

export interface DataFolder {
  readonly name: string;
  readonly settings: Settings;
  readonly parts: readonly (TestEntry | DataFolder)[];
}

/** The arguments that a test gives to the package's programs. */
export interface TestArguments {
  /** `subtask` is given if the output validator is to score the test. */
  output(test: Test, subtask?: Subtask): readonly string[];
  /** By the validators' names. */
  input(test: Test): Readonly<Record<string, readonly string[]>>;
}

/** The tests as entries of a folder, without the part of their names that they all share. */
export function entriesFor(tests: readonly Test[]): TestEntry[] {
  const folders = (tests[0]?.name ?? "").split("/").slice(0, -1);
  const prefixes = folders.map((_, depth) => `${folders.slice(0, depth + 1).join("/")}/`);
  const shared = prefixes.findLast((prefix) => tests.every(({ name }) => name.startsWith(prefix))) ?? "";
  return tests.map((test) => ({ name: test.name.slice(shared.length), test }));
}

/** A short name for the folder of a subtask. */
export function folderNameOf({ group }: Subtask): string {
  return group.replace(/^secret\/?/, "").replace(/^group /, "group") || "tests";
}

export function sampleTests({ tests, samples }: WholePackage): Test[] {
  return tests.filter(({ name }) => samples.includes(name));
}

/** The tests that are no samples. Judges insist on a secret test, so where there is none the samples stand in. */
export function secretTests({ tests, samples }: WholePackage, output: Output): readonly Test[] {
  const secret = tests.filter(({ name }) => !samples.includes(name));
  if (secret.length === 0) output.warnings.push("every test is a sample, so the samples are also the secret tests");
  return secret.length > 0 ? secret : tests;
}

function writeSettings(output: Output, path: string, settings: Settings = {}): void {
  if (Object.values(settings).some((value) => value !== undefined))
    output.files[path] = stringify(settings, { aliasDuplicateObjects: false });
}

/** Polygon shows each side of a dialogue by itself, so the judge's lines can only be put before the program's. */
function joinedSides({ input, answer }: Example): string[] {
  const linesOf = (text: string): string[] => text.split("\n").filter(Boolean);
  return [...linesOf(input).map((line) => `<${line}`), ...linesOf(answer).map((line) => `>${line}`)];
}

function holdsSameTokens(text: string, path: string | undefined): boolean {
  const tokensOf = (words: string): string => words.trim().replace(/\s+/g, " ");
  return tokensOf(text) === tokensOf(bytesOf(testContent(path)).toString());
}

/** `root` stands for data/. `settingsFile` is the name of a folder's settings. */
export function writeData(root: DataFolder, found: WholePackage, settingsFile: string, output: Output): void {
  const { files, warnings } = output;
  const isModern = settingsFile === "test_group.yaml";
  const unwritten = new Map(found.examples.map((example) => [example.name, example]));

  /** Adds what a statement shows of a sample, if that is not simply the sample's test. */
  function writeExample(stem: string, example: Example, test?: Test): void {
    unwritten.delete(example.name);
    const lacksOrder = found.interactor && found.format === "polygon";
    if (lacksOrder)
      warnings.push(`the order of the sample's dialogue is not known: put it right in ${stem}.interaction`);
    const dialogue = lacksOrder ? joinedSides(example) : example.dialogue;
    if (dialogue) {
      files[`${stem}.interaction`] = `${dialogue.join("\n")}\n`;
      if (!isModern || !test || !found.interactor) return;
      files[`${stem}.in.download`] = spokenBy("<", dialogue);
      files[`${stem}.ans.download`] = spokenBy(">", dialogue);
      return;
    }
    if (!test || (holdsSameTokens(example.input, test.input) && holdsSameTokens(example.answer, test.answer))) return;
    if (isModern)
      Object.assign(files, { [`${stem}.in.statement`]: example.input, [`${stem}.ans.statement`]: example.answer });
    else warnings.push(`judges will show ${stem}.in and its answer, although the statement showed another text`);
  }

  function writeFolder({ settings, parts }: DataFolder, path: string): void {
    writeSettings(output, `${path}/${settingsFile}`, settings);
    const names = namesInOrder(parts.map(({ name }) => name));
    for (const [index, part] of parts.entries()) {
      const stem = `${path}/${names[index]}`;
      if ("parts" in part) {
        if (part.parts.length > 0) writeFolder(part, stem);
        continue;
      }
      const { test } = part;
      output.files[`${stem}.in`] = testContent(test.input);
      output.files[`${stem}.ans`] = testContent(test.answer);
      writeSettings(output, `${stem}.yaml`, part.settings);
      if (test.files) addFiles(output, `${stem}.files`, filesOfTree(treeOf(test.files)));
      const example = unwritten.get(test.name);
      if (example && path.startsWith("data/sample")) writeExample(stem, example, test);
    }
  }

  writeFolder(root, "data");
  // A dialogue may stand in the statement without being a test.
  const names = namesInOrder([...unwritten.keys()].map((name) => name.replace(/^sample\//, "")));
  for (const [index, example] of [...unwritten.values()].entries()) {
    const stem = `data/sample/${names[index]}`;
    writeExample(`${stem}.in` in output.files ? `${stem}-shown` : stem, example);
  }
}
