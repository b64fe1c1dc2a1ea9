// Advice that goes with a verdict. Each hint is given only where the run shows its cause.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { cacheRoot } from "../cache/mod.ts";
import { holds, isFile, joinCommand, readStart, shown } from "../files/mod.ts";
import { crashReport, splitHeadline } from "./crash_message.ts";
import type { Game } from "./game.ts";
import type { ProblemRules, Program, Solution } from "./loaded.ts";

type Rules = Pick<ProblemRules, "usesFiles" | "limits">;
type Symptoms = Pick<Game, "verdict"> & Partial<Pick<Game, "stderr" | "message" | "timeMs" | "isBlockedByConfinement">>;

const SOURCE_BYTES = 64 * 1024;
const COMMENT = /^[ \t]*(\/\/|#\s).*/gm;
/** Code of C or C++ that only a local build compiles, such as a block under `#ifdef LOCAL`. */
const LOCAL_ONLY = /#\s*(ifndef\s+ONLINE_JUDGE|ifdef\s+(?!\s|ONLINE_JUDGE))[\s\S]*?#\s*(else|endif)/g;

/** A line in which a runtime or a compiler says that it could not open a file. */
const REFUSED_FILE = /^.*(?:Permission denied|No such file|EACCES|ENOENT|FileNotFound|NoSuchFile|AccessDenied).*/gim;
/** Only the last few such lines are searched for a path. */
const COMPLAINTS_READ = 5;
/** Files in these folders belong to the system, so --allow is never suggested for them. */
const SYSTEM_FOLDERS = ["/dev", "/proc", "/sys", "/run"];

/** A crash by a signal, or by an exception code on Windows. */
const FATAL_SIGNAL = /\bSIG(?:SEGV|BUS|ABRT|FPE|ILL|TRAP)\b|\(0xC0000\w{3}\)/;
/** The languages, by their Kattis codes, whose crashes tell their line only in a debug build. */
const LINES_NEED_DEBUG = ["c", "cpp", "csharp", "pascal", "rust"];
/** PyPy lacks these libraries, or runs them more slowly. */
const CPYTHON_LIBRARY = /^\s*(?:import|from)\s+(?:numpy|scipy|numba|pandas)\b/m;

/** The code of a solution's main source that takes part in this build. */
function activeSource({ inputs: [entry] = [] }: Pick<Solution, "inputs">, isDebug: boolean | undefined): string {
  const whole = entry !== undefined && isFile(entry) ? readStart(entry, SOURCE_BYTES).toString() : "";
  return (isDebug ? whole : whole.replace(LOCAL_ONLY, "")).replace(COMMENT, "");
}

/** The --input-file and --output-file flags that a source seems to need. None if the problem names its files already. */
export function fileFlagsFor({ usesFiles, limits }: Rules, solution: Pick<Solution, "inputs">): string[] {
  const source = usesFiles ? "" : activeSource(solution, limits.debug);
  return Object.entries({
    "--input-file": /["'](input\.txt|[\w-]+\.inp?)["']/i.exec(source),
    "--output-file": /["'](output\.txt|[\w-]+\.out)["']/i.exec(source),
  }).flatMap(([flag, found]) => (found ? [flag, found[1]] : []));
}

function quotedIn(text: string): string[] {
  return [...text.matchAll(/(["'])([^"'\n]{1,300})\1/g)].map(([, , inside]) => inside);
}

/** The file of the user's that a confined program or compiler failed to open, if the failure was about one. */
function refusedFile({ limits }: Rules, solution: Solution, errorText: string): string | undefined {
  const complaints = errorText.match(REFUSED_FILE)?.slice(-COMPLAINTS_READ) ?? [];
  const { inputs = [] } = solution;
  const named = complaints.flatMap((line) => [...quotedIn(line), ...line.split(/: | \(|\bopen /)]);
  // Rust's error does not say which file it is about, but the source may.
  const guessed = complaints.some((line) => /\bos error \d|\bOs \{/.test(line))
    ? quotedIn(activeSource(solution, limits.debug))
    : [];
  const allowed = (solution.kind === "process" && solution.program.allowed) || [];
  const outOfScope = [...SYSTEM_FOLDERS, cacheRoot(), ...inputs, ...allowed];
  const folders = [".", ...inputs.slice(0, 1).map(dirname)];
  return [...named, ...guessed]
    .filter((name) => /[\p{L}\d]/u.test(name) && !name.includes("\0"))
    .flatMap((name) => folders.map((folder) => resolve(folder, name.trim())))
    .find((path) => existsSync(path) && !outOfScope.some((place) => holds(place, path)));
}

/** A program that slept or waited would be no faster under another interpreter. */
function needsPyPy({ limits }: Rules, solution: Solution, program: Program, { verdict, timeMs }: Symptoms): boolean {
  const ranOutOfCpuTime = verdict === "TLE" && (timeMs ?? 0) > limits.timeMs;
  const isCPython = /python[\d.]*$/.test(program.command[0]);
  return ranOutOfCpuTime && isCPython && !CPYTHON_LIBRARY.test(activeSource(solution, limits.debug));
}

function needsDebug({ limits }: Rules, { language = "" }: Program, game: Symptoms): boolean {
  const { verdict, message = "", stderr = "" } = game;
  if (verdict !== "RE" || limits.debug || !LINES_NEED_DEBUG.includes(language)) return false;
  const [, place] = splitHeadline(message);
  return place === "" && (FATAL_SIGNAL.test(message) || crashReport(stderr) !== undefined);
}

/** Flags or settings that may cure a rejection, one sentence for each. */
export function hintsFor(problem: Rules, solution: Solution, game: Symptoms): string[] {
  const { verdict, stderr = "", message = "" } = game;
  if (verdict === "AC" || verdict === "JE" || game.isBlockedByConfinement) return [];
  const program = solution.kind === "process" ? solution.program : undefined;
  const flags = program ? fileFlagsFor(problem, solution) : [];
  const isConfined = solution.kind === "uncompiled" || program?.reads !== undefined;
  const refused = isConfined && flags.length === 0 && refusedFile(problem, solution, `${stderr}\n${message}`);
  const hints = [
    flags.length > 0 && `if it uses files in place of its input and output, add ${flags.join(" ")}`,
    refused && `a program cannot read your files, unless you add ${joinCommand(["--allow", shown(refused)])}`,
    program &&
      needsPyPy(problem, solution, program, game) &&
      "it ran under CPython; many judges run PyPy: set PURSUIT_PYTHON=pypy3",
    program && flags.length === 0 && needsDebug(problem, program, game) && "--debug finds the line of the crash",
  ];
  return hints.filter((hint) => typeof hint === "string");
}
