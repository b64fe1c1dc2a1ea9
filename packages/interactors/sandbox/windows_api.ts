// The functions of Windows that Node does not offer, called through the Koffi library. Only Koffi's Windows binaries
// are dependencies, so other systems install none of it. Structures are Buffers in their 64-bit layout.
import { createRequire } from "node:module";
import { InputError } from "../files/mod.ts";

/** A handle to a process, a thread, a job, a file or a pipe. */
export type Handle = number;

export const INVALID_HANDLE: Handle = -1;
export const HANDLE_BYTES = 8;

/** Each function's result type, and then the types of its parameters. "intptr" is a handle. */
const KERNEL32 = {
  CloseHandle: "int intptr",
  CreateFileW: "intptr str16 uint uint void* uint uint intptr",
  CreateJobObjectW: "intptr void* void*",
  CreateNamedPipeW: "intptr str16 uint uint uint uint uint uint void*",
  CreateProcessW: "int void* void* void* void* int uint void* str16 void* void*",
  DeleteProcThreadAttributeList: "void void*",
  DuplicateHandle: "int intptr intptr intptr void* uint int uint",
  GetCurrentProcess: "intptr",
  GetExitCodeProcess: "int intptr void*",
  GetLastError: "uint",
  GetShortPathNameW: "uint str16 void* uint",
  GetStdHandle: "intptr int",
  GetThreadId: "uint intptr",
  GetThreadTimes: "int intptr void* void* void* void*",
  InitializeProcThreadAttributeList: "int void* uint uint void*",
  IsProcessInJob: "int intptr intptr void*",
  K32GetProcessMemoryInfo: "int intptr void* uint",
  OpenProcess: "intptr uint int uint",
  QueryInformationJobObject: "int intptr int void* uint void*",
  SetHandleInformation: "int intptr uint uint",
  SetInformationJobObject: "int intptr int void* uint",
  TerminateJobObject: "int intptr uint",
  UpdateProcThreadAttribute: "int void* uint uintptr void* size_t void* void*",
  WaitForSingleObject: "uint intptr uint",
};

const NTDLL = {
  NtGetNextThread: "int intptr intptr uint uint uint void*",
};

type NativeFunction = (...parameters: (number | string | Buffer | null)[]) => number;
type WindowsApi = Readonly<Record<keyof typeof KERNEL32 | keyof typeof NTDLL, NativeFunction>>;

interface Koffi {
  address(buffer: Buffer): bigint;
  load(library: string): { func(name: string, result: string, parameters: string[]): NativeFunction };
}

function loadKoffi(): Koffi {
  const name = `@koromix/koffi-win32-${process.arch}`;
  try {
    return createRequire(import.meta.url)(name);
  } catch (error) {
    const [reason] = (error as Error).message.split("\n");
    const advice = "use a 64-bit Node, and install Pursuit with its optional dependencies";
    throw new InputError(`running programs on Windows needs ${name}: ${advice} (${reason})`);
  }
}

function bind(koffi: Koffi, libraryName: string, signatures: Record<string, string>): [string, NativeFunction][] {
  const library = koffi.load(libraryName);
  return Object.entries(signatures).map(([name, signature]) => {
    const [result, ...parameters] = signature.split(" ");
    return [name, library.func(name, result, parameters)];
  });
}

let loaded: WindowsApi | undefined;

/** The functions, which are loaded on first use. */
export function windows(): WindowsApi {
  if (loaded === undefined) {
    const koffi = loadKoffi();
    const functions = [...bind(koffi, "kernel32.dll", KERNEL32), ...bind(koffi, "ntdll.dll", NTDLL)];
    loaded = Object.fromEntries(functions) as WindowsApi;
  }
  return loaded;
}

const ERROR_WORDS: Readonly<Record<number, string>> = {
  2: "no such file",
  3: "no such folder",
  5: "access is denied",
  193: "it is not a Windows program",
  206: "its path or its command line is too long",
  216: "it was built for another kind of processor",
  225: "the antivirus blocked it",
  267: "its working folder is missing, or has too long a path",
  1455: "the machine is out of memory",
  4551: "Windows' application control blocked it",
};

/** Returns a call's result, or throws if that stands for a failure. `doing` completes "cannot ...". */
export function checked(result: number, doing: string): number {
  if (result !== 0 && result !== INVALID_HANDLE) return result;
  const code = windows().GetLastError();
  throw new InputError(`cannot ${doing}: ${ERROR_WORDS[code] ?? `Windows error ${code}`}`);
}

/** Reads a handle, a size or a time from a structure. */
export function readInt64(structure: Buffer, offset: number = 0): number {
  return Number(structure.readBigInt64LE(offset));
}

/** For a structure that points to another. The caller must keep the buffer alive. */
export function addressOf(buffer: Buffer): bigint {
  return loadKoffi().address(buffer);
}

export function handleArray(handles: readonly Handle[]): Buffer {
  return Buffer.from(new BigInt64Array(handles.map(BigInt)).buffer);
}
