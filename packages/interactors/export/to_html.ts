// Statements as one page that needs no network and no script.

import { Marked, Renderer } from "marked";
import temml from "temml";
import { escapeMarkup } from "../files/mod.ts";
import { isWebAddress, type Statement } from "./statement.ts";
import type { ExportedTest } from "./tests.ts";

const STYLE = `body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 1.05rem/1.5 Georgia, serif }
h1, h2, th { font-family: system-ui, sans-serif }
article { overflow-wrap: break-word }
p, pre, table { display: block; overflow: auto hidden }
article + article { margin-top: 3rem; border-top: 1px solid #999 }
table { border-collapse: collapse; margin: 1rem 0 }
th, td { border: 1px solid #999; padding: 0.15rem 0.8rem; text-align: left; vertical-align: top }
code { display: inline-block; white-space: pre-wrap; background: #eee; padding: 0 0.2em }
pre code { white-space: pre; background: none; padding: 0 }
td pre { margin: 0 }
@media (max-width: 30rem) { th, td { padding: 0.15rem 0.3rem; font-size: 0.85rem } }`;

const markdown = new Marked({
  extensions: [{ name: "math", renderer: ({ text }) => temml.renderToString(text) }],
  renderer: {
    html: ({ text }) => escapeMarkup(text),
    // After a tag such as <pre>, marked would take the text for markup.
    text(token) {
      return Renderer.prototype.text.call(this, { ...token, escaped: false });
    },
    link({ href, tokens }) {
      return isWebAddress(href) ? false : this.parser.parseInline(tokens);
    },
  },
});

function sampleTable({ words }: Statement, { input, answer, dialogue }: ExportedTest): string {
  const row = (...cells: string[]): string =>
    `<tr>${cells.map((text) => `<td><pre>${escapeMarkup(text.trimEnd())}</pre></td>`).join("")}</tr>\n`;
  const [left, right] = dialogue ? [words.judge, words.program] : [words.input, words.output];
  const rows = dialogue?.map((line) => (line[0] === "<" ? row(line.slice(1), "") : row("", line.slice(1))));
  return `<table>\n<tr><th>${left}</th><th>${right}</th></tr>\n${rows?.join("") ?? row(input, answer)}</table>\n`;
}

export function toHtml(statements: readonly Statement[], samples: readonly ExportedTest[]): string {
  const articles = statements.map((statement) => {
    const { language, title, limits, parts } = statement;
    const [before, after] = parts.map((blocks) => markdown.parser(blocks));
    const tables = samples.map((sample) => sampleTable(statement, sample)).join("");
    return `<article lang="${language}">\n<h1>${escapeMarkup(title)}</h1>\n<p>${limits}</p>\n${before}${tables}${after}</article>\n`;
  });
  return `<!doctype html>
<html lang="${statements[0].language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(statements[0].title)}</title>
<style>
${STYLE}
</style>
${articles.join("")}</html>
`;
}
