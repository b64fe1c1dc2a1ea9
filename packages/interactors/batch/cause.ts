// Why a game was rejected, in one line.
import { quoted } from "../files/mod.ts";
import type { GameRecord } from "../results/mod.ts";

const KB_PER_MB = 1024;

/**
 * How compilers report an error. Each pattern is anchored to the start of a line or to a place in a file, because the
 * word "error" may also be part of a name or of a quoted source line.
 */
const ERROR_PATTERNS = [
  /^\S.*?:(?<line>\d+)(?::\d+)?: (?:fatal )?error: (?<text>.+)/m, // C, C++, Java
  /^\S.*?\((?<line>\d+)(?:,\d+)?\)(?:: error \w+| Error| Fatal): (?<text>.+)/m, // C#, Pascal
  /^error(?:\[\w+\])?: (?<text>.+)\n *--> .*:(?<line>\d+):\d+$/m, // Rust
  /^\S.*?\.go:(?<line>\d+)(?::\d+)?: (?<text>.+)/m, // Go
  /^ *File ".*", line (?<line>\d+).*\n(?: .*\n)*(?<text>\w+Error: .+)/m, // Python
  /^\S.*:(?<line>\d+)\n(?:.*\n){1,4}(?<text>\w*Error: .+)/m, // Node
  /^(?<text>\S.*)\n\n +\S.*:(?<line>\d+):\d+:$/m, // esbuild
  /: (?<text>(?:undefined reference to|multiple definition of) [^;\n]+)/, // the linker
  /^(?:\S+: )?(?:fatal )?(?:error(?: \w+|\[\w+\])?|Fatal): (?<text>.+)/im, // any compiler, without a place
];

/** The first real error in a compiler's log, as "line 3: expected ';'"; failing that, the log's first line. */
export function compilerError(log: string): string {
  const clean = log.replaceAll("\r", "").trim();
  for (const pattern of ERROR_PATTERNS) {
    const { line, text } = pattern.exec(clean)?.groups ?? {};
    if (text) return line ? `line ${line}: ${text}` : text;
  }
  return clean.split("\n")[0];
}

/** Empty for an accepted game. The records of earlier releases have no message for TLE and MLE. */
export function causeOf({ verdict, message, log, solution, timeMs, memoryKb }: GameRecord): string {
  const used = (figure: string | false): string => (figure ? ` (used ${figure})` : "");
  switch (verdict) {
    case "TLE":
      return (message ?? "over the time limit") + used(timeMs !== null && `${Math.ceil(timeMs)} ms`);
    case "MLE":
      return (
        (message ?? "over the memory limit") + used(memoryKb !== null && `${(memoryKb / KB_PER_MB).toFixed(1)} MB`)
      );
    case "CE":
      // The cause is always shown beside the solution's name, so it need not repeat the name.
      return compilerError(log || (message ?? "")).replace(`${quoted(solution)} is `, "");
    case "RE":
      return (message ?? "").replace(/^exited with code \d+: /, "");
    case "JE":
      return `not judged: ${message?.split("\n")[0] ?? "the referee failed"}`;
    default:
      return message ?? "";
  }
}
