// Writing a judge's file: only once it has passed, and never over one that is somebody else's.
import { join } from "node:path";
import { entriesOf, expectFreeOutputs, isFile } from "../files/mod.ts";
import { mayReplace, removeIfOurs, wasWritten, writeOurs } from "../results/mod.ts";
import { CompileError, MissingTool, newerCalls } from "../toolchain/mod.ts";
import type { JudgeFile } from "./judge_files.ts";

export interface Delivery {
  /** Why it was not written. */
  readonly failure?: string;
  readonly size?: string;
  /** What its proof showed, if it could be tried. */
  readonly proof?: string;
  /** Why it was written without being called ready. */
  readonly doubt?: string;
}

/** The reason why a file must not be written. Any other error stands. */
function refusalOf(error: unknown): string {
  if (error instanceof CompileError) return error.message;
  throw error;
}

/** Throws an `InputError`, before anything is written, if somebody else's file is in the way of one of these. */
export async function expectRoomFor(files: readonly JudgeFile[], force: boolean = false): Promise<void> {
  const foreign = new Set<string>();
  for (const { out, make } of files) {
    if (wasWritten(out) || force || !isFile(out)) continue;
    const bytes = await make().catch(refusalOf);
    if (typeof bytes === "string" || !mayReplace(out, bytes)) foreign.add(out);
  }
  const outs = files.map(({ out }) => out);
  expectFreeOutputs(outs, [], (out) => !foreign.has(out));
}

async function tryOut({ prove, node }: JudgeFile, bytes: Buffer): Promise<{ proof?: string; doubt?: string }> {
  try {
    const proof = await prove(bytes);
    const calls = node === undefined ? [] : await newerCalls(bytes.toString(), node);
    const names = calls.map(({ name }) => `${name}()`).join(", ");
    return { proof, doubt: calls[0] && `needs Node ${calls[0].since}, as ${node} lacks ${names}` };
  } catch (error) {
    if (!(error instanceof MissingTool)) throw error;
    return { doubt: `not verified: ${error.message}` };
  }
}

/** Makes a file, tries it and writes it. If it fails, Pursuit's older copy goes, so that it is not sent by mistake. */
export async function deliver(file: JudgeFile, force: boolean = false): Promise<Delivery> {
  const { out, maxBytes, inputs = [], advice = "" } = file;
  try {
    const bytes = await file.make();
    expectFreeOutputs([out], [...inputs], () => force || mayReplace(out, bytes));
    if (bytes.length > maxBytes)
      throw new CompileError(`${bytes.length} bytes is over the size limit of ${maxBytes}${advice}`);
    const trial = await tryOut(file, bytes);
    writeOurs(out, bytes, force);
    return { size: `${(bytes.length / 1000).toFixed(1)} KB`, ...trial };
  } catch (error) {
    const failure = refusalOf(error);
    expectFreeOutputs([out], [...inputs], () => true);
    removeIfOurs(out);
    return { failure };
  }
}

/** Makes Node run the scripts in place under a "type": "module", unless the folder also holds somebody else's files. */
export function markAsCommonJs(dist: string): void {
  const names = entriesOf(dist).filter((name) => name !== "interactors");
  if (names.some((name) => name.endsWith(".js")) && names.every((name) => wasWritten(join(dist, name))))
    writeOurs(join(dist, "package.json"), Buffer.from('{ "type": "commonjs" }\n'));
}
