// Writes a Polygon package with every test as a file, as other judges import it.
import { XMLBuilder } from "fast-xml-parser";
import { warningAbout } from "../../import/package.ts";
import { polygonLanguage } from "../../import/presentation.ts";
import { POLYGON_HEADINGS, type Statement } from "../../import/statements.ts";
import type { Test } from "../../judge/mod.ts";
import { bytesOf } from "../../results/mod.ts";
import { includedLanguages } from "../kattis/write.ts";
import { filesOfTree, TESTLIB } from "../programs/sources.ts";
import { splitAtExamples } from "../statement/markdown.ts";
import { hasText, toHtml } from "../statement/to_html.ts";
import { escapeTex, toTex } from "../statement/to_tex.ts";
import { wordsIn } from "../statement/words.ts";
import { checkVerdictRules, pointsOf, rounded, type Subtask, subtasksOf } from "../subtasks.ts";
import { bytesAt, fileName, namesInOrder, spokenBy, testContent } from "../test_files.ts";
import {
  addFiles,
  cannotSay,
  expectHigherWins,
  expectPlainTests,
  type Output,
  type WholePackage,
} from "../whole_package.ts";
import { type WrittenReferees, writeReferees, writeSolutions, writeValidators } from "./programs.ts";

/** Polygon has no output limit, and Pursuit reads its packages with this one. */
const USUAL_OUTPUT_MB = 256;

const numbered = (index: number): string => `${index + 1}`.padStart(2, "0");

/** The statement for Polygon's olymp.sty. */
function statementTex(statement: Statement, found: WholePackage): string {
  const { language, title, tex } = statement;
  const { limits, examples, inputFile, outputFile } = found;
  const words = wordsIn(language);
  function heading(text: string): string | undefined {
    const [macro] = Object.entries(POLYGON_HEADINGS).find(([, names]) => names.includes(text)) ?? [];
    return text === words.example ? "\\Example" : macro && `\\${macro}`;
  }
  const written = (tex ?? "")
    .replace(/\\(?:section\*?|begin)\{([^{}]*)\}/g, (whole, text: string) => heading(text) ?? whole)
    .replace(/\\end\{(Input|Output|Interaction)\}|\\(nextsample|remainingsamples)\b/g, "")
    .replace(/\\illustration\{([^{}]*)\}\{([^{}]*)\}/g, "\\includegraphics[width=$1\\textwidth]{$2}\n\n");
  const parts = splitAtExamples(tex === undefined ? statement : { ...statement, markdown: "" }, examples.length > 0);
  const [before, after] = [parts.before, parts.after].map((part) =>
    toTex(part, (text) => heading(text) ?? `\\textbf{${escapeTex(text)}}`),
  );

  const header = [
    escapeTex(title),
    inputFile ? escapeTex(inputFile) : words.standardInput,
    outputFile ? escapeTex(outputFile) : words.standardOutput,
    `${limits.timeMs / 1000} ${words.seconds}`,
    `${limits.memoryMb} ${words.megabytes}`,
  ];
  const rows = examples.map((_, index) => `\\exmpfile{example.${numbered(index)}}{example.${numbered(index)}.a}%\n`);
  const table = rows.length > 0 ? `\\begin{example}\n${rows.join("")}\\end{example}\n\\medskip\n\n` : "";
  return `\\begin{problem}{${header.join("}{")}}\n\n${written && `${written}\n\n`}${before}${table}${after}\\end{problem}\n`;
}

/** Returns the elements that list the statement's files. */
function writeStatement(statement: Statement, found: WholePackage, output: Output): object[] {
  const $language = polygonLanguage(statement.language);
  const elements: object[] = [];
  function add($path: string, $type: string, content: string | Buffer): void {
    output.files[$path] = content;
    elements.push({ $charset: typeof content === "string" ? "UTF-8" : undefined, $language, $path, $type });
  }
  const isOnlyPdf = statement.pdf !== undefined && !hasText(statement) && statement.html === undefined;
  if (hasText(statement) || statement.origin === "")
    add(`statements/${$language}/problem.tex`, "application/x-tex", statementTex(statement, found));
  if (!isOnlyPdf) add(`statements/.html/${$language}/problem.html`, "text/html", toHtml([statement], found, output));
  if (statement.pdf) add(`statements/.pdf/${$language}/problem.pdf`, "application/pdf", bytesAt(statement.pdf));
  addFiles(output, `statements/${$language}`, filesOfTree(statement.files));
  for (const [index, { input, answer, dialogue }] of found.examples.entries()) {
    const path = `statements/${$language}/example.${numbered(index)}`;
    output.files[path] = dialogue ? spokenBy("<", dialogue) : input;
    output.files[`${path}.a`] = dialogue ? spokenBy(">", dialogue) : answer;
  }
  return elements;
}

interface PlacedTest {
  readonly test: Test;
  readonly points?: number;
  readonly group?: string;
  /** The test's full score, for the first line of its answer. */
  readonly worth?: number;
}

/** Restates the package's subtasks as Polygon's groups, and gives each test its points. */
function placeTests(
  found: WholePackage,
  { mayScore }: WrittenReferees,
  output: Output,
): { tests: PlacedTest[]; groups: object[] } {
  if (!found.scoring) return { tests: found.tests.map((test) => ({ test })), groups: [] };
  const subtasks = subtasksOf(found, mayScore, output);
  const needsGroups = subtasks.some(({ rule, requires }) => rule === "min" || requires.length > 0);
  const isUnbounded = subtasks.some(({ worth }) => worth === undefined);
  if (subtasks.some(({ rule, worth }) => rule === "min" && worth === undefined))
    throw cannotSay(output, "groups without a highest score", "use --format kattis-2025");

  const fromPolygon = found.format === "polygon";
  const shortNames = subtasks.map(({ group }) => group.replace(/^secret\/|^group /, "") || "tests");
  // A checker of Polygon's own may ask for a test's group by its name, so that must not change.
  const names = fromPolygon ? subtasks.map(({ group }) => group.replace(/^group /, "")) : namesInOrder(shortNames);
  const nameOf = (subtask: Subtask): string => names[subtasks.indexOf(subtask)];
  const hasGroups = needsGroups || (fromPolygon && names.some(Boolean));

  function pointsOfTest({ rule, worth, tests }: Subtask, test: Test): number | undefined {
    if (fromPolygon) return test.worth?.usual;
    if (isUnbounded && found.format === "problem.ts") return undefined;
    // The checker gives all the points of a test that has no highest score.
    if (worth === undefined) return 0;
    // A checker's points are a share of the test's. Without them, one test may carry the points of its whole group.
    return rule === "sum" || mayScore || test === tests.at(-1) ? rounded(worth) : 0;
  }
  const tests = subtasks.flatMap((subtask) =>
    subtask.tests.map((test) => ({
      test,
      points: pointsOfTest(subtask, test),
      group: (hasGroups && nameOf(subtask)) || undefined,
      worth: subtask.worth,
    })),
  );
  const groups = subtasks
    .filter((subtask, index) => hasGroups && nameOf(subtask) && names.indexOf(nameOf(subtask)) === index)
    .map((subtask) => {
      const required = [...new Set(subtask.requires.map(nameOf))].map(($group) => ({ $group }));
      return {
        $name: nameOf(subtask),
        $points: subtask.rule === "min" ? pointsOf(subtask) : undefined,
        "$points-policy": subtask.rule === "min" ? "complete-group" : "each-test",
        dependencies: required.length > 0 ? { dependency: required } : undefined,
      };
    });
  return { tests, groups };
}

function writeTestset(found: WholePackage, referees: WrittenReferees, output: Output): object {
  const { tests, groups } = placeTests(found, referees, output);
  const elements = tests.map(({ test, points, group, worth }, index) => {
    const words = referees.headerWords?.(test);
    const header = words && `${[found.scoring ? (worth ?? "none") : 0, ...words].join(" ")}\n`;
    const answer = testContent(test.answer);
    output.files[`tests/${numbered(index)}`] = testContent(test.input);
    output.files[`tests/${numbered(index)}.a`] = header
      ? () => Buffer.concat([Buffer.from(header), bytesOf(answer)])
      : answer;
    const kind = found.samples.includes(test.name)
      ? { $sample: "true" }
      : { $description: test.name.replace(/^secret\//, "") };
    return { $method: "manual", $points: points, $group: group, ...kind };
  });
  return {
    $name: "tests",
    "time-limit": Math.ceil(found.limits.timeMs),
    "memory-limit": Math.ceil(found.limits.memoryMb) * 2 ** 20,
    "test-count": elements.length,
    "input-path-pattern": "tests/%02d",
    "answer-path-pattern": "tests/%02d.a",
    tests: { test: elements },
    groups: groups.length > 0 ? { group: groups } : undefined,
  };
}

function expectExpressible(found: WholePackage, output: Output): void {
  expectHigherWins(found, output);
  expectPlainTests(found, output);
  checkVerdictRules(found, output);
  if ((found.passes ?? 1) > 1) throw cannotSay(output, "several passes", "use --format kattis-2025 or domjudge");
  if (includedLanguages(found).length > 0) throw cannotSay(output, "the files under include/", "use --format kattis");
  // The referee of a problem.ts holds solutions to the output limit by itself.
  if (found.format === "problem.ts") return;
  const { outputMb = USUAL_OUTPUT_MB } = found.limits;
  const lost = [
    ...(outputMb < USUAL_OUTPUT_MB ? [`the output limit of ${outputMb} MB`] : []),
    ...Object.keys(found.credits),
  ];
  output.warnings.push(...warningAbout("Polygon has no place for", lost, lost.length));
}

const XML = new XMLBuilder({
  format: true,
  indentBy: "    ",
  suppressEmptyNode: true,
  ignoreAttributes: false,
  attributeNamePrefix: "$",
  suppressBooleanAttributes: false,
});

export async function writePolygon(found: WholePackage, output: Output): Promise<void> {
  expectExpressible(found, output);
  const referees = await writeReferees(found, output);
  const { checker, interactor } = referees;
  const testset = writeTestset(found, referees, output);
  const validators = await writeValidators(found, output);
  const solutions = await writeSolutions(found, referees.mayScore, output);
  const statements = found.statements.flatMap((statement) => writeStatement(statement, found, output));
  const attachments = filesOfTree(found.attachments);
  addFiles(output, "files/attachments", attachments);

  const attached = Object.keys(attachments).map((name) => ({ $path: `files/attachments/${name}` }));
  const inPercent = found.tests.some(({ worth }) => (worth?.unit ?? 1) !== 1);
  output.files["problem.xml"] = XML.build({
    "?xml": { $version: "1.0", $encoding: "utf-8" },
    problem: {
      $revision: 1,
      "$short-name": fileName(found.name).toLowerCase() || "problem",
      names: {
        name: found.statements.map(({ language, title }) => ({ $language: polygonLanguage(language), $value: title })),
      },
      statements: { statement: statements },
      judging: {
        "$input-file": found.inputFile ?? "",
        "$output-file": found.outputFile ?? "",
        "$treat-points-from-checker-as-percent": inPercent ? "true" : undefined,
        testset,
      },
      files: {
        resources:
          `files/${TESTLIB}` in output.files ? { file: { $path: `files/${TESTLIB}`, $type: "h.g++" } } : undefined,
        attachments: attached.length > 0 ? { file: attached } : undefined,
        executables: { executable: [checker, interactor, ...validators].filter(Boolean) },
      },
      assets: {
        checker: { $type: "testlib", ...checker },
        interactor,
        validators: validators.length > 0 ? { validator: validators } : undefined,
        solutions: { solution: solutions },
      },
    },
  });
}
