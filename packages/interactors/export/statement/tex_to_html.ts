// Shows a LaTeX statement as HTML. It knows the commands that statements commonly use, and reports the others.
import temml from "temml";
import { escapeMarkup } from "../../files/mod.ts";

export interface TexContext {
  /** The HTML of a picture, or the text of an `\input` file. Undefined if the statement has no such file. */
  picture(name: string): string | undefined;
  input(name: string): string | undefined;
  /** Collects the commands that are shown as they were written. */
  readonly unknown: Set<string>;
}

type Table = ReadonlyMap<string, string>;
/** Makes a table of "key=value" words, where a word without a value stands for nothing. */
const tableOf = (words: string): Table =>
  new Map(words.split(/\s+/).map((word) => [word.split("=")[0], word.split("=")[1] ?? ""]));

/** Commands with one argument, by the tag that goes around it. */
const WRAPPERS = tableOf(`section=h2 subsection=h3 subsubsection=h4 paragraph=strong textbf=strong emph=em textit=em
  textsl=em texttt=code underline=u sout=s textsuperscript=sup textsubscript=sub caption=p footnote=small text textrm
  textsf textsc textnormal textup mbox hbox fbox centerline=p`);
/** Commands that set the rest of their group in another face. */
const SWITCHES = tableOf("bf=strong bfseries=strong it=em itshape=em em=em tt=code ttfamily=code");
/** Commands without arguments. Most of those that stand for nothing only guide TeX's layout. */
const SYMBOLS =
  tableOf(`ldots=… dots=… textbackslash=\\ textasciitilde=~ textasciicircum=^ textless=&lt; textgreater=&gt;
  textbar=| textunderscore=_ textquotesingle=' textquotedbl=&quot; textdegree=° copyright=© LaTeX=LaTeX TeX=TeX aa=å AA=Å o=ø O=Ø
  ae=æ ss=ß quad=&emsp; qquad=&emsp;&emsp; newline=<br> par=<p> item=<li> noindent indent centering hline toprule midrule
  bottomrule smallskip medskip bigskip newpage clearpage pagebreak nopagebreak hfill vfill tiny scriptsize footnotesize small
  normalsize large Large LARGE huge rm raggedright nextsample remainingsamples`);
/** Commands with one argument that only guide TeX's layout. */
const DROPPED = ["vspace", "hspace", "label", "cline", "phantom"];
const ACCENTS = tableOf("'=\u0301 `=\u0300 ^=\u0302 \"=\u0308 ~=\u0303");
const ENVIRONMENTS =
  tableOf(`itemize=ul description=ul enumerate=ol quote=blockquote quotation=blockquote center=div figure=div
  table=div flushleft=div flushright=div minipage=div subfigure=div wrapfigure=div`);
/** The environments that take arguments about their size, by the number of these. */
const SIZED = tableOf("minipage=1 subfigure=1 wrapfigure=2");
/** BAPCtools writes the sections of a statement as environments. */
const SECTIONS = ["Input", "Output", "Interaction"];
const LIGATURES = tableOf("---=— --=– ``=“ ''=” `=‘ <<=« >>=» ~=&nbsp;");

const FORMULA =
  /\$\$([\s\S]+?)\$\$|\\\[([\s\S]+?)\\\]|(\\begin\{((?:align|equation|gather|multline)\*?)\}[\s\S]*?\\end\{\4\})|\$((?:\\[\s\S]|[^$\\])+)\$|\\\(([\s\S]+?)\\\)/y;
const VERBATIM =
  /\\begin\{(verbatim|Verbatim|lstlisting)\}(?:\[.*?\])?\n?([\s\S]*?)\\end\{\1\}|\\verb([^a-zA-Z\s])(.*?)\3/y;

export function texToHtml(tex: string, context: TexContext): string {
  let at = 0;
  /** How many tables are open. Only in one do "&" and "\\" end a cell and a row. */
  let openTables = 0;

  /** Matches a sticky pattern at the current place, and moves past it. */
  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const found = pattern.exec(tex);
    if (found) at = pattern.lastIndex;
    return found;
  }

  function unknown(name: string, source: string): string {
    context.unknown.add(name);
    return `<code>${escapeMarkup(source)}</code>`;
  }

  const tagged = (tag: string | undefined, html: string): string => (tag ? `<${tag}>${html}</${tag}>` : html);
  const skipOption = (): unknown => take(/\s*\[[^\]]*\]/y);
  const plainArgument = (): string => take(/\s*\{((?:[^{}]|\{[^{}]*\})*)\}/y)?.[1].trim() ?? "";

  function argument(): string {
    if (!take(/\s*\{/y)) return "";
    const html = untilGroupEnds();
    take(/\}/y);
    return html;
  }

  function formula([source, ...parts]: RegExpExecArray): string {
    const isInline = /^(\$(?!\$)|\\\()/.test(source);
    try {
      return temml.renderToString(parts.find(Boolean) ?? "", { throwOnError: true, displayMode: !isInline });
    } catch {
      return unknown(source.slice(0, 40), source);
    }
  }

  function environment(): string {
    const name = plainArgument();
    const isTable = /^tabular/.test(name);
    if (!isTable && !ENVIRONMENTS.has(name.replace("*", "")) && !SECTIONS.includes(name)) {
      const end = tex.indexOf(`\\end{${name}}`, at);
      const body = tex.slice(at, end < 0 ? undefined : end);
      at = end < 0 ? tex.length : end + `\\end{${name}}`.length;
      return `<pre>${unknown(`\\begin{${name}}`, body.replace(/(?<!\\)%.*/g, ""))}</pre>`;
    }
    skipOption();
    const skipped = isTable ? (name === "tabular" ? 1 : 2) : Number(SIZED.get(name) ?? 0);
    for (let index = 0; index < skipped; index++) plainArgument();
    openTables += Number(isTable);
    const body = untilGroupEnds();
    openTables -= Number(isTable);
    take(/\\end\s*\{[^}]*\}/y);
    if (isTable) return `<table>${`<tr><td>${body}`.replace(/<tr><td>(\s|<p>)*$/, "")}</table>`;
    return SECTIONS.includes(name)
      ? `<h2>${name}</h2><p>${body}`
      : `${tagged(ENVIRONMENTS.get(name.replace("*", "")), body)}<p>`;
  }

  function picture(): string {
    skipOption();
    const name = plainArgument();
    return context.picture(name) ?? unknown(`the picture ${name}`, `[${name}]`);
  }

  function link(address: string, label: string): string {
    return /^https?:\/\//.test(address)
      ? `<a href="${escapeMarkup(address.replace(/\\(.)/g, "$1"))}">${label}</a>`
      : label;
  }

  function command(name: string): string {
    if (name === "begin") return environment();
    if (name === "includegraphics") return picture();
    if (name === "href") return link(plainArgument(), argument());
    if (name === "url") {
      const address = plainArgument();
      return link(address, escapeMarkup(address));
    }
    if (name === "illustration") {
      plainArgument();
      return `<div>${picture()}<p><small>${argument()}</small></div><p>`;
    }
    if (name === "input") {
      const file = plainArgument();
      const text = context.input(file);
      // A file that leads back to itself must not be read for ever.
      const inner = { ...context, input: (other: string) => (other === file ? undefined : context.input(other)) };
      return text === undefined ? unknown("\\input", `\\input{${file}}`) : texToHtml(text, inner);
    }
    if (name === "item" && take(/\s*\[/y))
      return `<li><strong>${texToHtml(take(/([^\]]*)\]?/y)?.[1] ?? "", context)}</strong> `;
    if (DROPPED.includes(name)) {
      plainArgument();
      return "";
    }
    if (WRAPPERS.has(name)) return tagged(WRAPPERS.get(name), argument()) + (name.endsWith("section") ? "<p>" : "");
    if (SWITCHES.has(name)) return tagged(SWITCHES.get(name), untilGroupEnds());
    return SYMBOLS.get(name) ?? unknown(`\\${name}`, `\\${name}${take(/(\{(?:[^{}]|\{[^{}]*\})*\})*/y)?.[0]}`);
  }

  function next(): string {
    const verbatim = take(VERBATIM);
    if (verbatim)
      return verbatim[1] ? `<pre>${escapeMarkup(verbatim[2])}</pre><p>` : `<code>${escapeMarkup(verbatim[4])}</code>`;
    const math = take(FORMULA);
    if (math) return formula(math);
    if (take(/%.*(\n(?![ \t]*\n))?/y)) return "";
    if (take(/\n\s*\n/y)) return "\n<p>";
    if (take(/\\\\\*?(\[[^\]]*\])?/y)) return openTables > 0 ? "\n<tr><td>" : "<br>";
    if (openTables > 0 && take(/&/y)) return "<td>";
    if (tex[at] === "{") return argument();
    const named = take(/\\([a-zA-Z]+)\*?/y);
    if (named) return command(named[1]);
    const accented = take(/\\(['`^"~])\{?([a-zA-Z])\}?/y);
    if (accented) return (accented[2] + ACCENTS.get(accented[1])).normalize();
    const escaped = take(/\\([\s\S])/y)?.[1];
    if (escaped !== undefined)
      return /[,;:\s]/.test(escaped) ? " " : /[-/!@]/.test(escaped) ? "" : escapeMarkup(escaped);
    const text = take(/---?|``?|''|<<|>>|[\p{L}\d ]+|[\s\S]/uy)?.[0] ?? "";
    return LIGATURES.get(text) ?? escapeMarkup(text);
  }

  function untilGroupEnds(): string {
    let html = "";
    while (at < tex.length && tex[at] !== "}" && !/^\\end\s*\{/.test(tex.slice(at, at + 8))) html += next();
    return html;
  }

  let html = untilGroupEnds();
  // A brace or an environment that closes nothing is skipped.
  while (take(/\}|\\end\s*\{[^}]*\}?/y)) html += untilGroupEnds();
  return html;
}
