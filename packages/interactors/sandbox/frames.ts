// The frames that pass between the judge and the supervisor. supervisor/protocol.h describes them.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { endianness } from "node:os";

/** A frame begins with its letter and a 32-bit length. */
const HEADER_BYTES = 5;
const BYTE_ORDER = endianness();

type OnEvent = (kind: string, bytes: Buffer) => void;

/** Passes events to `onEvent` until one of the kind `last` comes, and returns the bytes of that one. */
type ReadUntil = (last: string, onEvent?: OnEvent) => Promise<Buffer>;

export function frameOf(kind: string, payload: Buffer): Buffer {
  const frame = Buffer.allocUnsafe(HEADER_BYTES + payload.length);
  frame[0] = kind.charCodeAt(0);
  frame[`writeUInt32${BYTE_ORDER}`](payload.length, 1);
  frame.set(payload, HEADER_BYTES);
  return frame;
}

/**
 * Reads a supervisor's events. A stream's own iterator is slow enough to show in every trivial run. Nothing piles up
 * without it, because the supervisor sends a single frame between two jobs.
 */
export function eventsOf(supervisor: ChildProcessWithoutNullStreams): ReadUntil {
  let unread: Buffer = Buffer.alloc(0);
  let fault = "it was killed";
  let hasEnded = false;
  let wake = (): void => {};
  supervisor.on("error", (error) => (fault = error.message));
  supervisor.stdout.on("error", (error) => (fault = error.message));
  supervisor.stdout.on("data", (chunk: Buffer) => {
    unread = unread.length === 0 ? chunk : Buffer.concat([unread, chunk]);
    wake();
  });
  supervisor.stdout.on("close", () => {
    hasEnded = true;
    wake();
  });

  /** The length of the first unread frame, which is infinite until its header has come. */
  function nextLength(): number {
    if (unread.length < HEADER_BYTES) return Number.POSITIVE_INFINITY;
    return HEADER_BYTES + unread[`readUInt32${BYTE_ORDER}`](1);
  }

  return async (last, onEvent) => {
    for (;;) {
      for (let end = nextLength(); end <= unread.length; end = nextLength()) {
        const kind = String.fromCharCode(unread[0]);
        const bytes = unread.subarray(HEADER_BYTES, end);
        unread = unread.subarray(end);
        if (kind === last) return bytes;
        onEvent?.(kind, bytes);
      }
      if (hasEnded) throw new Error(`the supervisor stopped: ${fault}`);
      await new Promise<void>((resolve) => (wake = resolve));
    }
  };
}
