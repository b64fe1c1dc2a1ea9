// Makes a source of what a student handed in under another form: a notebook, online text or a misnamed file.
import { basename, dirname, join } from "node:path/posix";
import { stage } from "../../cache/mod.ts";
import { readText } from "../../files/mod.ts";
import { isSource } from "../../toolchain/mod.ts";
import { NOTEBOOK } from "./file_kinds.ts";
import { stemOf } from "./names.ts";
import type { SubmittedFile } from "./read_class.ts";

/** A notebook also holds its pictures. */
const MAX_MB = 32;
/** The elements that start a line of their own. */
const BLOCKS = ["p", "div", "pre", "li", "tr"];
/** Canvas puts a heading above the student's text. */
const NOT_THE_TEXT = ["head", "h1", "script", "style"];

/** A notebook's shell commands and magics, as "!pip install x" and "%%time". "% 7" continues an expression. */
const NOT_PYTHON = /^([ \t]*)(![\w./]|%%?[a-z]{2}).*/gm;

function codeOfNotebook(text: string): string {
  const { cells, metadata } = JSON.parse(text);
  const language = metadata?.kernelspec?.language ?? metadata?.language_info?.name ?? "python";
  if (!/^python/i.test(language)) throw new Error(`its language is ${language}, and only Python's cells are run`);
  if (!Array.isArray(cells)) throw new Error("it has no cells");
  const code = cells.filter((cell) => cell?.cell_type === "code").map(({ source }) => [source].flat().join(""));
  return `${code.join("\n\n").replace(NOT_PYTHON, (line, indent) => `${indent}pass  # ${line.trim()}`)}\n`;
}

async function textOfPage(page: string): Promise<string> {
  const { Parser } = await import("htmlparser2");
  let [text, hiddenDepth, isPreformatted] = ["", 0, false];
  const endLine = (): void => {
    if (text !== "" && !text.endsWith("\n")) text += "\n";
  };
  new Parser({
    onopentag(name) {
      if (NOT_THE_TEXT.includes(name)) hiddenDepth++;
      if (name === "pre") isPreformatted = true;
      if (name === "br") text += "\n";
      if (BLOCKS.includes(name)) endLine();
    },
    onclosetag(name) {
      if (NOT_THE_TEXT.includes(name)) hiddenDepth--;
      if (name === "pre") isPreformatted = false;
      if (BLOCKS.includes(name)) endLine();
    },
    ontext(piece) {
      // The page's own indentation is no part of the program's.
      const isPageLayout = !isPreformatted && /^[ \t]*\r?\n/.test(piece) && (text === "" || text.endsWith("\n"));
      if (hiddenDepth === 0) text += isPageLayout ? piece.replace(/^[ \t\r\n]+/, "") : piece;
    },
  }).end(page);
  return text.replaceAll("\u00a0", " ");
}

/** `ending` is the one that the teacher gave it, such as ".py". A file that needs no change is returned as it is. */
export async function asSource(file: SubmittedFile, ending?: string): Promise<SubmittedFile> {
  const isNotebook = NOTEBOOK.test(file.name);
  if (file.flaw) return file;
  if (!isNotebook && ending === undefined) {
    // A second "a.py.txt" is called "a.py (1).txt".
    const typed = file.name.replace(/(\.\w+)( ?\(\d+\)|-\d+)(\.txt)$/i, "$2$1$3");
    return isSource(typed) && typed !== file.name ? { ...file, name: typed } : file;
  }
  const name = join(dirname(file.name), stemOf(file.name) + (ending ?? ".py"));
  if (!isNotebook && !/\.html?$/i.test(file.name)) return { ...file, name };
  let code: string;
  try {
    const text = readText(file.path, MAX_MB);
    code = isNotebook ? codeOfNotebook(text) : await textOfPage(text);
  } catch (error) {
    const why = error instanceof SyntaxError ? "it is damaged" : (error as Error).message.replace(/^".*" is/, "it is");
    return { ...file, flaw: { reason: `its code cannot be read, as ${why}`, holdsWork: "likely" } };
  }
  return { ...file, name, path: await stage(basename(name), code) };
}
