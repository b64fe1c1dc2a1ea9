// Picks the lines of a program's stderr that say why it died.

/** How runtimes report a crash, with the place if that stands beside it. */
const REPORTS = [
  /^ {2}File ".*\n(?: {4}.*\n)*\S.*/, // Python
  /^(?:[\w.$]*(?:Error|Exception)(?: \[\w+\])?(?::|$)|Exception in thread |Caused by: ).*(?:\n\s+at .*)?/, // Node, Java
  /^thread '.* panicked at .*\n.*/, // Rust
  /^terminate called .*(?:\n +what\(\).*)?|^.*Assertion\b.* failed.*/, // C and C++
  /^(?:panic: |fatal error: |Unhandled exception\. |Runtime error \d).*/, // Go, C# and Pascal
];
const REPORT = new RegExp(REPORTS.map(({ source }) => source).join("|"), "gm");

/** The last such report, as what comes before it is the program's own chatter. */
export function crashReport(stderr: string): string | undefined {
  return stderr.match(REPORT)?.at(-1)?.trim();
}

/** The same on one line, without the place. */
export function crashLine(stderr: string, _inputs: readonly string[] = []): string | undefined {
  const lines = crashReport(stderr)?.split("\n") ?? [];
  const said = lines[0]?.startsWith("File ") ? lines.slice(-1) : lines.filter((line) => !/^\s+at /.test(line));
  return said.join(" ").replace(/\s+/g, " ").slice(0, 200) || undefined;
}
