// Windows starts a process from one command line and one block of variables. This file makes both of a `Launch`.
import { win32 } from "node:path";
import { InputError, quoted } from "../files/mod.ts";
import { type Launch, leanEnvironment } from "./launch.ts";

/** Without some of these, runtimes fail to start, to find a library or to draw random numbers. */
const SYSTEM_VARIABLE =
  /^(SystemRoot|SystemDrive|windir|ComSpec|Path|PathExt|OS|NUMBER_OF_PROCESSORS|PROCESSOR_\w+|Program(Data|Files.*)|INCLUDE|LIB)$/i;

/** Python would otherwise read and write pipes and files in the system's code page. */
const UTF8_VARIABLES = { PYTHONUTF8: "1", PYTHONIOENCODING: "utf-8" };

/** Quotes a word for the C runtime, where backslashes are special only before a quote. */
function quoteForProgram(word: string): string {
  if (word !== "" && !/[\s"*?]/.test(word)) return word;
  return `"${word.replace(/(\\*)("|$)/g, (_, slashes, quote) => `${slashes}${slashes}${quote && '\\"'}`)}"`;
}

/** cmd.exe expands "%" even inside quotes, and cannot be given a quote or a line break safely. */
function quoteForBatchFile(word: string): string {
  if (/["%\r\n]/.test(word)) throw new InputError(`cannot pass ${quoted(word)} to a .bat or .cmd file`);
  return /^[\w.:\\/+-]+$/.test(word) ? word : `"${word}"`;
}

export function commandLineOf(command: readonly string[]): string {
  if (!/\.(bat|cmd)$/i.test(command[0])) return command.map(quoteForProgram).join(" ");
  const shell = win32.join(process.env.SystemRoot ?? "C:\\Windows", "System32", "cmd.exe");
  return `${quoteForProgram(shell)} /d /v:off /s /c "${command.map(quoteForBatchFile).join(" ")}"`;
}

/**
 * A process that would be confined on Linux gets a short environment here too. The user's PATH follows its own,
 * because Windows also finds a runtime's libraries by the PATH.
 */
function variablesOf({ reads, builds, folder, env = {} }: Launch, inherited: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  // A compiler may be unable to open the user's own temporary folder, if the user's name is not ASCII.
  const temporary = builds ? { TEMP: folder, TMP: folder } : {};
  if (!reads) return { ...inherited, ...UTF8_VARIABLES, ...temporary, ...env };
  const system = Object.entries(inherited).filter(([name]) => SYSTEM_VARIABLE.test(name));
  const userPath = system.find(([name]) => name.toUpperCase() === "PATH")?.[1];
  const ownFolders = ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP"];
  return {
    ...Object.fromEntries([...system, ...ownFolders.map((name) => [name, folder])]),
    ...UTF8_VARIABLES,
    ...env,
    PATH: [env.PATH, userPath].filter(Boolean).join(win32.delimiter),
  };
}

/** Names are the same in any letter case, so the last spelling wins. Windows wants the block sorted by name. */
export function environmentBlockOf(launch: Launch, inherited: NodeJS.ProcessEnv = leanEnvironment()): string {
  const variables = Object.entries(variablesOf(launch, inherited));
  const byName = new Map(variables.map(([name, value]) => [name.toUpperCase(), `${name}=${value}\0`]));
  const names = [...byName.keys()].sort();
  return `${names.map((name) => byName.get(name)).join("")}\0`;
}
