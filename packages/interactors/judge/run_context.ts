// Where one game at a time is played: a runner, and a scratch folder in which every run gets a folder of its own.
import { existsSync, lstatSync, mkdirSync, readdirSync, symlinkSync, utimesSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { makeScratch, removeFolder } from "../cache/mod.ts";
import { entriesOf, holds, isFile, makeFolder, onFile } from "../files/mod.ts";
import { type Ending, type Run, type Runner, unmeasuredLimits } from "../sandbox/mod.ts";
import { type Built, copyTree, openRunner, type Tree, treeOf, withOwnPaths } from "../toolchain/mod.ts";
import type { Baseline } from "./baseline.ts";
import type { Game, ProcessLimits, Rejection, Watcher } from "./game.ts";
import { capsFor } from "./limits.ts";
import { type DialogueState, rejectionOf, wasBlockedByConfinement } from "./verdict.ts";

type Runnable = Built & Partial<Baseline> & { readonly placed?: readonly string[] };

/** No runtime takes more than this when it is empty. It is spared where the true figure could not be measured. */
const LARGEST_BASELINE_KB = 128 * 1024;

/** What a test adds to a run. */
interface Extras {
  readonly words?: readonly string[];
  /** Given even if it is empty, it moves a command of the user's into the run's own folder too. */
  readonly files?: Tree;
}

/** Lets a program open an allowed file by the name that the user would. */
function linkAllowed(paths: readonly string[], folder: string): void {
  for (const path of paths.flatMap((one) => (holds(one, ".") ? entriesOf(".").map((name) => resolve(name)) : [one]))) {
    const link = join(folder, holds(".", path) ? relative(".", path) : basename(path));
    if (existsSync(link)) continue;
    makeFolder(dirname(link));
    symlinkSync(path, link);
  }
}

const OWNER_RIGHTS = 0o700;

/** Gives a new folder the time 0, which changes as soon as anything is made or removed in it. */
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

export class RunContext {
  /** Where another thread finds what `interrupt` takes, to end the running game. */
  interrupter?: Int32Array;
  /** Identical tests may share one run. */
  dedupeTests = false;
  /** Nobody will read the dialogues with an interactor, or count their moves. */
  skipTranscript = false;

  private scratch: string | undefined;
  private opened: Runner | undefined;

  constructor(
    readonly limits: ProcessLimits,
    private readonly open: () => Promise<Runner> = openRunner,
  ) {}

  get folder(): string {
    this.scratch ??= makeScratch();
    return this.scratch;
  }

  async runner(): Promise<Runner> {
    this.opened ??= await this.open();
    this.interrupter?.fill(this.opened.interrupter ?? 0);
    return this.opened;
  }

  /** An empty folder in place of the last one of that name. Most runs write nothing, and their folder is used again. */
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

  /** Makes ready one run of a solution. */
  prepareRun(program: Runnable, { words = [], files }: Extras, watcher?: Watcher): Run {
    const { env, reads, placed = [], allowed = [] } = program;
    const folder = this.freshFolder("work");
    const laid = [...placed.flatMap((place) => [...treeOf(place)]), ...(files ?? [])];
    onFile("write", folder, () => {
      copyTree(laid, folder);
      if (reads) linkAllowed(allowed, folder);
    });
    const cwd = files || laid.length > 0 ? undefined : program.cwd;
    const isMoved = cwd !== program.cwd;
    const command = [...program.command.map((word) => (isMoved && isFile(word) ? resolve(word) : word)), ...words];
    const caps = capsFor(this.limits, this.sparedKb(program));
    return { command, env, reads, cwd, folder, caps, onStderr: watcher?.stderr };
  }

  rejectionOf(program: Runnable, ending: Ending, dialogueState?: DialogueState): Rejection | undefined {
    const { command, inputs } = program;
    const spared = { sparedKb: this.sparedKb(program), isSparedUnknown: this.isSparedUnknown(program) };
    const terms = { limits: this.limits, ...spared, executable: command[0], inputs };
    return rejectionOf({ ...ending, stderr: withOwnPaths(ending.stderr, program.moved) }, terms, dialogueState);
  }

  close(): void {
    this.opened?.close();
    if (this.scratch !== undefined) removeFolder(this.scratch);
  }

  /** Without its runtime's baseline, a program that is over the memory limit in all may or may not be within it. */
  isMemoryInDoubt(program: Runnable, { memoryKb, verdict }: Game): boolean {
    return this.isSparedUnknown(program) && verdict !== "MLE" && (memoryKb ?? 0) > this.limits.memoryMb * 1024;
  }

  private isSparedUnknown({ baselineFault }: Runnable): boolean {
    return baselineFault !== undefined && !this.limits.strict;
  }

  private sparedKb(program: Runnable): number {
    if (this.isSparedUnknown(program)) return LARGEST_BASELINE_KB;
    return this.limits.strict ? 0 : (program.baselineKb ?? 0);
  }
}

export async function withRunContext<Result>(
  limits: ProcessLimits,
  use: (context: RunContext) => Promise<Result>,
): Promise<Result> {
  const context = new RunContext(limits);
  try {
    return await use(context);
  } finally {
    context.close();
  }
}

export function gameOf(outcome: Omit<Game, "timeMs" | "memoryKb" | "stderr">, ending: Ending, { moved }: Built): Game {
  const { timeMs, memoryKb, stderr, cause } = ending;
  const uncheckedLimits = unmeasuredLimits(ending);
  const isRejected = outcome.verdict !== "AC" && outcome.verdict !== "NC";
  return {
    ...outcome,
    timeMs,
    memoryKb,
    stderr: withOwnPaths(stderr, moved).slice(-2048),
    stalled: cause !== "exit",
    ...(uncheckedLimits && { uncheckedLimits }),
    ...(isRejected && wasBlockedByConfinement(ending) && { isBlockedByConfinement: true }),
  };
}
