// Picks the lines of a program's stderr that say why it died, and makes a short headline of them.
import { ownPlace } from "./crash_place.ts";

/** The most characters of a headline before its place. */
const CAUSE_WIDTH = 120;
/** How far from a report its stack is read, in lines. */
const TRACE_LINES = 200;

const PASCAL_ERRORS: Readonly<Record<string, string>> = {
  2: "file not found",
  106: "the input is not a number",
  200: "division by zero",
  201: "an index or a value out of range",
  202: "stack overflow",
  204: "invalid pointer operation",
  205: "floating-point overflow",
  207: "invalid floating-point operation",
  215: "arithmetic overflow",
  216: "invalid memory access",
  227: "assertion failed",
};

/** The checks of the C++ library, whose conditions mean little to its users. */
const LIBRARY_CHECKS: readonly (readonly [condition: RegExp, meaning: string])[] = [
  [/\b__(?:n|pos|idx) <=? (?:this->)?(?:size\(\)|_M_len)/, "index out of range"],
  [/'!(?:this->)?empty\(\)'/, "the container is empty"],
];

/** One way in which runtimes report a crash. */
interface ReportKind {
  /** The report, with its place if that stands beside it. */
  readonly pattern: RegExp;
  /** What went wrong, from the lines of the report, without places, addresses and the ids of processes. */
  cause(lines: string[]): string;
  /** The stack is printed before the report, with the innermost frame last. */
  readonly stackFirst?: true;
}

function failedAssertion([line]: string[]): string {
  const assertion = line.slice(line.lastIndexOf("Assertion")).replace(/\.$/, "");
  const meaning = LIBRARY_CHECKS.find(([condition]) => condition.test(assertion))?.[1];
  return meaning ? `${meaning} (${assertion})` : assertion;
}

function uncaughtException([first, what]: string[]): string {
  const type = /instance of '(.*)'/.exec(first)?.[1];
  return type ? `uncaught ${type}${what?.replace(/^ +what\(\):/, ":") ?? ""}` : first;
}

function pascalError([line]: string[]): string {
  const [, number] = /(\d+)/.exec(line) ?? [];
  return `${PASCAL_ERRORS[number] ?? "the program stopped"} (runtime error ${number})`;
}

const KINDS: readonly ReportKind[] = [
  // Python
  {
    pattern: /^ {2}File ".*\n(?: {4}.*\n| {2}\[Previous line .*\n)*\S.*/,
    cause: (lines) => `${lines.at(-1)}`,
    stackFirst: true,
  },
  // The debug mode of the C++ library, which wraps its sentence.
  { pattern: /^Error: attempt to .*(?:(?<= )\n.+)*/, cause: (lines) => lines.join(" ").replace(/^Error: |\.$/g, "") },
  // Node, Java, Kotlin, C# and Pascal's exceptions
  {
    pattern:
      /^(?:[\w.$]*(?:Error|Exception)(?: \[\w+\])?(?::|$)|Exception in thread |Caused by: |Unhandled exception\. ).*(?:\n\s+at .*)?/,
    cause: ([line]) =>
      line.replace(
        /^(?:Exception in thread ".*?" |Caused by: |Unhandled exception\. )?(?:(?:java|kotlin|System)\.(?:\w+\.)*)?/,
        "",
      ),
  },
  { pattern: /^An unhandled exception occurred at .*\n.*/, cause: ([, line]) => line },
  { pattern: /^Runtime error \d.*/, cause: pascalError },
  // Node, for a thrown value that is not an Error.
  {
    pattern: /^\S.*:\d+\n.*\n\s*\^+\n+.+(?=\n\(Use `node --trace-uncaught)/,
    cause: (lines) => `threw ${lines.at(-1)}`,
  },
  // Rust before 1.73 quotes the message on the line of the place.
  {
    pattern: /^thread '.* panicked at '[\s\S]*?', .+:\d+:\d+$/,
    cause: ([line]) => `panic: ${line.replace(/^.*? panicked at '|', .+:\d+:\d+$/g, "")}`,
  },
  // Later Rust, and Go
  { pattern: /^thread '.* panicked at .*\n.*/, cause: ([, line]) => `panic: ${line}` },
  { pattern: /^(?:panic: |fatal error: ).*/, cause: ([line]) => line.replace("runtime error: ", "") },
  // C and C++. A sanitizer's report of an abort is left out, as it only follows the report of the cause.
  { pattern: /^terminate called .*(?:\n +what\(\).*)?/, cause: uncaughtException },
  { pattern: /^.*Assertion\b.* failed.*/, cause: failedAssertion },
  {
    pattern: /^.*:\d+: runtime error: .*/,
    cause: ([line]) => line.replace(/^.*?: runtime error: /, "").replace(/ 0x[\da-f]+/g, ""),
  },
  {
    pattern: /^==\d+== ?ERROR: \w+Sanitizer: (?!ABRT).*/,
    cause: ([line]) => line.replace(/^.*?ERROR: /, "").replace(/(?: on (?:unknown )?address| on|:)? \[?0x.*/, ""),
  },
];

/** Matches any report. Capture group `n + 1` is set for a report of the kind `KINDS[n]`. */
const ANY_REPORT = new RegExp(KINDS.map(({ pattern }) => `(${pattern.source})`).join("|"), "gm");

function reportsIn(stderr: string): RegExpExecArray[] {
  return [...stderr.replaceAll("\r\n", "\n").matchAll(ANY_REPORT)];
}

function headlineOf(report: RegExpExecArray, inputs: readonly string[]): string {
  const { 0: text, index, input: stderr } = report;
  const kind = KINDS[report.slice(1).findIndex((group) => group !== undefined)];
  const cause = kind.cause(text.split("\n")).replace(/\s+/g, " ").trim();
  const stackStart = Math.max(0, stderr.lastIndexOf("Traceback (most recent call last)", index));
  const trace = kind.stackFirst
    ? stderr
        .slice(stackStart, index + text.length)
        .split("\n")
        .reverse()
    : stderr.slice(index).split("\n");
  const place = ownPlace(trace.slice(0, TRACE_LINES), inputs);
  const short = cause.length > CAUSE_WIDTH ? `${cause.slice(0, CAUSE_WIDTH - 3)}...` : cause;
  return place ? `${short.replace(/(?<!\.)[.:]$/, "")} at ${place}` : short;
}

/** The last crash report in stderr. Anything before it may be the program's own debugging output. */
export function crashReport(stderr: string): string | undefined {
  return reportsIn(stderr).at(-1)?.[0].trim();
}

/**
 * The last report of a crash on one line, such as "IndexError: list index out of range at a.py:3".
 * `inputs` are the program's sources, the main one first. The place is left out if the runtime gave none in them.
 */
export function crashLine(stderr: string, inputs: readonly string[] = []): string | undefined {
  const report = reportsIn(stderr).at(-1);
  return report && headlineOf(report, inputs);
}

/** Like `crashLine`, but for the first report. Under a sanitizer, later reports only follow from the first. */
export function firstCrashLine(stderr: string, inputs: readonly string[]): string | undefined {
  const [report] = reportsIn(stderr);
  return report && headlineOf(report, inputs);
}

/** A headline's cause, and its ending such as " at a.py:3", which is empty if it names no place. */
export function splitHeadline(headline: string): [cause: string, place: string] {
  const start = headline.search(/ at (?:(?! at ).){1,80}\.\w+:\d+$/);
  return start < 0 ? [headline, ""] : [headline.slice(0, start), headline.slice(start)];
}
