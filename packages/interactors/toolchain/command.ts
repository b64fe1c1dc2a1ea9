// A command line as a program: which of the user's files it runs and reads.
import { readdirSync } from "node:fs";
import { basename, delimiter, dirname, extname, join, resolve } from "node:path";
import { InputError, isFile, isFolder, readStart } from "../files/mod.ts";
import { importsOfScript } from "./bundler.ts";
import { hashOf } from "./cache.ts";
import { shown } from "./language.ts";
import { languageByEnding } from "./languages.ts";
import { digest, stampOf } from "./modules.mjs";
import { probePython } from "./scripted.ts";
import { which } from "./tools.ts";

/** The files that every run reads afresh, as they were when the program was found. */
export type Live = Readonly<Record<string, { readonly stamp: string; readonly hash: string }>>;

/** A program that is ready to run. Plain data. */
export interface Built {
  readonly command: string[];
  /** To be added to the environment. */
  readonly env?: Record<string, string>;
  /** Of the contents of all that went in, and of the flags; equal across folders and machines. */
  readonly fingerprint: string;
  readonly live: Live;
  /** For a program built from source, its Kattis language code. */
  readonly language?: string;
  /** The same for two such programs if an empty one would take the same memory. */
  readonly runtime?: string;
}

/** Programs that belong to the machine, and count by their name. */
const INSTALLED = /^\/(usr\/)?s?bin\/|[\\/](node(js)?|(python|pypy)[\d.]*|java|mono|dotnet|ruby|perl|(ba)?sh)(\.exe)?$/;

const SHELL_WORD = /"[^"]*"|'[^']*'|[^\s"'<>|;&()`=]+|[>|;&\n]/g;

export function snapshot(files: readonly string[]): Live {
  return Object.fromEntries(files.map((path) => [path, { stamp: stampOf(path), hash: hashOf(path) }]));
}

/** Throws if a file that a program reads at every run has changed since it was found. Costs a stat a file. */
export function expectUnchanged(...programs: ({ readonly live?: Live } | undefined)[]): void {
  for (const [path, { stamp, hash }] of programs.flatMap((program) => Object.entries(program?.live ?? {}))) {
    if (stampOf(path) === stamp || (isFile(path) && hashOf(path) === hash)) continue;
    throw new InputError(
      `${JSON.stringify(shown(path))} changed during the run, so later games would not be comparable`,
    );
  }
}

/** A source in some other language may have the executable bit too, as files from zips and Windows disks do. */
export function isRunnable(path: string): boolean {
  if (which(resolve(path)) === undefined) return false;
  return ["", ".sh"].includes(extname(path)) || /^#!|\0/.test(readStart(path, 200).toString("latin1"));
}

/** The words of a shell's text, less the files that it writes. */
function wordsRead(text: string): string[] {
  const code = text.replace(/^\s*#.*/gm, "").replace(/\$\(dirname [^)]*\)|\$\{0%\/\*\}/g, "$HERE");
  const words = (code.match(SHELL_WORD) ?? []).map((word) => word.replace(/^["']|["']$/g, ""));
  const isWritten = (index: number): boolean =>
    [">", "-o", "tee"].includes(words[index - 1]) ||
    /^(tee -\w+|> [&|])$/.test(`${words[index - 2]} ${words[index - 1]}`);
  const written = new Set(words.filter((_, index) => isWritten(index)).map((word) => resolve(word)));
  return words.filter((word) => !written.has(resolve(word)));
}

/** The files that words name, and those that scripts among them name or import in turn. */
async function addFiles(words: readonly string[], found: Set<string>, scriptFolder: string = "."): Promise<void> {
  const python = words.find((word) => /^(python|pypy)[\d.]*$/.test(basename(word)) && which(word)) ?? "python3";
  const classPath = words.find((_, index) => /^--?(cp|class-?path)$/.test(words[index - 1])) ?? ".";
  const javaFiles = (place: string): string[] =>
    isFolder(place)
      ? readdirSync(place).flatMap((name) => (/\.(class|jar)$/.test(name) ? [join(place, name)] : []))
      : [place];

  for (const [index, word] of words.entries()) {
    if (/^-\w*c$/.test(words[index - 1]) && /\s/.test(word)) await addFiles(wordsRead(word), found);
    const places = [
      // "--weights=w.json" names a file, and so does a script's "$(dirname "$0")/s.py".
      ...[word, word.replace(/^-[\w-]+=/, ""), join(scriptFolder, word.replace(/^\$.*?\//, ""))],
      ...(words[index - 1] === "-m" ? [".py", "/__main__.py"].map((end) => word.replaceAll(".", "/") + end) : []),
      ...(/^node(js)?$/.test(words[index - 1]) ? [`${word}.js`] : []),
      ...(basename(word) === "java" ? classPath.split(delimiter).flatMap(javaFiles) : []),
    ];
    for (const path of places.map((place) => resolve(place))) {
      if (found.has(path) || !isFile(path) || INSTALLED.test(path) || /\.log$|^\/(dev|proc|sys)\//.test(path)) continue;
      found.add(path);
      const start = readStart(path, 1 << 16).toString();
      const kind = /^#!.*?(python|pypy|node|sh\b)/.exec(start)?.[1] ?? languageByEnding(path) ?? extname(path);
      let imports: string[] = [];
      if (/^(python|pypy)/.test(kind)) imports = (await probePython([python], path).catch(() => [])).slice(1);
      else if (/^(node|javascript|typescript)$/.test(kind)) imports = await importsOfScript(path);
      else if (/^\.?sh$/.test(kind)) await addFiles(wordsRead(start), found, dirname(path));
      for (const file of imports) found.add(file);
    }
  }
}

export async function filesOfCommand(words: readonly string[]): Promise<Pick<Built, "fingerprint" | "live">> {
  const found = new Set<string>();
  await addFiles(words, found);
  const live = snapshot([...found]);
  const portable = words.map((word) => live[resolve(word)]?.hash ?? (INSTALLED.test(word) ? basename(word) : word));
  return { fingerprint: digest([portable, Object.values(live).map(({ hash }) => hash)]), live };
}

/** A command, run as it is. */
export async function commandProgram([first, ...rest]: readonly string[]): Promise<Built> {
  const path = which(first);
  if (path === undefined) {
    const reason = isFile(first) ? "it is not executable, or not on the PATH" : "no such program";
    throw new InputError(`cannot run ${JSON.stringify(first)}: ${reason}`);
  }
  return { command: [path, ...rest], ...(await filesOfCommand([path, ...rest])) };
}
