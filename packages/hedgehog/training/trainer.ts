// Builds and runs the C++ programs. Each finished result stays in a folder, so a stopped run goes on from there.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { $, fs, path } from "zx";
import { readRaw } from "./encode.ts";
import type { Lesson } from "./schedule.ts";

/** Without contraction, every processor rounds alike. */
const FLAGS = "-std=c++17 -march=native -ffp-contract=off -fno-math-errno -fno-strict-aliasing -Wno-psabi".split(" ");

interface Course {
  readonly lessons: readonly Lesson[];
  readonly seed: number;
  /** The weights of a hedgehog that does not learn; without them it is self-play. */
  readonly against?: string;
}

/** Is told how many more positions or trials are done. */
type Progress = (more: number) => void;

function digest(file: string, text: string = ""): string {
  return createHash("sha256").update(fs.readFileSync(file)).update(text).digest("hex").slice(0, 16);
}

/** Compiles one of the programs here into `folder`, and returns its path. */
export async function build(name: "lesson" | "tidy" | "probe", folder: string, level: string = "-O3"): Promise<string> {
  const program = path.join(folder, name);
  await $({
    quiet: true,
  })`g++ ${level} ${FLAGS} ${fileURLToPath(new URL(`${name}.cpp`, import.meta.url))} -o ${program}`;
  return program;
}

/** Runs a program unless its result, which is named by all that it depends on, is there already. Returns that file. */
async function produce(
  program: string,
  key: readonly unknown[],
  words: (to: string) => unknown[],
  total: number,
  onProgress?: Progress,
): Promise<string> {
  const to = path.join(path.dirname(program), `${digest(program, key.join(" "))}.weights`);
  let done = 0;
  if (!fs.existsSync(to)) {
    const running = $({ quiet: true })`exec ${program} ${words(`${to}.part`)}`;
    for await (const line of running) {
      onProgress?.(Number(line) - done);
      done = Number(line);
    }
    await running;
    fs.renameSync(`${to}.part`, to);
  }
  onProgress?.(total - done);
  return to;
}

/** Trains a network, and returns the file of its raw weights. */
export async function teach(
  program: string,
  { lessons, seed, against }: Course,
  onProgress?: Progress,
): Promise<string> {
  let from = "-";
  for (const [index, lesson] of lessons.entries()) {
    const [lessonSeed, numbers] = [1000 * seed + index, Object.values(lesson)];
    const key = [lessonSeed, path.basename(from), against ? digest(against) : "-", ...numbers];
    const words = (to: string): unknown[] => [lessonSeed, from, against ?? "-", to, ...numbers];
    from = await produce(program, key, words, lesson.positions, onProgress);
  }
  return from;
}

/** Fits the play against careless horses on boards with sides of up to `side`, and returns its weights. */
export async function fitTidy(
  program: string,
  seed: number,
  trials: number,
  side: number,
  onProgress?: Progress,
): Promise<number[]> {
  const key = [seed, trials, side];
  return readRaw(await produce(program, key, (to) => [...key, to], trials, onProgress)).map((weight) =>
    Number(weight.toFixed(2)),
  );
}
