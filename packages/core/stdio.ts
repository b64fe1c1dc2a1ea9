// biome-ignore lint/style/useNodejsImportProtocol: Node 12.16 and 15.8 cannot require "node:fs".
import { readSync, writeSync } from "fs";
import { type Party, ProtocolError, READ } from "./party.ts";
import { createTokens } from "./tokens.ts";

/** Retries while a non-blocking descriptor is not ready, sleeping so as not to burn the time limit. */
function whenReady(transfer: () => number): number {
  for (let pause = 0.02; ; pause = Math.min(pause * 2, 2)) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0; // How Windows reports a closed pipe.
      if (code !== "EAGAIN" && code !== "EINTR") throw new ProtocolError("rule", `the judge hung up (${code})`);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

function send(text: string): void {
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length; ) {
    const count = whenReady(() => writeSync(1, bytes, sent, bytes.length - sent));
    if (count === 0) throw new ProtocolError("rule", "the judge hung up");
    sent += count;
  }
}

/**
 * Plays a party on standard input and output, and exits with 1 on a failure. A `ProtocolError` is the other side's
 * fault, and takes one line on stderr. Anything else is a bug, and comes with its stack.
 */
export function runOnStdio(party: Party): void {
  const buffer = Buffer.alloc(65536);
  const tokens = createTokens();
  const unsent: string[] = [];

  function receive(): string | undefined {
    if (unsent.length > 0) send(unsent.splice(0).join(""));
    for (;;) {
      const token = tokens.next();
      if (token !== undefined) return token;
      const count = whenReady(() => readSync(0, buffer, 0, buffer.length, null));
      if (count === 0) return tokens.rest();
      tokens.push(buffer.toString("latin1", 0, count));
    }
  }

  try {
    for (let step = party.next(); !step.done; step = party.next(step.value === READ ? receive() : undefined)) {
      if (step.value !== READ) unsent.push(step.value, "\n");
    }
    send(unsent.join(""));
  } catch (error) {
    process.exitCode = 1;
    if (error instanceof ProtocolError) writeSync(2, `error: ${error.message}\n`);
    else writeSync(2, `${(error instanceof Error && error.stack) || `Error: ${error}`}\n`);
  }
}
