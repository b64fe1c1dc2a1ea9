// A problem's statement.LANGUAGE.md: Markdown under one "# Title".
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { InputError, isFile, readText } from "../../files/mod.ts";
import { englishFirst, filesNamedIn, type Statement } from "../../import/statements.ts";
import { ROOT } from "../../toolchain/mod.ts";
import { blocksOf } from "../statement/markdown.ts";
import { wordsIn } from "../statement/words.ts";
import type { Plan } from "./plan.ts";

const TEMPLATES = join(ROOT, "scripts/templates");

/** Whether a text still has the opening paragraph of a statement that `pursuit new` writes, under whatever title. */
function isTemplate(text: string): boolean {
  const flat = (words: string): string => words.trim().replace(/\s+/g, " ");
  const templates = readdirSync(TEMPLATES).map((kind) => join(TEMPLATES, kind, "statement.en.md.txt"));
  return templates.filter(isFile).some((path) => flat(text).includes(flat(readText(path).split(/\n\s*\n/)[1])));
}

function readStatement(path: string, language: string, { scored, warnings }: Plan): Statement {
  const origin = relative(".", path);
  const text = readText(path, 1);
  if (isTemplate(text)) warnings.push(`${origin} still tells the template's example; write your problem's statement`);
  const [title, ...blocks] = blocksOf(text);
  if (title?.type !== "heading" || title.depth !== 1) throw new InputError(`${origin}: it must begin with "# Title"`);
  let section = "";
  const kept = blocks.filter((block) => {
    if (block.type === "heading" && block.depth === 2) section = block.text;
    return scored || section !== wordsIn(language).scoring;
  });
  const markdown = kept.map(({ raw }) => `${raw.trimEnd()}\n`).join("\n");
  return { language, title: title.text.replace(/\s+/g, " "), origin, markdown, files: filesNamedIn(markdown, path) };
}

/** English comes first. A folder without a statement gets a title alone, as the judges' tools insist on one. */
export function readStatements(plan: Plan): Statement[] {
  const { folder, name } = plan.problem;
  const languages = readdirSync(folder).flatMap((file) => /^statement\.([a-z]{2})\.md$/.exec(file)?.[1] ?? []);
  const pathOf = (language: string): string => join(folder, `statement.${language}.md`);
  if (languages.length > 0)
    return englishFirst(languages.map((language) => readStatement(pathOf(language), language, plan)));
  plan.warnings.push(
    `there is no ${relative(".", pathOf("en"))}, so the statement has only a title, the limits and the samples`,
  );
  return [{ language: "en", title: name, origin: "", files: new Map() }];
}
