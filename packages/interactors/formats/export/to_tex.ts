// A statement's text as LaTeX, in commands that problemtools, BAPCtools and Polygon all know.
import type { Token, Tokens } from "marked";
import { isWebAddress } from "./statement.ts";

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
  const all = (tokens: readonly Token[] = []): string => tokens.map(one).join("");
  const row = (cells: Tokens.TableCell[]): string =>
    `${cells.map(({ tokens }) => all(tokens)).join(" & ")} \\\\ \\hline\n`;

  function one(token: Token): string {
    switch (token.type) {
      case "heading":
        return token.depth <= 2 ? `${section(token.text)}\n\n` : `\\textbf{${all(token.tokens)}}\n\n`;
      case "paragraph":
        return `${all(token.tokens)}\n\n`;
      case "list": {
        const items = token.items.map((item: Tokens.ListItem) => `\\item ${all(item.tokens).trimEnd()}\n`);
        return environment(token.ordered ? "enumerate" : "itemize", items.join(""));
      }
      case "blockquote":
        return environment("quote", all(token.tokens));
      case "code":
        return environment("verbatim", token.text.replaceAll("\\end{verbatim}", "\\end {verbatim}"));
      case "table": {
        const rows = [token.header, ...token.rows].map(row).join("");
        return environment(
          "center",
          environment("tabular", `\\hline\n${rows}`, `{|${"l|".repeat(token.header.length)}}`),
        );
      }
      case "em":
        return `\\emph{${all(token.tokens)}}`;
      case "strong":
        return `\\textbf{${all(token.tokens)}}`;
      case "codespan":
        return `\\mbox{\\texttt{${escapeTex(token.text)}}}`;
      case "math":
        return token.raw;
      case "link": {
        if (!isWebAddress(token.href)) return all(token.tokens);
        const url = `\\url{${token.href.replace(/[\\{}^\s]/g, encodeURIComponent).replace(/[%#]/g, "\\$&")}}`;
        return token.text === token.href ? url : `${all(token.tokens)} (${url})`;
      }
      case "br":
      case "hr":
      case "space":
        return "\n\n";
      default:
        return "tokens" in token && token.tokens ? all(token.tokens) : escapeTex("text" in token ? token.text : "");
    }
  }
  return all(blocks);
}
