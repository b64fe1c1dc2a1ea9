// A command that the user typed, and a script: which of the user's files they run and read.
import { readdirSync } from "node:fs";
import { basename, delimiter, extname, join, resolve } from "node:path";
import { digest } from "../cache/mod.ts";
import { InputError, isFile, isFolder, quoted } from "../files/mod.ts";
import { type Built, snapshot } from "./built.ts";
import { captures, follow, near } from "./language.ts";
import { LANGUAGES, languageByEnding } from "./languages.ts";
import { which } from "./tools.ts";

/** Programs that belong to the machine, and count by their name. */
const INSTALLED = /^\/(usr\/)?s?bin\/|[\\/](node(js)?|(python|pypy)[\d.]*|java|mono|dotnet|ruby|perl|(ba)?sh)(\.exe)?$/;

/** The words of a shell's text, less the files that it writes. */
function wordsRead(text: string): string[] {
  const written = captures(text, /(?:>[&|]?|\s-o\s|\btee\s+(?:-\w+\s+)?)\s*["']?([^\s"'<>|;&()]+)/g);
  const code = text.replace(/^\s*#.*/gm, "").replace(/\$\(dirname [^)]*\)|\$\{0%\/\*\}/g, "$HERE");
  const words = captures(code, /"([^"]+)"|'([^']+)'|([^\s"'<>|;&(){}`=]+)/g);
  return words.filter((word) => !written.includes(word));
}

/** The paths that a command's words may stand for. */
function namedBy(words: readonly string[]): string[] {
  const classPath = words.find((_, index) => /^--?(cp|class-?path)$/.test(words[index - 1])) ?? ".";
  const classes = (place: string): string[] =>
    isFolder(place)
      ? readdirSync(place).flatMap((name) => (/\.(class|jar)$/.test(name) ? [join(place, name)] : []))
      : [place];
  return words.flatMap((word, index) => {
    const before = words[index - 1] ?? "";
    if (/^-\w*c$/.test(before) && /\s/.test(word)) return namedBy(wordsRead(word));
    if (before === "-m") return [".py", "/__main__.py"].map((ending) => word.replaceAll(".", "/") + ending);
    if (basename(word) === "java") return classPath.split(delimiter).flatMap(classes);
    return [word.replace(/^-[\w-]+=/, ""), ...(/^node(js)?$/.test(before) ? [`${word}.js`] : [])];
  });
}

/** What a script of any kind may be naming. */
export function mentionsOfScript(text: string, path: string): string[] {
  const runtime = /^#!.*?(python|pypy|node|sh\b)/.exec(text)?.[1];
  const code = { python: "python3", pypy: "python3", node: "javascript" }[runtime as "node"] ?? languageByEnding(path);
  if (runtime !== "sh" && extname(path) !== ".sh") return LANGUAGES.get(code ?? "")?.mentions?.(text, path, []) ?? [];
  // After "$(dirname "$0")" and its like comes a path from the script's folder.
  const names = namedBy(wordsRead(text));
  const fromScript = names.map((name) => name.replace(/^[^/]*\$.*?\/|^\//, ""));
  return [...names.map((name) => resolve(name)), ...near(path, fromScript)];
}

export function filesOfCommand(words: readonly string[]): Pick<Built, "fingerprint" | "inputs" | "live"> {
  const counts = (path: string): boolean =>
    isFile(path) && !INSTALLED.test(path) && !/\.log$|^\/(dev|proc|sys)\//.test(path);
  const named = namedBy(words).map((name) => resolve(name));
  const inputs = follow(named.filter(counts), mentionsOfScript, counts);
  const live = snapshot(inputs);
  const portable = words.map((word) => live[resolve(word)]?.hash ?? (INSTALLED.test(word) ? basename(word) : word));
  return { fingerprint: digest([portable, Object.values(live).map(({ hash }) => hash)]), inputs, live };
}

/** It stays the user's own: their folder, their environment and their rights. */
export function commandProgram([first, ...rest]: readonly string[]): Built {
  const path = which(first);
  if (path === undefined) {
    const reason = isFile(first) ? "it is not executable, or not on the PATH" : "no such program";
    throw new InputError(`cannot run ${quoted(first)}: ${reason}`);
  }
  return { command: [path, ...rest], cwd: resolve("."), ...filesOfCommand([path, ...rest]) };
}
