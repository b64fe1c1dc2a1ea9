// What a sequence of runs shares: the limits, a runner that starts programs, and a scratch folder.
import { existsSync, lstatSync, mkdirSync, readdirSync, utimesSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { makeScratch, removeFolder } from "../cache/mod.ts";
import { entriesOf, holds, isFile, linkOrCopy, makeFolder, onFile } from "../files/mod.ts";
import { type Ending, type Run, type Runner, unmeasuredLimits } from "../sandbox/mod.ts";
import { type Built, copyTree, openRunner, type Tree, treeOf, withOwnPaths } from "../toolchain/mod.ts";
import type { Baseline } from "./baseline.ts";
import type { Game, ProcessLimits, Rejection, Watcher } from "./game.ts";
import { capsFor } from "./limits.ts";
import { type DialogueState, rejectionOf, wasBlockedByConfinement } from "./verdict.ts";

type Runnable = Built & Partial<Baseline> & { readonly placed?: readonly string[] };

/** No runtime takes more memory than this for an empty program. It stands in for a baseline that was not measured. */
const LARGEST_BASELINE_KB = 128 * 1024;
/** The characters at the end of stderr that a game keeps. */
const STDERR_KEPT = 2048;

/** What a test adds to a run. */
interface TestAdditions {
  /** More arguments for the program. */
  readonly words?: readonly string[];
  /** Files to put in the run's folder. If set, even to an empty map, a typed command runs in that folder too. */
  readonly files?: Tree;
}

/** Links the paths of --allow into a run's folder, so that a program finds them under the user's relative names. */
function linkAllowed(paths: readonly string[], folder: string): void {
  // A path that contains the working folder stands for each entry of that folder.
  const targets = paths.flatMap((path) => (holds(path, ".") ? entriesOf(".").map((name) => resolve(name)) : [path]));
  for (const path of targets) {
    const link = join(folder, holds(".", path) ? relative(".", path) : basename(path));
    if (existsSync(link)) continue;
    makeFolder(dirname(link));
    linkOrCopy(path, link);
  }
}

const OWNER_RIGHTS = 0o700;

/** Sets a new folder's modification time to 0. Making or removing anything in the folder changes that time. */
function markUntouched(folder: string): void {
  try {
    utimesSync(folder, 0, 0);
  } catch {
    // Some network drives refuse. The folder is then made anew for each run.
  }
}

function isUntouched(folder: string): boolean {
  const found = lstatSync(folder, { throwIfNoEntry: false });
  const isAsMade = found?.mtimeMs === 0 && found.isDirectory() && (found.mode & OWNER_RIGHTS) === OWNER_RIGHTS;
  return isAsMade && readdirSync(folder).length === 0;
}

/** A context runs one program at a time. Its runner and its folder are made on first use, and `close` frees both. */
export class RunContext {
  /** Shared memory for the runner's `interrupter`, with which another thread can end the running game. */
  interrupter?: Int32Array;
  /** Identical tests may share one run. */
  dedupeTests = false;
  /** Dialogues with an interactor are not recorded, which is faster. Their moves are then not counted either. */
  skipTranscript = false;

  private scratch: string | undefined;
  private openedRunner: Runner | undefined;

  constructor(
    readonly limits: ProcessLimits,
    private readonly open: () => Promise<Runner> = openRunner,
  ) {}

  get folder(): string {
    this.scratch ??= makeScratch();
    return this.scratch;
  }

  async runner(): Promise<Runner> {
    this.openedRunner ??= await this.open();
    this.interrupter?.fill(this.openedRunner.interrupter ?? 0);
    return this.openedRunner;
  }

  /** Returns an empty folder of this name. Most runs write nothing, so an untouched folder is used again. */
  freshFolder(name: string): string {
    const path = join(this.folder, name);
    onFile("write", path, () => {
      if (isUntouched(path)) return;
      removeFolder(path);
      mkdirSync(path);
      markUntouched(path);
    });
    return path;
  }

  /** Fills a fresh folder for one run of a solution, and returns what the runner needs to start it. */
  prepareRun(program: Runnable, { words = [], files }: TestAdditions, watcher?: Watcher): Run {
    const { env, reads, placed = [], allowed = [] } = program;
    const folder = this.freshFolder("work");
    const placedFiles = [...placed.flatMap((place) => [...treeOf(place)]), ...(files ?? [])];
    onFile("write", folder, () => {
      copyTree(placedFiles, folder);
      if (reads) linkAllowed(allowed, folder);
    });
    // Without a `cwd`, a program runs in the fresh folder. A command that moves there needs absolute paths.
    const cwd = files || placedFiles.length > 0 ? undefined : program.cwd;
    const isMoved = cwd !== program.cwd;
    const command = [...program.command.map((word) => (isMoved && isFile(word) ? resolve(word) : word)), ...words];
    const caps = capsFor(this.limits, this.sparedKb(program));
    return { command, env, reads, cwd, folder, caps, onStderr: watcher?.stderr };
  }

  /** Why the run is rejected under this context's limits, or undefined if the referee is to decide. */
  rejectionOf(program: Runnable, ending: Ending, dialogueState?: DialogueState): Rejection | undefined {
    const { command, inputs } = program;
    const spared = { sparedKb: this.sparedKb(program), isSparedUnknown: this.isSparedUnknown(program) };
    const conditions = { limits: this.limits, ...spared, executable: command[0], inputs };
    return rejectionOf({ ...ending, stderr: withOwnPaths(ending.stderr, program.moved) }, conditions, dialogueState);
  }

  close(): void {
    this.openedRunner?.close();
    if (this.scratch !== undefined) removeFolder(this.scratch);
  }

  /** Whether the program's total memory is over the limit, while the runtime's share of that total is unknown. */
  isMemoryInDoubt(program: Runnable, { memoryKb, verdict }: Game): boolean {
    return this.isSparedUnknown(program) && verdict !== "MLE" && (memoryKb ?? 0) > this.limits.memoryMb * 1024;
  }

  private isSparedUnknown({ baselineFault }: Runnable): boolean {
    return baselineFault !== undefined && !this.limits.strict;
  }

  /** The memory that does not count towards the limit. */
  private sparedKb(program: Runnable): number {
    if (this.isSparedUnknown(program)) return LARGEST_BASELINE_KB;
    return this.limits.strict ? 0 : (program.baselineKb ?? 0);
  }
}

export async function withRunContext<Value>(
  limits: ProcessLimits,
  use: (context: RunContext) => Promise<Value>,
): Promise<Value> {
  const context = new RunContext(limits);
  try {
    return await use(context);
  } finally {
    context.close();
  }
}

/** Completes a game with what the runner measured. */
export function gameOf(outcome: Omit<Game, "timeMs" | "memoryKb" | "stderr">, ending: Ending, { moved }: Built): Game {
  const { timeMs, wallMs, memoryKb, stderr, cause } = ending;
  const uncheckedLimits = unmeasuredLimits(ending);
  const isRejected = outcome.verdict !== "AC" && outcome.verdict !== "NC";
  return {
    ...outcome,
    timeMs,
    memoryKb,
    stderr: withOwnPaths(stderr, moved).slice(-STDERR_KEPT),
    stalled: cause !== "exit",
    ...(wallMs !== undefined && { wallMs }),
    ...(uncheckedLimits && { uncheckedLimits }),
    ...(isRejected && wasBlockedByConfinement(ending) && { isBlockedByConfinement: true }),
  };
}
