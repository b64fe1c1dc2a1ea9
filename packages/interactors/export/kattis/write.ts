// Writes a Kattis package: legacy, 2025-09, or DOMjudge's dialect.
import { join } from "node:path";
import { stringify } from "yaml";
import { entriesOf } from "../../files/mod.ts";
import type { Statement } from "../../import/statements.ts";
import { treeOf } from "../../toolchain/mod.ts";
import { asItIs } from "../programs/for_kattis.ts";
import { filesOfTree, readProgram } from "../programs/sources.ts";
import { splitAtExamples } from "../statement/markdown.ts";
import { hasText, ownPage, toHtml } from "../statement/to_html.ts";
import { escapeTex, toTex } from "../statement/to_tex.ts";
import { limitsSentence } from "../statement/words.ts";
import { checkVerdictRules } from "../subtasks.ts";
import { bytesAt } from "../test_files.ts";
import {
  addFiles,
  cannotSay,
  expectHigherWins,
  expectPlainTests,
  type Output,
  type WholePackage,
} from "../whole_package.ts";
import { writeData } from "./data.ts";
import { legacyData } from "./legacy_data.ts";
import { type Dialect, metadata } from "./metadata.ts";
import { modernData } from "./modern_data.ts";
import { writeSubmissions } from "./submissions.ts";
import { writeInputValidators, writeOutputValidator } from "./validators.ts";

function statementTex(statement: Statement, found: WholePackage, dialect: Dialect): string {
  const { title, language, tex } = statement;
  // problemtools' font for headings has no Cyrillic, and drops it silently.
  const heading = (text: string): string =>
    dialect === "legacy" && /[^ -~]/.test(text) ? `\\textrm{${escapeTex(text)}}` : escapeTex(text);
  const name = `${dialect === "legacy" ? `%% plainproblemname: ${title}\n` : ""}\\problemname{${heading(title)}}`;
  // Only BAPCtools has environments for these sections.
  if (tex !== undefined)
    return `${name}\n\n${tex.replace(/\\begin\{(Input|Output|Interaction)\}/g, "\\section*{$1}").replace(/\\end\{(Input|Output|Interaction)\}/g, "")}\n`;
  // Judges add the samples by themselves, under headings of their own.
  const { before, after } = splitAtExamples(statement, false);
  const body = toTex([...before, ...after], (text) => `\\section*{${heading(text)}}`);
  return `${name}\n\n${limitsSentence(found, language)}\n\n${body.trimEnd()}\n`;
}

function writeStatements(found: WholePackage, dialect: Dialect, output: Output): void {
  const folder = dialect === "2025-09" ? "statement" : "problem_statement";
  for (const statement of found.statements) {
    const { language, markdown, tex, html, pdf, origin } = statement;
    const stem = `${folder}/problem.${language}`;
    const keepsMarkdown =
      dialect === "2025-09" && found.format === "kattis" && markdown !== undefined && tex === undefined;
    const isOnlyPdf = pdf !== undefined && !hasText(statement);
    addFiles(output, folder, filesOfTree(statement.files));
    if (keepsMarkdown) output.files[`${stem}.md`] = markdown;
    else if (isOnlyPdf && dialect === "2025-09") output.files[`${stem}.pdf`] = bytesAt(pdf);
    else output.files[`${stem}.tex`] = statementTex(statement, found, dialect);

    if (hasText(statement) || (isOnlyPdf && dialect === "2025-09") || (pdf ?? html) === undefined) continue;
    const attachment = `attachments/statement.${language}.${pdf ? "pdf" : "html"}`;
    output.files[attachment] = pdf ? bytesAt(pdf) : (ownPage(statement) as string);
    output.warnings.push(
      `the format wants LaTeX, so ${origin} became ${attachment}, and the statement has only a title`,
    );
  }
}

/** DOMjudge shows one file. Statements that cannot be a part of it become attachments. */
function writeDomjudgeStatement(found: WholePackage, output: Output): void {
  const [first] = found.statements;
  const shown = hasText(first) && !first.pdf ? found.statements.filter(hasText) : [first];
  if (first.pdf) output.files["problem.pdf"] = bytesAt(first.pdf);
  else output.files["problem.html"] = toHtml(shown, found, output);
  for (const statement of found.statements.filter((one) => !shown.includes(one))) {
    const { language, pdf } = statement;
    output.files[`attachments/statement.${language}.${pdf ? "pdf" : "html"}`] = pdf
      ? bytesAt(pdf)
      : toHtml([statement], found, output);
  }
}

function expectExpressible(found: WholePackage, dialect: Dialect, output: Output): void {
  const named = found.inputFile ?? found.outputFile;
  if (named) throw cannotSay(output, `that solutions use the file ${named}`, "use --format polygon");
  if (dialect !== "legacy") expectHigherWins(found, output);
  if (dialect !== "2025-09") expectPlainTests(found, output);
  if (dialect === "2025-09") checkVerdictRules(found, output);
  if (dialect === "domjudge" && found.grader) throw cannotSay(output, "a custom grader", "use --format kattis");
  if (dialect === "legacy" && (found.passes ?? 1) > 1)
    throw cannotSay(output, "several passes", "use --format kattis-2025 or domjudge");
}

/** The languages for which a Kattis package lays files of its own over a solution. */
export function includedLanguages({ format, folder }: WholePackage): string[] {
  return format === "kattis" ? entriesOf(join(folder, "include")) : [];
}

export async function writeKattis(found: WholePackage, dialect: Dialect, output: Output): Promise<void> {
  expectExpressible(found, dialect, output);
  const validator = await writeOutputValidator(found, dialect, output);
  const words = { output: validator.wordsFor, input: await writeInputValidators(found, output) };
  output.files["problem.yaml"] = stringify(metadata(found, dialect, validator, output));
  if (dialect === "2025-09") {
    writeData(modernData(found, words, validator, output), found, "test_group.yaml", output);
    if (found.scoring) output.warnings.push("BAPCtools refuses scoring; for it, add --pass-fail");
  } else {
    writeData(legacyData(found, words, validator, output), found, "testdata.yaml", output);
    output.files[".timelimit"] = `${found.limits.timeMs / 1000}\n`;
  }

  if (found.grader) addFiles(output, "graders/grader", asItIs(await readProgram(await found.grader())));
  for (const language of includedLanguages(found)) {
    if (dialect === "domjudge") throw cannotSay(output, "the files under include/", "use --format kattis");
    for (const folder of (await found.includes?.(language)) ?? [])
      addFiles(output, `include/${language}`, filesOfTree(treeOf(folder)));
  }
  addFiles(output, "attachments", filesOfTree(found.attachments));
  if (dialect === "domjudge") writeDomjudgeStatement(found, output);
  else writeStatements(found, dialect, output);
  await writeSubmissions(found, dialect, validator.mayScore, output);
}
