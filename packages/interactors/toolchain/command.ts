// Finds which of the user's files a typed command or a script runs and reads, for its fingerprint.
import { readdirSync } from "node:fs";
import { basename, delimiter, extname, join, resolve } from "node:path";
import { digest } from "../cache/mod.ts";
import { InputError, isFile, isFolder, quoted } from "../files/mod.ts";
import { type Built, snapshot } from "./built.ts";
import { capturedGroups, followMentions, resolveNear } from "./language.ts";
import { LANGUAGES, languageByEnding } from "./languages.ts";
import { which } from "./tools.ts";

/** Programs that belong to the machine. A fingerprint has their names instead of their contents. */
const INSTALLED =
  /^\/(usr\/)?s?bin\/|[\\/](node(js)?|(python|pypy)[\d.]*|java|mono|dotnet|ruby|perl|(ba)?sh|py)(\.exe)?$/i;

/** The words of a shell script, except for the names of the files that it writes. */
function wordsRead(text: string): string[] {
  const written = capturedGroups(text, /(?:>[&|]?|\s-o\s|\btee\s+(?:-\w+\s+)?)\s*["']?([^\s"'<>|;&()]+)/g);
  const code = text.replace(/^\s*#.*/gm, "").replace(/\$\(dirname [^)]*\)|\$\{0%\/\*\}/g, "$HERE");
  const words = capturedGroups(code, /"([^"]+)"|'([^']+)'|([^\s"'<>|;&(){}`=]+)/g);
  return words.filter((word) => !written.includes(word));
}

/** The paths that a command's words may stand for. */
function pathsNamedBy(words: readonly string[]): string[] {
  const classPath = words.find((_, index) => /^--?(cp|class-?path)$/.test(words[index - 1])) ?? ".";
  const classes = (place: string): string[] =>
    isFolder(place)
      ? readdirSync(place).flatMap((name) => (/\.(class|jar)$/.test(name) ? [join(place, name)] : []))
      : [place];
  return words.flatMap((word, index) => {
    const before = words[index - 1] ?? "";
    if (/^-\w*c$/.test(before) && /\s/.test(word)) return pathsNamedBy(wordsRead(word));
    if (before === "-m") return [".py", "/__main__.py"].map((ending) => word.replaceAll(".", "/") + ending);
    if (/^java(\.exe)?$/i.test(basename(word))) return classPath.split(delimiter).flatMap(classes);
    return [word.replace(/^-[\w-]+=/, ""), ...(/^node(js)?$/.test(before) ? [`${word}.js`] : [])];
  });
}

/** The paths that a script in any language may refer to. */
export function mentionsOfScript(text: string, path: string): string[] {
  const runtime = /^#!.*?(python|pypy|node|sh\b)/.exec(text)?.[1];
  const code = { python: "python3", pypy: "python3", node: "javascript" }[runtime as "node"] ?? languageByEnding(path);
  if (runtime !== "sh" && extname(path) !== ".sh") return LANGUAGES.get(code ?? "")?.mentions?.(text, path, []) ?? [];
  // A path that starts with a variable, or with "$(dirname "$0")", is also tried from the script's folder.
  const names = pathsNamedBy(wordsRead(text));
  const fromScript = names.map((name) => name.replace(/^[^/]*\$.*?\/|^\//, ""));
  return [...names.map((name) => resolve(name)), ...resolveNear(path, fromScript)];
}

export function filesOfCommand(words: readonly string[]): Pick<Built, "fingerprint" | "inputs" | "live"> {
  const isUserFile = (path: string): boolean =>
    isFile(path) && !INSTALLED.test(path) && !/\.log$|^\/(dev|proc|sys)\//.test(path);
  const named = pathsNamedBy(words).map((name) => resolve(name));
  const inputs = followMentions(named.filter(isUserFile), mentionsOfScript, isUserFile);
  const live = snapshot(inputs);
  const portable = words.map((word) => live[resolve(word)]?.hash ?? (INSTALLED.test(word) ? basename(word) : word));
  return { fingerprint: digest([portable, Object.values(live).map(({ hash }) => hash)]), inputs, live };
}

/** A typed command runs as the user would run it: in their folder, with their environment and their rights. */
export function commandProgram([first, ...rest]: readonly string[]): Built {
  const path = which(first);
  if (path === undefined) {
    const reason = isFile(first) ? "it is not executable, or not on the PATH" : "no such program";
    throw new InputError(`cannot run ${quoted(first)}: ${reason}`);
  }
  return { command: [path, ...rest], cwd: resolve("."), ...filesOfCommand([path, ...rest]) };
}
