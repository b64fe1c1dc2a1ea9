// The size of stack that a POSIX runner asks the system for.
import { totalmem } from "node:os";
import type { Caps } from "./runner.ts";

/** Leaves room for the guard page and the like, which are mapped together with a stack. */
const SHARE_OF_MEMORY = 0.9;
const LARGEST_STACK_KB = (totalmem() / 1024) * SHARE_OF_MEMORY;

/**
 * Each new thread maps a stack as large as the main one, and Linux refuses a mapping that exceeds the machine's memory.
 * A larger stack than that would keep every runtime with threads from starting.
 */
export function stackKbFor({ stackKb }: Caps): number {
  return Math.ceil(Math.min(stackKb, LARGEST_STACK_KB));
}
