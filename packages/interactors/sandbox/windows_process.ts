// Starts a process inside a job object. Node's `spawn` cannot: a process could start others before it was put there.
import { randomUUID } from "node:crypto";
import { connect, type Socket } from "node:net";
import { toNamespacedPath } from "node:path";
import { quoted } from "../files/mod.ts";
import type { Launch } from "./launch.ts";
import { addressOf, checked, HANDLE_BYTES, type Handle, handleArray, readInt64, windows } from "./windows_api.ts";
import { commandLineOf, environmentBlockOf } from "./windows_command.ts";
import type { JobObject } from "./windows_job.ts";
import { asciiPath, withAsciiPaths } from "./windows_paths.ts";

/** A process's standard input, output and error. */
export type StandardHandles = readonly [Handle, Handle, Handle];

/** The sizes of STARTUPINFOEXW and PROCESS_INFORMATION, and the offsets of the fields that we use. */
const STARTUP_INFO = { bytes: 112, flags: 60, standardHandles: 80, attributes: 104 };
const PROCESS_INFO = { bytes: 24, process: 0, thread: 8, processId: 16 };

/** The field for the window stays 0, which hides the console that a process gets if the judge has none. */
const STARTF_USESHOWWINDOW = 0x1;
const STARTF_USESTDHANDLES = 0x100;
/** Ctrl-C does not reach such a process, so it cannot turn into a verdict. */
const CREATE_NEW_PROCESS_GROUP = 0x200;
const CREATE_UNICODE_ENVIRONMENT = 0x400;
const EXTENDED_STARTUPINFO_PRESENT = 0x80000;
const ATTRIBUTE_HANDLE_LIST = 0x20002;
const ATTRIBUTE_JOB_LIST = 0x2000d;
const HANDLE_FLAG_INHERIT = 0x1;

const PIPE_ACCESS_DUPLEX = 0x3;
const FILE_FLAG_FIRST_PIPE_INSTANCE = 0x80000;
const PIPE_REJECT_REMOTE_CLIENTS = 0x8;
const PIPE_BUFFER_BYTES = 64 * 1024;

const GENERIC_READ = 0x80000000;
const SHARE_READ_WRITE_DELETE = 0x7;
const OPEN_EXISTING = 3;
const DUPLICATE_SAME_ACCESS = 0x2;
/** What GetStdHandle takes for the standard input, output and error. */
const STANDARD_STREAMS = [-10, -11, -12];

/** A pipe, with one end as a stream for us and the other as a handle for a process. */
export function openPipe(): { readonly stream: Socket; readonly handle: Handle } {
  const name = `\\\\.\\pipe\\pursuit-${randomUUID()}`;
  const access = PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE;
  const [instances, bytes] = [1, PIPE_BUFFER_BYTES];
  const handle = windows().CreateNamedPipeW(name, access, PIPE_REJECT_REMOTE_CLIENTS, instances, bytes, bytes, 0, null);
  checked(handle, "create a pipe");
  // A process may close its end at any time, which fails our next write or shutdown.
  return { handle, stream: connect(name).on("error", () => {}) };
}

export function openForReading(path: string): Handle {
  const name = toNamespacedPath(path);
  const handle = windows().CreateFileW(name, GENERIC_READ, SHARE_READ_WRITE_DELETE, null, OPEN_EXISTING, 0, 0);
  return checked(handle, `read ${quoted(path)}`);
}

/** New handles to the judge's own standard streams. */
export function ownStandardHandles(): StandardHandles {
  const { DuplicateHandle, GetCurrentProcess, GetStdHandle } = windows();
  const self = GetCurrentProcess();
  const [input, output, errors] = STANDARD_STREAMS.map((stream) => {
    const copy = Buffer.alloc(HANDLE_BYTES);
    checked(DuplicateHandle(self, GetStdHandle(stream), self, copy, 0, 0, DUPLICATE_SAME_ACCESS), "share the terminal");
    return readInt64(copy);
  });
  return [input, output, errors];
}

/** Calls `use` with a list of process attributes. The list points into the given buffers, and does not copy them. */
function withAttributes(attributes: ReadonlyMap<number, Buffer>, use: (list: Buffer) => void): void {
  const { InitializeProcThreadAttributeList, UpdateProcThreadAttribute, DeleteProcThreadAttributeList } = windows();
  // The first call only asks for the size.
  const size = Buffer.alloc(HANDLE_BYTES);
  InitializeProcThreadAttributeList(null, attributes.size, 0, size);
  const list = Buffer.alloc(readInt64(size));
  checked(InitializeProcThreadAttributeList(list, attributes.size, 0, size), "prepare a process");
  try {
    for (const [kind, value] of attributes)
      checked(UpdateProcThreadAttribute(list, 0, kind, value, value.length, null, null), "prepare a process");
    use(list);
  } finally {
    DeleteProcThreadAttributeList(list);
  }
}

function startupInfo(handles: StandardHandles, attributes: Buffer): Buffer {
  const info = Buffer.alloc(STARTUP_INFO.bytes);
  info.writeUInt32LE(STARTUP_INFO.bytes);
  info.writeUInt32LE(STARTF_USESHOWWINDOW | STARTF_USESTDHANDLES, STARTUP_INFO.flags);
  handleArray(handles).copy(info, STARTUP_INFO.standardHandles);
  info.writeBigUInt64LE(addressOf(attributes), STARTUP_INFO.attributes);
  return info;
}

/** Returns the process's handle. The process inherits only `handles`, and our own copies of them are closed. */
export function startProcess(launch: Launch, job: JobObject, handles: StandardHandles, hearsCtrlC: boolean): Handle {
  const { CreateProcessW, SetHandleInformation, CloseHandle } = windows();
  const started = Buffer.alloc(PROCESS_INFO.bytes);
  try {
    const commandLine = Buffer.from(`${commandLineOf(withAsciiPaths(launch.command))}\0`, "utf16le");
    const variables = Buffer.from(environmentBlockOf({ ...launch, folder: asciiPath(launch.folder) }), "utf16le");
    const folder = launch.cwd ?? launch.folder;
    const group = hearsCtrlC ? 0 : CREATE_NEW_PROCESS_GROUP;
    const flags = group | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    const attributes = new Map([
      [ATTRIBUTE_HANDLE_LIST, handleArray(handles)],
      [ATTRIBUTE_JOB_LIST, handleArray([job.handle])],
    ]);
    for (const handle of handles) SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    withAttributes(attributes, (list) => {
      const info = startupInfo(handles, list);
      const inheritsHandles = 1;
      checked(
        CreateProcessW(null, commandLine, null, null, inheritsHandles, flags, variables, folder, info, started),
        `start ${quoted(launch.command[0])}`,
      );
    });
  } finally {
    for (const handle of handles) CloseHandle(handle);
  }
  job.track(started.readUInt32LE(PROCESS_INFO.processId), readInt64(started, PROCESS_INFO.thread));
  return readInt64(started, PROCESS_INFO.process);
}

export function exitCodeOf(process: Handle): number {
  const code = Buffer.alloc(Uint32Array.BYTES_PER_ELEMENT);
  checked(windows().GetExitCodeProcess(process, code), "read a program's exit code");
  return code.readUInt32LE();
}
