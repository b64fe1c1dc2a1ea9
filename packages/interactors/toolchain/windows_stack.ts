// On Windows, the size of the stack is a field in the header of the executable, and is usually 1 or 2 MB. To make it
// the memory limit, a program runs from a copy of its executable, or of its interpreter, with that field changed.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, linkSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { cached, memoizeOnDisk, stampOf } from "../cache/mod.ts";
import { entriesOf, holds, isFolder } from "../files/mod.ts";
import { type Command, leanEnvironment } from "../sandbox/mod.ts";
import { ask } from "./tools.ts";

const MEGABYTE = 1024 * 1024;
const MIN_STACK_MB = 8;
/** Every thread reserves a whole stack. These bounds leave address space for the heap, and for a runtime's threads. */
const MAX_STACK_MB = 2048;
const MAX_32_BIT_STACK_MB = 256;
/** For a program without a memory limit, such as a checker. */
const DEFAULT_STACK_MB = 256;
const PROBE_TIMEOUT_MS = 60_000;

/** Where an executable stores the offset of its PE header, and the offsets of two fields from that header. */
const PE_HEADER_POINTER = 0x3c;
const PE_FORMAT = 24;
const PE_STACK_RESERVE = 96;
const FORMAT_32_BIT = 0x10b;

/** Changes the stack that the executable in `image` reserves. A reserve costs no memory until it is used. */
export function setStackReserve(image: Buffer, stackMb: number): void {
  const header = image.readUInt32LE(PE_HEADER_POINTER);
  const field = header + PE_STACK_RESERVE;
  if (image.readUInt16LE(header + PE_FORMAT) === FORMAT_32_BIT)
    image.writeUInt32LE(Math.min(stackMb, MAX_32_BIT_STACK_MB) * MEGABYTE, field);
  else image.writeBigUInt64LE(BigInt(Math.min(stackMb, MAX_STACK_MB) * MEGABYTE), field);
}

/** A hard link takes no room, but cannot reach another drive. */
function hardLinkOrCopy(path: string, copy: string): void {
  try {
    linkSync(path, copy);
  } catch {
    copyFileSync(path, copy);
  }
}

/** Windows looks for a program's libraries beside it, so those in `libraryFolders` are put there too. */
async function copyWithStack(path: string, stackMb: number, libraryFolders: readonly string[] = []): Promise<string> {
  const home = await cached(["stack", path, [path, ...libraryFolders].map(stampOf), stackMb], (draft) => {
    const image = readFileSync(path);
    setStackReserve(image, stackMb);
    writeFileSync(join(draft, basename(path)), image);
    for (const folder of libraryFolders) {
      const names = entriesOf(folder).filter((name) => /\.dll$/i.test(name) && !existsSync(join(draft, name)));
      for (const name of names) hardLinkOrCopy(join(folder, name), join(draft, name));
    }
  });
  return join(home, basename(path));
}

/** How to start an interpreter with a large stack. */
interface Interpreter {
  readonly path: string;
  /** The folders whose libraries were put beside the copy. */
  readonly libraryFolders?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

/** In a virtual environment, python.exe only starts the real interpreter, which lies elsewhere. */
const LOCATE_PYTHON = `import sys; print(getattr(sys, "_base_executable", sys.executable)); print(sys.base_prefix)`;

/** A copy of an interpreter is used only if it prints the same as the original for these arguments. */
const PYTHON_PROBE = ["-c", "import ctypes, sys; print(ascii([sys.prefix] + [p for p in sys.path if 'site-' in p]))"];
const NODE_PROBE = ["-p", "process.version"];

/** Where Python looks for libraries, from the folder of its executable. All but the first are conda's. */
const LIBRARY_FOLDERS = [".", "Library/mingw-w64/bin", "Library/usr/bin", "Library/bin"];

async function copyPython(python: string, stackMb: number): Promise<Interpreter> {
  const [real, home] = (await ask([python, "-I", "-X", "utf8", "-c", LOCATE_PYTHON])).split(/\r?\n/);
  const libraryFolders = LIBRARY_FOLDERS.map((name) => join(dirname(real), name)).filter(isFolder);
  const path = await copyWithStack(real, stackMb, libraryFolders);
  return { path, libraryFolders, env: { PYTHONHOME: home, __PYVENV_LAUNCHER__: python } };
}

function outputOf({ path, env }: Interpreter, words: readonly string[]): string | undefined {
  // Python imports from its working folder, which must not be the user's.
  const options = { cwd: dirname(path), env: { ...leanEnvironment(), ...env }, timeout: PROBE_TIMEOUT_MS };
  const { status, stdout } = spawnSync(path, words, options);
  return status === 0 ? stdout.toString() : undefined;
}

/** Null if the interpreter cannot be copied or does not work as a copy, as one from the Microsoft Store does not. */
function findInterpreter(original: string, isPython: boolean, stackMb: number): Promise<Interpreter | null> {
  return memoizeOnDisk(["interpreter with a stack", original, stampOf(original), stackMb], async () => {
    const failure = { value: null, dependsOn: [], doNotCache: true };
    if (/\\WindowsApps\\/i.test(original)) return failure;
    const copy: Interpreter = isPython
      ? await copyPython(original, stackMb)
      : { path: await copyWithStack(original, stackMb) };
    const probe = isPython ? PYTHON_PROBE : NODE_PROBE;
    const output = outputOf(copy, probe);
    const works = output !== undefined && output === outputOf({ path: original }, probe);
    return works ? { value: copy, dependsOn: [copy.path, ...(copy.libraryFolders ?? [])] } : failure;
  });
}

export interface LargeStackStart extends Pick<Command, "command" | "env"> {
  readonly warning?: string;
}

/** The same command with a stack of `memoryMb`, or with a warning. `home` is the folder of the program's build. */
export async function withLargeStack(
  start: LargeStackStart,
  home: string,
  memoryMb: number = DEFAULT_STACK_MB,
): Promise<LargeStackStart> {
  const [program, ...words] = start.command;
  const stackMb = Math.max(MIN_STACK_MB, Math.ceil(memoryMb));
  if (holds(home, program)) return { ...start, command: [await copyWithStack(program, stackMb), ...words] };
  const isPython = /^(python|pypy)[\d.]*\.exe$/i.test(basename(program));
  const isNodeWithStack = words.some((word) => word.startsWith("--stack-size="));
  if (!isPython && !isNodeWithStack) return start;
  const copy = await findInterpreter(program, isPython, stackMb);
  if (copy) return { command: [copy.path, ...words], env: { ...start.env, ...copy.env } };
  return { ...start, warning: `warning: ${program} cannot be given a larger stack, so deep recursion may crash` };
}
