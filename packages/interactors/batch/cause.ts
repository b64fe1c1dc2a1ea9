// Why a game was rejected, in one line.
import { quoted } from "../files/mod.ts";
import type { GameRecord } from "../results/mod.ts";

/** Each is tied to the line's start or to a place in a file, as the word "error" may stand in any name or source line. */
const COMPLAINTS = [
  /^\S.*?:(?<line>\d+)(?::\d+)?: (?:fatal )?error: (?<text>.+)/m, // C, C++, Java
  /^\S.*?\((?<line>\d+)(?:,\d+)?\)(?:: error \w+| Error| Fatal): (?<text>.+)/m, // C#, Pascal
  /^error(?:\[\w+\])?: (?<text>.+)\n *--> .*:(?<line>\d+):\d+$/m, // Rust
  /^\S.*?\.go:(?<line>\d+)(?::\d+)?: (?<text>.+)/m,
  /^ *File ".*", line (?<line>\d+).*\n(?: .*\n)*(?<text>\w+Error: .+)/m, // Python
  /^\S.*:(?<line>\d+)\n(?:.*\n){1,4}(?<text>\w*Error: .+)/m, // Node
  /^(?<text>\S.*)\n\n +\S.*:(?<line>\d+):\d+:$/m, // esbuild
  /: (?<text>(?:undefined reference to|multiple definition of) [^;\n]+)/, // the linker
  /^(?:\S+: )?(?:fatal )?(?:error(?: \w+|\[\w+\])?|Fatal): (?<text>.+)/im, // any, without a place
];

/** The first real error in a compiler's log, as "line 3: expected ';'"; failing that, the log's first line. */
export function compilerError(log: string): string {
  const clean = log.replaceAll("\r", "").trim();
  for (const pattern of COMPLAINTS) {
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
      return (message ?? "over the memory limit") + used(memoryKb !== null && `${(memoryKb / 1024).toFixed(1)} MB`);
    case "CE":
      // Whoever shows the cause has named the file already.
      return compilerError(log || (message ?? "")).replace(`${quoted(solution)} is `, "");
    case "RE":
      return (message ?? "").replace(/^exited with code \d+: /, "");
    case "JE":
      return `not judged: ${message?.split("\n")[0] ?? "the referee failed"}`;
    default:
      return message ?? "";
  }
}
