// Writes what a teacher hands out: the statements, the samples and a tester. It holds no secret test and no solution.
import { basename } from "node:path";
import { InputError } from "../../files/mod.ts";
import type { Test } from "../../judge/mod.ts";
import { bytesOf, type Content, type Files } from "../../results/mod.ts";
import { treeOf } from "../../toolchain/mod.ts";
import { entriesFor } from "../kattis/data.ts";
import { includedLanguages } from "../kattis/write.ts";
import { comparisonOf, readReferees, templateText } from "../programs/referees.ts";
import { filesOfTree, type Program, TESTLIB } from "../programs/sources.ts";
import { hasText, toHtml } from "../statement/to_html.ts";
import { bytesAt, namesInOrder, testContent } from "../test_files.ts";
import { addFiles, cannotSay, expectPlainTests, type Output, type WholePackage } from "../whole_package.ts";

const studentsFile = (name: string): string => templateText(`../students/${name}`);

/** What the tester needs in order to build a referee, by the referee's language. It is itself Python. */
const TOOLS: Readonly<Record<string, string | undefined>> = {
  python3: "Python",
  cpp: "g++",
  c: "gcc",
  javascript: "Node",
  java: "Java",
  kotlin: "Kotlin",
  csharp: "Mono",
  rust: "Rust",
  go: "Go",
  pascal: "Free Pascal",
};

/** Returns the path of the file that the tester starts from. */
function addReferee(program: Program, role: string, output: Output): string {
  const { entry, files, language = "" } = program;
  if (entry === undefined || !TOOLS[language])
    throw cannotSay(output, `${program.name}, as the tester builds a referee only from one source`);
  const isAlone = Object.keys(files).length === 1 && entry.startsWith("referee.");
  if (isAlone) Object.assign(output.files, files);
  else addFiles(output, role, files);
  return isAlone ? entry : `${role}/${entry}`;
}

/** A shorter text may occur in a referee by chance. */
const MIN_TELLING_LENGTH = 100;

/** Refuses a handout whose referee holds a copy of a solution or of a secret test, as a file or inside one. */
async function expectNoSecrets(found: WholePackage, open: readonly Test[], referees: Files): Promise<void> {
  const textOf = (content: Content): string => bytesOf(content).toString("latin1").replaceAll("\r\n", "\n").trim();
  const filesOf = (tests: readonly Test[]): string[] =>
    tests.flatMap(({ input, answer }) => [input ?? [], answer ?? []].flat());
  const handedOut = Object.entries(referees).map(([name, content]) => ({ name, text: textOf(content) }));
  const openTexts = new Set(["", ...filesOf(open).map((path) => textOf(testContent(path)))]);

  const sources = await Promise.all((found.labelled ?? []).map((solution) => solution.source()));
  const solutions = sources
    .flatMap(([path]) => [...treeOf(path).values()])
    .filter((path) => basename(path) !== TESTLIB);
  for (const path of [...solutions, ...filesOf(found.tests)]) {
    const secret = textOf(testContent(path));
    if (openTexts.has(secret)) continue;
    const copy = handedOut.find(({ text }) =>
      secret.length < MIN_TELLING_LENGTH ? text === secret : text.includes(secret),
    );
    if (copy) throw new InputError(`the handout would give ${basename(path)} away, as ${copy.name} holds a copy of it`);
  }
}

/** Returns each test's arguments for the referee, by the name of its file. */
function writeTests(
  found: WholePackage,
  tests: readonly Test[],
  wordsFor: (test: Test) => readonly string[],
  output: Output,
): Record<string, readonly string[]> {
  const words: Record<string, readonly string[]> = {};
  for (const prefix of ["sample", "test"]) {
    const entries = entriesFor(tests.filter(({ name }) => found.samples.includes(name) === (prefix === "sample")));
    // Polygon pads its tests' numbers, and a folder of tests has "sample" in their names already.
    const names = namesInOrder(
      entries.map(({ name }, index) =>
        prefix === "sample" ? `${index + 1}`.padStart(`${entries.length}`.length, "0") : name,
      ),
    );
    for (const [index, { test }] of entries.entries()) {
      const name = `${prefix}-${names[index]}`;
      const dialogue = found.examples.find((example) => example.name === test.name)?.dialogue;
      const answer = bytesOf(testContent(test.answer));
      output.files[`tests/${name}.in`] = testContent(test.input);
      if (dialogue) output.files[`tests/${name}.interaction`] = `${dialogue.join("\n")}\n`;
      if (answer.length > 0 || (prefix === "sample" && !found.interactor)) output.files[`tests/${name}.ans`] = answer;
      words[name] = wordsFor(test);
    }
  }
  return words;
}

export async function writeStudents(found: WholePackage, output: Output): Promise<void> {
  const { limits, statements } = found;
  const open = found.tests.filter(({ name }) => found.samples.includes(name) || found.practiceTests?.includes(name));
  if (open.length === 0 && found.examples.length === 0) {
    const how = found.format === "tests" ? 'name one "sample-1", or put some into a folder "samples"' : "add one";
    throw new InputError(`a handout holds only samples, and no test of ${found.name} is one: ${how}`);
  }
  if (open.length === 0)
    output.warnings.push("the samples are only dialogues, so students must write tests of their own");
  expectPlainTests({ tests: open }, output);
  if ((found.passes ?? 1) > 1) throw cannotSay(output, "several passes");
  if (includedLanguages(found).length > 0) throw cannotSay(output, "the files under include/");

  const own = await readReferees(found, true);
  const compares = !own.checker && !own.interactor;
  const comparison: Program = {
    name: "compare.py",
    language: "python3",
    entry: "referee.py",
    files: { "referee.py": studentsFile("compare.py") },
  };
  const programs = { interactor: own.interactor, checker: compares ? comparison : own.checker };
  const interactor = programs.interactor && addReferee(programs.interactor, "interactor", output);
  const checker = programs.checker && addReferee(programs.checker, "checker", output);
  const referees = [interactor ?? [], checker ?? []].flat();
  if (!compares && found.format !== "problem.ts") {
    await expectNoSecrets(found, open, { ...output.files });
    const readable = Object.keys(output.files).filter((path) => basename(path) !== TESTLIB);
    output.warnings.push(`students can read ${readable.join(", ")}: see that this gives no solution away`);
  }
  if (found.scoring && found.format !== "problem.ts") output.warnings.push("the tester gives verdicts, and no scores");

  const wordsFor = compares
    ? comparisonOf(open, output).wordsFor
    : (test: Test) => [...(test.refereeWords ?? []), ...(test.checkerWords ?? [])];
  const settings = {
    seconds: limits.timeMs / 1000,
    protocol: compares ? "kattis" : found.protocol,
    interactor,
    checker,
    needsAnswers: compares,
    inputFile: found.inputFile,
    outputFile: found.outputFile,
    arguments: writeTests(found, open, wordsFor, output),
  };
  const tools = new Set(Object.values(programs).flatMap((program) => TOOLS[program?.language ?? ""] ?? []));
  output.files["tester.json"] = `${JSON.stringify(settings, null, 2)}\n`;
  output.files["tester.py"] = studentsFile("tester.py");
  output.files["README.txt"] = studentsFile("README.txt")
    .replaceAll("__REFEREE__", () => referees.join(", "))
    .replaceAll("__TOOLS__", [...tools].map((tool) => (tool === TOOLS.python3 ? "" : `, ${tool}`)).join(""))
    .replaceAll("__OUTPUT_MB__", `${limits.outputMb ?? 1}`);

  addFiles(output, "attachments", filesOfTree(found.attachments));
  for (const statement of statements) {
    const { language, pdf, html } = statement;
    if (pdf) output.files[`statement.${language}.pdf`] = bytesAt(pdf);
    if (!pdf || hasText(statement) || html)
      output.files[`statement.${language}.html`] = toHtml([statement], found, output);
  }
}
