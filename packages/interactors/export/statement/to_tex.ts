// A statement's text as LaTeX, in commands that problemtools, BAPCtools and Polygon all know.
import type { Token, Tokens } from "marked";
import { isWebAddress, pictureName } from "./markdown.ts";

const NAMED: Readonly<Record<string, string>> = {
  "\\": "textbackslash",
  "~": "textasciitilde",
  "^": "textasciicircum",
  "<": "textless",
  ">": "textgreater",
  "|": "textbar",
};

export function escapeTex(text: string): string {
  return text.replace(/[\\~^<>|#$%&_{}[\]]|-(?=-)/g, (character) => {
    if (character in NAMED) return `\\${NAMED[character]}{}`;
    return "-[]".includes(character) ? `{${character}}` : `\\${character}`;
  });
}

function environment(name: string, body: string, argument: string = ""): string {
  return `\\begin{${name}}${argument}\n${body.trimEnd()}\n\\end{${name}}\n\n`;
}

/** `section` writes a heading of the second level, given its plain text. */
export function toTex(blocks: readonly Token[], section: (text: string) => string): string {
  const all = (tokens: readonly Token[] = []): string =>
    tokens.map((token) => (writers[token.type] ?? plain)(token)).join("");
  const plain = ({ tokens, text = "" }: Tokens.Generic): string => (tokens ? all(tokens) : escapeTex(text));
  const item = ({ tokens }: Tokens.ListItem): string => `\\item ${all(tokens).trimEnd()}\n`;
  const row = (cells: Tokens.TableCell[]): string =>
    `${cells.map(({ tokens }) => all(tokens)).join(" & ")} \\\\ \\hline\n`;

  const writers: Record<string, (token: Tokens.Generic) => string> = {
    heading: ({ depth, text, tokens }) => (depth <= 2 ? `${section(text)}\n\n` : `\\textbf{${all(tokens)}}\n\n`),
    paragraph: ({ tokens }) => `${all(tokens)}\n\n`,
    list: ({ ordered, items }) => environment(ordered ? "enumerate" : "itemize", items.map(item).join("")),
    blockquote: ({ tokens }) => environment("quote", all(tokens)),
    code: ({ text }) => environment("verbatim", text.replaceAll("\\end{verbatim}", "\\end {verbatim}")),
    table({ header, rows }) {
      const body = `\\hline\n${[header, ...rows].map(row).join("")}`;
      return environment("center", environment("tabular", body, `{|${"l|".repeat(header.length)}}`));
    },
    em: ({ tokens }) => `\\emph{${all(tokens)}}`,
    strong: ({ tokens }) => `\\textbf{${all(tokens)}}`,
    codespan: ({ text }) => `\\mbox{\\texttt{${escapeTex(text)}}}`,
    math: ({ raw }) => raw,
    link({ href, text, tokens }) {
      if (!isWebAddress(href)) return all(tokens);
      const url = `\\url{${href.replace(/[\\{}^\s]/g, encodeURIComponent).replace(/[%#]/g, "\\$&")}}`;
      return text === href ? url : `${all(tokens)} (${url})`;
    },
    image: ({ href }) => `\\includegraphics[width=0.6\\textwidth]{${pictureName(href)}}`,
    html: ({ text }) => escapeTex(text.replace(/<!--[\s\S]*?-->/g, "")),
    br: () => "\n\n",
    hr: () => "\n\n",
    space: () => "\n\n",
  };
  return all(blocks);
}
