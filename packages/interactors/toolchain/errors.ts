import { InputError } from "../files/mod.ts";

/** One program cannot be built. Any other error in a build is the judge's own trouble, and concerns them all. */
export class Unbuildable extends InputError {
  /** The user's files that went into the attempt. */
  inputs: readonly string[] = [];
}

/** The source was refused; the message is the compiler's. */
export class CompileError extends Unbuildable {}

/** It cannot be built on this machine, through no fault of its own. */
export class MissingTool extends Unbuildable {
  constructor(
    message: string,
    /** For a row that names the program already. */
    readonly reason: string = message,
  ) {
    super(message);
  }
}
