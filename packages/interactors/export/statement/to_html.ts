// Statements as one page that needs no network, no script and no other file.
import { extname } from "node:path";
import { Marked, Renderer } from "marked";
import temml from "temml";
import { escapeMarkup, readText } from "../../files/mod.ts";
import { warningAbout } from "../../import/package.ts";
import type { Example } from "../../import/presentation.ts";
import type { Statement } from "../../import/statements.ts";
import { bytesAt } from "../test_files.ts";
import type { Output, WholePackage } from "../whole_package.ts";
import { isWebAddress, pictureName, splitAtExamples } from "./markdown.ts";
import { texToHtml } from "./tex_to_html.ts";
import { limitsSentence, wordsIn } from "./words.ts";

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
img { max-width: 100%; max-height: 24rem }
@media (max-width: 30rem) { th, td { padding: 0.15rem 0.3rem; font-size: 0.85rem } }`;

const MEDIA_TYPES: Readonly<Record<string, string | undefined>> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".css": "text/css",
};

/** One of a statement's files as an address that holds its bytes. TeX may leave out the ending of its name. */
function dataAddress({ files }: Statement, name: string): string | undefined {
  const names = ["", ...Object.keys(MEDIA_TYPES)].map((ending) => pictureName(name) + ending);
  const found = names.find((one) => files.has(one) && MEDIA_TYPES[extname(one).toLowerCase()]);
  return (
    found &&
    `data:${MEDIA_TYPES[extname(found).toLowerCase()]};base64,${bytesAt(files.get(found) as string).toString("base64")}`
  );
}

function pictureHtml(statement: Statement, name: string, description: string = ""): string | undefined {
  const address = dataAddress(statement, name);
  return address && `<img src="${address}" alt="${escapeMarkup(description)}">`;
}

function markdownRenderer(statement: Statement, unknown: Set<string>): Marked {
  return new Marked({
    extensions: [
      { name: "math", renderer: ({ text, raw }) => temml.renderToString(text, { displayMode: raw.startsWith("$$") }) },
    ],
    renderer: {
      // A comment may hold the author's notes, and any other markup is shown as text.
      html: ({ text }) => escapeMarkup(text.replace(/<!--[\s\S]*?-->/g, "")),
      // After a tag such as <pre>, marked would take the text for markup.
      text(token) {
        return Renderer.prototype.text.call(this, { ...token, escaped: false });
      },
      link({ href, tokens }) {
        return isWebAddress(href) ? false : this.parser.parseInline(tokens);
      },
      image({ href, text }) {
        const html = pictureHtml(statement, href, text);
        if (!html) unknown.add(`the picture ${href}`);
        return html ?? escapeMarkup(`[${href}]`);
      },
    },
  });
}

function exampleTable(language: string, { input, answer, dialogue }: Example): string {
  const words = wordsIn(language);
  const row = (...cells: string[]): string =>
    `<tr>${cells.map((text) => `<td><pre>${escapeMarkup(text.trimEnd())}</pre></td>`).join("")}</tr>\n`;
  const [left, right] = dialogue ? [words.judge, words.program] : [words.input, words.output];
  const rows = dialogue?.map((line) =>
    line[0] === "<" ? row(line.slice(1), "") : line[0] === ">" ? row("", line.slice(1)) : row(line, line),
  );
  return `<table>\n<tr><th>${left}</th><th>${right}</th></tr>\n${rows?.join("") ?? row(input, answer)}</table>\n`;
}

type Shown = Pick<WholePackage, "examples" | "limits" | "sparesRuntime">;

function article(statement: Statement, shown: Shown, output: Output): string {
  const { language, title, tex, markdown, files } = statement;
  const unknown = new Set<string>();
  const renderer = markdownRenderer(statement, unknown);
  const { before, after } = splitAtExamples(statement, shown.examples.length > 0);

  function input(name: string): string | undefined {
    const path = files.get(name) ?? files.get(`${name}.tex`);
    return path && readText(path);
  }
  const picture = (name: string): string | undefined => pictureHtml(statement, name);
  const converted =
    markdown === undefined && tex !== undefined ? `<p>${texToHtml(tex, { picture, input, unknown })}\n` : "";
  const tables = shown.examples.map((example) => exampleTable(language, example)).join("");
  const body = converted + renderer.parser(before) + tables + renderer.parser(after);
  output.warnings.push(
    ...warningAbout(`the page of ${statement.origin} shows these as they are written`, [...unknown]),
  );
  return `<article lang="${escapeMarkup(language)}">\n<h1>${escapeMarkup(title)}</h1>\n<p>${limitsSentence(shown, language)}</p>\n${body}</article>\n`;
}

/** Whether there is a text to lay out, as opposed to only a finished page or a PDF. */
export function hasText({ markdown, tex }: Statement): boolean {
  return (markdown ?? tex) !== undefined;
}

/** The package's own page, with its pictures and its style inside it. */
export function ownPage(statement: Statement): string | undefined {
  const embed = (whole: string, start: string, name: string): string => {
    const address = dataAddress(statement, name);
    return address ? start + address : whole;
  };
  return statement.html?.replace(/<!--[\s\S]*?-->/g, "").replace(/(\b(?:src|href)\s*=\s*["'])([^"'\n]+)/gi, embed);
}

export function toHtml(statements: readonly Statement[], shown: Shown, output: Output): string {
  const [first] = statements;
  const own = statements.length === 1 && !hasText(first) ? ownPage(first) : undefined;
  if (own !== undefined) return own;
  return `<!doctype html>
<html lang="${escapeMarkup(first.language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(first.title)}</title>
<style>
${STYLE}
</style>
${statements.map((statement) => article(statement, shown, output)).join("")}</html>
`;
}
