// Reads a statement in Markdown, with TeX between dollar signs.
import { Marked, type Token, type TokenizerExtension } from "marked";
import temml from "temml";
import { InputError } from "../../files/mod.ts";
import type { Statement } from "../../import/statements.ts";
import { wordsIn } from "./words.ts";

const MATH: TokenizerExtension = {
  name: "math",
  level: "inline",
  start: (text) => text.indexOf("$"),
  tokenizer(text) {
    const found = /^\$\$([^$]+)\$\$|^\$(?!\s)([^$]+)(?<!\s)\$(?!\d)/.exec(text);
    return found ? { type: "math", raw: found[0], text: found[1] ?? found[2] } : undefined;
  },
};

const markdown = new Marked({ extensions: [MATH] });

/** Where a Kattis statement wants its samples. An export always shows them in one place. */
const SAMPLE_PLACEHOLDER = /\{\{(nextsample|remainingsamples)\}\}/g;

export function isWebAddress(href: string): boolean {
  return /^https?:\/\//.test(href);
}

export function blocksOf(text: string): Token[] {
  return markdown.lexer(text).filter(({ type }) => type !== "space");
}

/** The name under which a statement's `files` have a picture. */
export const pictureName = (href: string): string => href.replace(/^\.\//, "");

function expectExportable({ origin, files }: Statement, token: Token): void {
  if (token.type === "image" && !files.has(pictureName(token.href)))
    throw new InputError(`${origin}: a picture must be a file beside the statement, and ${token.raw} is none`);
  try {
    // This also keeps TeX's commands for files and macros out of the package.
    if (token.type === "math")
      temml.renderToString(token.text, { throwOnError: true, displayMode: token.raw.startsWith("$$") });
  } catch {
    throw new InputError(`${origin}: cannot typeset ${token.raw}`);
  }
}

/** A statement's text before and after the place of its samples, which is under the heading "Example". */
export function splitAtExamples(statement: Statement, hasExamples: boolean): { before: Token[]; after: Token[] } {
  const blocks = blocksOf((statement.markdown ?? "").replace(SAMPLE_PLACEHOLDER, ""));
  markdown.walkTokens(blocks, (token) => expectExportable(statement, token));
  const { example } = wordsIn(statement.language);
  const heading = blocks.findIndex((block) => block.type === "heading" && block.text === example);
  if (heading >= 0) return { before: blocks.slice(0, heading + 1), after: blocks.slice(heading + 1) };
  return { before: [...blocks, ...blocksOf(hasExamples ? `## ${example}` : "")], after: [] };
}
