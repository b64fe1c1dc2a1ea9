import { InputError } from "../files/mod.ts";

/** One program cannot be built. Any other error during a build is a fault of the judge, and stops the whole command. */
export class Unbuildable extends InputError {
  /** The user's files that went into the attempt. */
  inputs: readonly string[] = [];
}

/** The source was refused; the message is the compiler's. */
export class CompileError extends Unbuildable {}

/** The program cannot be built on this machine, though its source may be right. */
export class MissingTool extends Unbuildable {
  constructor(
    message: string,
    /** The message without the program's name, for a table row that shows the name already. */
    readonly reason: string = message,
  ) {
    super(message);
  }
}
