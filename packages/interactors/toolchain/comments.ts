// Drops the comments of a C or C++ source. Every token stays on its line, so `__LINE__` and messages stay true.

const NEWLINE = String.raw`(?:\r\n|\r|\n)`;

/** A backslash at the end of a line joins the next line to it, even in the middle of a token. */
const SPLICE = String.raw`(?:\\[ \t]*${NEWLINE})`;
const JOINS = `${SPLICE}*`;
const LETTER = String.raw`[\w$\x80-\xff]`;

/** A quote that is never closed, as in `#error don't`, takes the rest of its line. */
function literal(quote: string): string {
  return String.raw`${quote}(?:${SPLICE}|\\${JOINS}[^\r\n]|[^${quote}\r\n])*${quote}?`;
}

/** The first pattern that matches wins. Only comments matter; the rest are there so that none is found inside them. */
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>/${JOINS}/(?:${SPLICE}|[^\r\n])*|/${JOINS}\*[^]*?\*${JOINS}/)`,
    `(?<newline>${NEWLINE})`,
    String.raw`(?<blank>[ \t\f\v]+|${SPLICE})`,
    String.raw`(?:u8|[uUL])?${JOINS}R${JOINS}"(?<delimiter>[^ ()\\\r\n]{0,16})\([^]*?\)\k<delimiter>"`,
    literal('"'),
    literal("'"),
    // A number may hold digit separators, as 1'000 does.
    String.raw`\d(?:${JOINS}(?:'${JOINS}\w|[\w.]))*`,
    `${LETTER}(?:${JOINS}${LETTER})*`,
    "[^]",
  ].join("|"),
  "y",
);

const HEADER_NAME = /<[^>\r\n]*>/y;

/** The tokens of a directive, joined, after which `<` opens a header's name. Two slashes there are no comment. */
const BEFORE_HEADER_NAME = /^(#|%:)(include|include_next|import|embed|.*__has_include(_next)?\()$/;
const DIRECTIVE = /^(#|%:)/;

/** What stands for a comment. `code` has the tokens before it on its line, and `rest` is the text after it. */
function replacementOf(comment: string, code: string, rest: string): string {
  const newlines = comment.match(new RegExp(NEWLINE, "g")) ?? [];
  // Without the comment, a backslash before it would join two lines.
  const guard = code.endsWith("\\") ? "/**/" : "";
  if (/^([\r\n]|$)/.test(rest)) return guard + newlines.join("");
  // A directive must not end early, and a "#" in the middle of a line must not begin one.
  const staysOneLine = DIRECTIVE.test(code) || (code !== "" && /^[ \t]*[#%/\\]/.test(rest));
  return `${guard} ${newlines.map((newline) => (staysOneLine ? `\\${newline}` : newline)).join("")}`;
}

/** The source may be in any code page that extends ASCII. */
export function withoutComments(source: Buffer): Buffer {
  const text = source.toString("latin1");
  const pieces: string[] = [];
  let code = "";
  for (let offset = 0; offset < text.length; ) {
    HEADER_NAME.lastIndex = TOKEN.lastIndex = offset;
    const headerName = text[offset] === "<" && BEFORE_HEADER_NAME.test(code) ? HEADER_NAME.exec(text) : null;
    const match = headerName ?? (TOKEN.exec(text) as RegExpExecArray);
    const [token] = match;
    const { comment, newline, blank } = match.groups ?? {};
    offset += token.length;
    if (comment) {
      if (/^[ \t]+$/.test(pieces.at(-1) ?? "")) pieces.pop();
      pieces.push(replacementOf(comment, code, text.slice(offset)));
    } else {
      pieces.push(token);
      if (newline) code = "";
      else if (!blank) code += token;
    }
  }
  return Buffer.from(pieces.join(""), "latin1");
}
