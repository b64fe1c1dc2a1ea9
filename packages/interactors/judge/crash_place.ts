// Finds the user's own file and line among the frames of a stack trace, in any of the languages.
import { basename, dirname, extname } from "node:path";
import { holds, isFile, readStart } from "../files/mod.ts";

/** One line of a trace that names a place. Only a frame of the Java virtual machine has a `method`. */
interface Frame {
  readonly file: string;
  readonly line: string;
  readonly method?: string;
}

const FRAMES = [
  /^ {2}File "(?<file>.+)", line (?<line>\d+)/, // Python
  /^\s+at (?<method>\S+)\((?<file>[^():]+\.(?:java|kt)):(?<line>\d+)\)/, // Java and Kotlin
  /^\s+at .* \[0x[\da-f]+\] in (?<file>.+):(?<line>\d+) ?$/, // C#
  /^\s+at (?:.*? \()?(?:async )?(?<file>.+?):(?<line>\d+):\d+\)?(?: \{)?$/, // Node, and a backtrace of Rust
  /^\s+-> (?<file>.+):(?<line>\d+):\d+$/, // Node 12, for a frame of a source map
  /^thread '.* panicked at (?<file>.+):(?<line>\d+):\d+:$/, // Rust
  /^(?:thread '.* panicked at '.*| *right: .*)', (?<file>.+):(?<line>\d+):\d+$/, // Rust before 1.73
  /^\t(?<file>.+\.go):(?<line>\d+)/, // Go
  /^ +\$[\dA-F]+ .* line (?<line>\d+) of (?<file>.+)/, // Pascal
  /^\s*#\d+ 0x[\da-f]+ in .*? (?<file>\/.+?|\S+?):(?<line>\d+)(?::\d+)?$/, // a sanitizer's stack
  /^(?:\S+: )?(?<file>[^:]+):(?<line>\d+)(?::\d+: runtime error: |: .*Assertion\b)/, // C and C++
  /^(?<file>\S.*\.[cm]?[jt]s):(?<line>\d+)$/, // Node, for a thrown value that is not an Error
];

const LIBRARY_FILE =
  /^node:|^\/rustc\/|^\/usr\/(?:local\/)?(?:include|lib|go)|[\\/](?:node_modules|include[\\/]c\+\+|lib[\\/](?:python|pypy)[\d.]*)[\\/]/;
const LIBRARY_METHOD = /^(?:java|javax|jdk|sun|kotlin|kotlinx)\./;
const SOURCE_BYTES = 1024 * 1024;
/** Matching a frame takes more than linear time, and a program may print lines of any length. */
const LONGEST_FRAME = 4000;

function frameOf(text: string): Frame | undefined {
  if (text.length > LONGEST_FRAME) return undefined;
  return FRAMES.map((pattern) => pattern.exec(text)?.groups).find(Boolean) as Frame | undefined;
}

const sourceText = (path: string): string => (isFile(path) ? readStart(path, SOURCE_BYTES).toString() : "");

/**
 * Maps a frame of Java or Kotlin back to the user's file. Both are compiled from renamed copies: a Java file is named
 * after its public class, and Kotlin files are named Main.kt, Main1.kt and so on.
 */
function originalOf({ file, line }: Frame, inputs: readonly string[]): string | undefined {
  const ending = extname(file);
  const stem = basename(file, ending);
  const sources = inputs.filter((path) => basename(path).toLowerCase().includes(ending));
  if (sources.length === 0) return file;
  if (ending === ".java") {
    const namesake = sources.find((path) => basename(path) === file);
    const declares = (path: string): boolean =>
      sourceText(path)
        .split(/\bclass\s+([\w$]+)/)
        .includes(stem);
    return namesake ?? (sources.length === 1 ? sources[0] : sources.find(declares));
  }
  const source = sources[Number(stem.replace(/^Main/, ""))];
  // Kotlin numbers the code that it inlines from a library past the end of the file.
  return source && Number(line) <= sourceText(source).trimEnd().split("\n").length ? source : undefined;
}

/** The user's file that a frame is in. Runtimes spell paths in many ways, so files are known by their names. */
function ownFileOf(frame: Frame, inputs: readonly string[]): string | undefined {
  const { file, method } = frame;
  if (method) return LIBRARY_METHOD.test(method) ? undefined : originalOf(frame, inputs);
  if (LIBRARY_FILE.test(file)) return undefined;
  // The sources of a ready-made executable are not among its inputs.
  return inputs.find((path) => basename(path) === basename(file)) ?? (isFile(file) ? file : undefined);
}

/** Whether a line of a trace names a place in the user's own code. */
export function isOwnFrame(text: string, inputs: readonly string[]): boolean {
  const frame = frameOf(text);
  return frame !== undefined && ownFileOf(frame, inputs) !== undefined;
}

/**
 * The first place in the user's code, as "a.cpp:5". The lines of the `trace` start with the innermost frame.
 * A file in the program's own folder is preferred to one of a library that the user keeps elsewhere.
 */
export function ownPlace(trace: readonly string[], inputs: readonly string[]): string | undefined {
  const places = trace.flatMap((text) => {
    const frame = frameOf(text);
    const file = frame && ownFileOf(frame, inputs);
    return frame && file ? [{ file, line: frame.line }] : [];
  });
  const place = places.find(({ file }) => inputs.length > 0 && holds(dirname(inputs[0]), file)) ?? places.at(0);
  return place && `${basename(place.file)}:${place.line}`;
}
