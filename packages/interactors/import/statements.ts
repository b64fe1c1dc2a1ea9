// Reads a package's statements. Judging needs none of this, so only the commands that write a package load it.
import { dirname, extname, join, relative, resolve, sep } from "node:path";
import { entriesOf, isFile, readText } from "../files/mod.ts";

/** A statement in one language, in each of the forms that the package has. */
export interface Statement {
  /** A code such as "en". */
  readonly language: string;
  readonly title: string;
  /** The file to name in a message about it. */
  readonly origin: string;
  /** Markdown without the title, with TeX between dollar signs. */
  readonly markdown?: string;
  /** LaTeX as Kattis has it: no preamble, no title and no samples, and `\section*` for headings. */
  readonly tex?: string;
  readonly html?: string;
  /** The path of a PDF. */
  readonly pdf?: string;
  /** The paths of the pictures and other files that the text uses, by their names in it. */
  readonly files: ReadonlyMap<string, string>;
}

/** A file that holds a statement. */
export interface StatementFile {
  readonly path: string;
  readonly language: string;
}

const PICTURE_ENDINGS = [".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".pdf", ".eps"];
/** An argument in TeX, an address in HTML, or the target of a picture in Markdown. */
const REFERENCE = /\{([^{}\n]+)\}|\b(?:src|href)\s*=\s*["']([^"'\n]+)|!\[[^\]]*\]\(\s*<?([^)\s>]+)/gi;
const TEX_COMMENT = /(?<!\\)%.*/g;

/** The files beside a statement that it names. Only these are exported, as a solution's text often lies there too. */
export function filesNamedIn(text: string, path: string, found: Map<string, string> = new Map()): Map<string, string> {
  const folder = dirname(path);
  const visible = path.endsWith(".tex") ? text.replace(TEX_COMMENT, "") : text;
  for (const match of visible.matchAll(REFERENCE)) {
    const spelled = (match[1] ?? match[2] ?? match[3]).trim().replace(/^\.\//, "");
    const isInput = /\\(input|include)\s*$/.test(visible.slice(Math.max(0, match.index - 12), match.index));
    const endings = isInput ? [".tex", ".tikz"] : [...PICTURE_ENDINGS, ".css"];
    const candidates = endings.includes(extname(spelled).toLowerCase())
      ? [spelled]
      : endings.map((end) => spelled + end);
    for (const name of candidates) {
      const file = resolve(folder, name);
      if (found.has(name) || relative(folder, file).split(sep)[0] === ".." || !isFile(file)) continue;
      found.set(name, file);
      if (isInput) filesNamedIn(readText(file), path, found);
    }
  }
  return found;
}

/** The headings of Polygon's olymp.sty, in English and in Russian. */
export const POLYGON_HEADINGS: Readonly<Record<string, readonly [english: string, russian: string]>> = {
  InputFile: ["Input", "Входные данные"],
  OutputFile: ["Output", "Выходные данные"],
  Interaction: ["Interaction", "Протокол взаимодействия"],
  Scoring: ["Scoring", "Система оценки"],
  Note: ["Note", "Примечание"],
  Notes: ["Notes", "Примечания"],
  Constraints: ["Constraints", "Ограничения"],
  Explanation: ["Explanation", "Пояснение"],
};

/** An argument in braces, which may hold one more level of them. */
const ARGUMENT = String.raw`\{((?:[^{}]|\{[^{}]*\})*)\}`;
const POLYGON_OPENING = new RegExp(String.raw`^[\s\S]*?\\begin\{problem\}${ARGUMENT}(?:\s*${ARGUMENT}){4}`);
const KATTIS_TITLE = new RegExp(String.raw`\\problemname${ARGUMENT}`);

/** Returns the body of a statement in Kattis's or Polygon's LaTeX, and its title if it has one. */
function readTex(text: string, language: string): { title?: string; tex: string } {
  const title =
    /^%%\s*plainproblemname:(.*)/m.exec(text)?.[1] ?? KATTIS_TITLE.exec(text)?.[1] ?? POLYGON_OPENING.exec(text)?.[1];
  const heading = (whole: string, name: string): string =>
    Object.hasOwn(POLYGON_HEADINGS, name) ? `\\section*{${POLYGON_HEADINGS[name][language === "ru" ? 1 : 0]}}` : whole;
  const body = POLYGON_OPENING.test(text)
    ? text
        .replace(POLYGON_OPENING, "")
        .replace(/\\end\{problem\}[\s\S]*/, "")
        .replace(/\\begin\{(example\w*)\}[\s\S]*?\\end\{\1\}|\\Examples?\b/g, "")
        .replace(/\\([A-Z][A-Za-z]+)/g, heading)
        .replace(/\\t\{/g, "\\texttt{")
    : text.replace(/^%%\s*plainproblemname:.*/m, "").replace(KATTIS_TITLE, "");
  // BAPCtools writes \problemname{\problemyamlname}, which leaves the title to problem.yaml.
  const plainTitle = title?.replace(/\\([&%$#_])/g, "$1").trim();
  return { title: plainTitle?.includes("\\") ? undefined : plainTitle, tex: body.trim() };
}

function readForm({ path, language }: StatementFile, fill: (text: string) => string): Partial<Statement> {
  const ending = extname(path).toLowerCase();
  if (ending === ".pdf") return { pdf: path };
  const text = fill(readText(path).replaceAll("\r\n", "\n"));
  if (ending === ".txt") return { markdown: text.replace(/^/gm, "    ") };
  const files = filesNamedIn(text, path);
  if (ending === ".tex") return { ...readTex(text, language), files };
  if (ending === ".html") return { html: text, files };
  const [heading = "", title] = /^\s*# +(.+)\n?/.exec(text) ?? [];
  return { title: title?.trim(), markdown: text.slice(heading.length), files };
}

export function englishFirst<Item extends { readonly language: string }>(items: readonly Item[]): Item[] {
  const keyOf = ({ language }: Item): string => (language === "en" ? "" : language);
  return [...items].sort((first, second) => (keyOf(first) < keyOf(second) ? -1 : 1));
}

/**
 * Joins the files of each language into one statement. `titles` are those that the package states, by language, and
 * `name` stands in where there is none. `fill` replaces the package's constants.
 */
export function readStatements(
  files: readonly StatementFile[],
  titles: Readonly<Record<string, string | undefined>>,
  name: string,
  fill: (text: string) => string = (text) => text,
): Statement[] {
  const statements = [...new Set(files.map(({ language }) => language))].map((language): Statement => {
    const own = files.filter((file) => file.language === language);
    const forms = own.map((file) => readForm(file, fill));
    const written = forms.find(({ title }) => title)?.title;
    return {
      ...Object.assign({}, ...forms.toReversed()),
      language,
      title: titles[language] ?? written ?? Object.values(titles)[0] ?? name,
      origin: relative(".", own[0].path),
      files: new Map(forms.flatMap((form) => [...(form.files ?? [])])),
    };
  });
  return englishFirst(statements);
}

/** The files of a folder that are named like "statement.md" or "problem.ru.tex". Without a language they are English. */
export function statementFilesIn(folder: string): StatementFile[] {
  return entriesOf(folder).flatMap((name) => {
    const found = /^(?:problem|statement)(?:\.([a-z]{2,3}(?:-[a-z]+)?))?\.(?:md|tex|html|pdf|txt)$/i.exec(name);
    return found && isFile(join(folder, name)) ? [{ path: join(folder, name), language: found[1] ?? "en" }] : [];
  });
}
