// A problem's statement.LANGUAGE.md: Markdown with TeX between dollar signs, under one "# Title".
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { Marked, type Token, type TokenizerExtension } from "marked";
import temml from "temml";
import { InputError, isFile, readText } from "../files/mod.ts";
import { ROOT } from "../toolchain/mod.ts";
import type { Plan } from "./plan.ts";

const ENGLISH = {
  input: "Input",
  output: "Output",
  interaction: "Interaction",
  scoring: "Scoring",
  example: "Example",
  judge: "The judge",
  program: "Your program",
  limits: (seconds: number, mb: number) => `Time limit: ${seconds} s. Memory limit: ${mb} MB`,
  aboveEmpty: " above what an empty program in your language takes",
};

const RUSSIAN: typeof ENGLISH = {
  input: "Входные данные",
  output: "Выходные данные",
  interaction: "Протокол взаимодействия",
  scoring: "Система оценки",
  example: "Пример",
  judge: "Жюри",
  program: "Ваша программа",
  limits: (seconds, mb) => `Ограничение времени: ${seconds} с. Ограничение памяти: ${mb} МБ`,
  aboveEmpty: " сверх того, что занимает пустая программа на вашем языке",
};

const TEMPLATES = join(ROOT, "scripts/templates");

export interface Statement {
  readonly language: string;
  /** The headings that have a meaning, and the labels that an export adds. */
  readonly words: typeof ENGLISH;
  readonly title: string;
  readonly limits: string;
  /** The text before and after the place of the samples, which is under the example's heading. */
  readonly parts: readonly [Token[], Token[]];
}

const MATH: TokenizerExtension = {
  name: "math",
  level: "inline",
  start: (text) => text.indexOf("$"),
  tokenizer(text) {
    const found = /^\$\$([^$]+)\$\$|^\$(?!\s)([^$]+)(?<!\s)\$(?!\d)/.exec(text);
    return found ? { type: "math", raw: found[0], text: found[1] ?? found[2] } : undefined;
  },
};

export function isWebAddress(href: string): boolean {
  return /^https?:\/\//.test(href);
}

function parse(file: string, language: string, text: string, plan: Plan, hasSamples: boolean): Statement {
  const { problem, limits, scored, forStudents } = plan;
  const markdown = new Marked({ extensions: [MATH] });
  const words = language === "ru" ? RUSSIAN : ENGLISH;
  const [title, ...blocks] = markdown.lexer(text).filter(({ type }) => type !== "space");
  if (title?.type !== "heading" || title.depth !== 1) throw new InputError(`${file}: it must begin with "# Title"`);
  markdown.walkTokens(blocks, (token) => {
    if (token.type === "image") throw new InputError(`${file}: images are not exported, so remove ${token.raw}`);
    try {
      // This also keeps TeX's commands for files and macros out of the package.
      if (token.type === "math") temml.renderToString(token.text, { throwOnError: true });
    } catch {
      throw new InputError(`${file}: cannot typeset ${token.raw}`);
    }
  });
  let section = "";
  const kept = blocks.filter((block) => {
    if (block.type === "heading" && block.depth === 2) section = block.text;
    return scored || section !== words.scoring;
  });
  const example = kept.findIndex((block) => block.type === "heading" && block.text === words.example);
  const split = example >= 0 ? example + 1 : kept.push(...markdown.lexer(hasSamples ? `## ${words.example}` : ""));
  const aboveEmpty = forStudents && problem.sparesRuntime ? words.aboveEmpty : "";
  return {
    language,
    words,
    title: title.text.replace(/\s+/g, " "),
    limits: `${words.limits(limits.timeMs / 1000, limits.memoryMb)}${aboveEmpty}.`,
    parts: [kept.slice(0, split), kept.slice(split)],
  };
}

/** Whether it still has the opening paragraph of a statement that `pursuit new` writes, under whatever title. */
function isTemplate(text: string): boolean {
  const flat = (words: string): string => words.trim().replace(/\s+/g, " ");
  const templates = readdirSync(TEMPLATES).map((kind) => join(TEMPLATES, kind, "statement.en.md.txt"));
  return templates.filter(isFile).some((path) => flat(text).includes(flat(readText(path).split(/\n\s*\n/)[1])));
}

/** English comes first. A folder without a statement gets a title alone, as the judges' tools insist on one. */
export function readStatements(plan: Plan, hasSamples: boolean): Statement[] {
  const { problem, warnings } = plan;
  const languages = readdirSync(problem.folder).flatMap((file) => /^statement\.([a-z]{2})\.md$/.exec(file)?.[1] ?? []);
  const fileOf = (language: string): string => relative(".", join(problem.folder, `statement.${language}.md`));
  if (languages.length === 0) {
    warnings.push(`there is no ${fileOf("en")}, so the statement has only a title, the limits and the samples`);
    return [parse("", "en", `# ${problem.name}`, plan, hasSamples)];
  }
  return languages
    .sort((first, second) => Number(second === "en") - Number(first === "en") || (first < second ? -1 : 1))
    .map((language) => {
      const [file, text] = [fileOf(language), readText(fileOf(language), 1)];
      if (isTemplate(text)) warnings.push(`${file} still tells the template's example; write your problem's statement`);
      return parse(file, language, text, plan, hasSamples);
    });
}
