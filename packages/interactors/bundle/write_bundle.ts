// The checks around a bundle: it must pass before it is written, and it never replaces a file of the user's.
import { expectFreeOutputs, isFile, only } from "../files/mod.ts";
import { mayReplace, removeIfOurs, wasWritten } from "../results/mod.ts";
import { CompileError, MissingTool, newerCalls } from "../toolchain/mod.ts";
import type { JudgeFile } from "./judge_files.ts";

export interface BundleCheck {
  /** What trying the bundle showed, if it could be tried. */
  readonly shown?: string;
  /** Why it is not called ready, although it may be written. */
  readonly doubt?: string;
}

/** Throws an `InputError`, before anything is written, if a file of the user's is in the way of one of these. */
export async function expectRoomFor(files: readonly JudgeFile[], force: boolean = false): Promise<void> {
  const foreign = new Set<string>();
  for (const { out, bundle } of files) {
    if (wasWritten(out) || force || !isFile(out)) continue;
    const bytes = await bundle().catch(only(CompileError, () => undefined));
    if (!bytes || !mayReplace(out, bytes)) foreign.add(out);
  }
  const outs = files.map(({ out }) => out);
  expectFreeOutputs(outs, [], (out) => !foreign.has(out));
}

/** Holds a bundle to its judge's conditions and tries it. Throws a `CompileError` if it must not be written. */
export async function tryBundle(file: JudgeFile, bytes: Buffer, force: boolean = false): Promise<BundleCheck> {
  const { out, maxBytes, node, inputs = [], sizeAdvice = "" } = file;
  // Trying takes time, so a path that cannot be written is refused first.
  expectFreeOutputs([out], [...inputs], () => force || mayReplace(out, bytes));
  if (bytes.length > maxBytes)
    throw new CompileError(`${bytes.length} bytes is over the size limit of ${maxBytes}${sizeAdvice}`);
  try {
    const shown = await file.verify(bytes);
    const calls = node === undefined ? [] : await newerCalls(bytes.toString(), node);
    const names = calls.map(({ name }) => `${name}()`).join(", ");
    return { shown, doubt: calls[0] && `needs Node ${calls[0].since}, as ${node} lacks ${names}` };
  } catch (error) {
    if (!(error instanceof MissingTool)) throw error;
    return { doubt: `not verified: ${error.message}` };
  }
}

/** Removes Pursuit's earlier copy of a bundle that has failed, so that it is not submitted by mistake. */
export function removeStaleBundle({ out, inputs = new Set() }: JudgeFile): void {
  expectFreeOutputs([out], [...inputs], () => true);
  removeIfOurs(out);
}
