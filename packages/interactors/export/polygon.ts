// A Polygon package with every test written out, as other judges import it.
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { XMLBuilder } from "fast-xml-parser";
import type { Verdict } from "../problem/mod.ts";
import type { Files } from "../results/mod.ts";
import type { Contents } from "./contents.ts";
import { expectHigherWins } from "./plan.ts";
import { joinCpp } from "./referee.ts";
import type { Statement } from "./statement.ts";
import { fileName, spokenBy } from "./tests.ts";
import { toHtml } from "./to_html.ts";
import { escapeTex, toTex } from "./to_tex.ts";

const TAGS: Partial<Record<Verdict, string>> = {
  AC: "accepted",
  WA: "wrong-answer",
  PE: "presentation-error",
  TLE: "time-limit-exceeded",
  MLE: "memory-limit-exceeded",
};
const TYPES: Readonly<Record<string, string>> = { ".cpp": "cpp.g++17", ".py": "python.3", ".js": "js.node" };
const CHECKER = fileURLToPath(new URL("polygon_checker.cpp", import.meta.url));
const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

const numbered = (index: number): string => `${index + 1}`.padStart(2, "0");

/** For Polygon's olymp.sty. */
function statementTex({ language, words, title, parts }: Statement, { limits, samples }: Contents): string {
  const macros = new Map([
    [words.input, "\\InputFile"],
    [words.output, "\\OutputFile"],
    [words.interaction, "\\Interaction"],
    [words.scoring, "\\Scoring"],
    [words.example, "\\Example"],
  ]);
  const [before, after] = parts.map((part) =>
    toTex(part, (text) => macros.get(text) ?? `\\textbf{${escapeTex(text)}}`),
  );
  const [seconds, mb] = [limits.timeMs / 1000, limits.memoryMb];
  const header =
    language === "ru"
      ? `{стандартный ввод}{стандартный вывод}{${seconds} с}{${mb} МБ}`
      : `{standard input}{standard output}{${seconds} s}{${mb} MB}`;
  const rows = samples.map((_, index) => `\\exmpfile{example.${numbered(index)}}{example.${numbered(index)}.a}%\n`);
  const examples = rows.length > 0 ? `\\begin{example}\n${rows.join("")}\\end{example}\n\\medskip\n\n` : "";
  return `\\begin{problem}{${escapeTex(title)}}${header}\n\n${before}${examples}${after}\\end{problem}\n`;
}

export function writePolygon(contents: Contents): Files {
  const { problem, limits, samples, referee } = contents;
  expectHigherWins(contents, "polygon");
  const files: Files = {};
  const add = (path: string, text: string): string => {
    files[path] = text;
    return path;
  };
  const source = (path: string, text: string): object => ({
    source: { $path: add(path, text), $type: TYPES[extname(path)] ?? extname(path).slice(1) },
  });

  const names: object[] = [];
  const statements: object[] = [];
  for (const statement of contents.statements) {
    const $language = `${LANGUAGES.of(statement.language)}`.toLowerCase();
    const tex = add(`statements/${$language}/problem.tex`, statementTex(statement, contents));
    const html = add(`statements/.html/${$language}/problem.html`, toHtml([statement], samples));
    names.push({ $language, $value: statement.title });
    statements.push({ $charset: "UTF-8", $language, $path: tex, $type: "application/x-tex" });
    statements.push({ $charset: "UTF-8", $language, $path: html, $type: "text/html" });
    for (const [index, { input, answer, dialogue }] of samples.entries()) {
      add(`statements/${$language}/example.${numbered(index)}`, dialogue ? spokenBy("<", dialogue) : input);
      add(`statements/${$language}/example.${numbered(index)}.a`, dialogue ? spokenBy(">", dialogue) : answer);
    }
  }
  const tests = [...samples, ...contents.tests].map(({ name, input, answer, worth }, index) => {
    add(`tests/${numbered(index)}`, input);
    add(`tests/${numbered(index)}.a`, answer);
    const kind = index < samples.length ? { $sample: "true" } : { $description: name };
    return { $method: "manual", $points: worth, ...kind };
  });
  const testset = {
    $name: "tests",
    "time-limit": Math.ceil(limits.timeMs),
    "memory-limit": Math.ceil(limits.memoryMb) * 2 ** 20,
    "test-count": tests.length,
    "input-path-pattern": "tests/%02d",
    "answer-path-pattern": "tests/%02d.a",
    tests: { test: tests },
  };

  const interactor =
    problem.kind === "interactive" ? source(`files/interactor.${referee.extension}`, referee.text) : undefined;
  const checker = interactor
    ? source("files/check.cpp", (contents.scored ? "#define SCORED\n" : "") + joinCpp(CHECKER))
    : source(`files/check.${referee.extension}`, referee.text);
  const validator = source(`files/validator.${referee.extension}`, referee.validators.testlib);
  const solutions = contents.submissions.map(({ file, text, verdict }, index) => ({
    $tag: verdict === "AC" && index === 0 ? "main" : (TAGS[verdict] ?? "rejected"),
    ...source(`solutions/${file}`, text),
  }));

  const builder = new XMLBuilder({
    format: true,
    indentBy: "    ",
    suppressEmptyNode: true,
    ignoreAttributes: false,
    attributeNamePrefix: "$",
    suppressBooleanAttributes: false,
  });
  files["problem.xml"] = builder.build({
    "?xml": { $version: "1.0", $encoding: "utf-8" },
    problem: {
      $revision: 1,
      "$short-name": fileName(problem.name).toLowerCase() || "problem",
      names: { name: names },
      statements: { statement: statements },
      judging: { "$input-file": "", "$output-file": "", testset },
      files: { executables: { executable: [checker, interactor, validator].filter(Boolean) } },
      assets: {
        checker: { $type: "testlib", ...checker },
        interactor,
        validators: { validator },
        solutions: { solution: solutions },
      },
    },
  });
  return files;
}
