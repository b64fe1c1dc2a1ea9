// Builds and runs the C++ programs. Each lesson's result is named by all that it depends on, and is kept.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { $, fs, path } from "zx";
import type { Lesson } from "./schedule.ts";

/** Without contraction, every processor rounds alike. */
const FLAGS = "-std=c++17 -march=native -ffp-contract=off -fno-math-errno -fno-strict-aliasing -Wno-psabi".split(" ");

const quietly = $({ quiet: true });

interface Course {
  readonly lessons: readonly Lesson[];
  readonly seed: number;
  /** The weights of a hedgehog that does not learn; without them it is self-play. */
  readonly against?: string;
}

function digest(file: string, text: string = ""): string {
  return createHash("sha256").update(fs.readFileSync(file)).update(text).digest("hex").slice(0, 16);
}

/** Compiles one of the programs here into `folder`, and returns its path. */
export async function build(name: "lesson" | "probe", folder: string, level: string = "-O3"): Promise<string> {
  const program = path.join(folder, name);
  await quietly`g++ ${level} ${FLAGS} ${fileURLToPath(new URL(`${name}.cpp`, import.meta.url))} -o ${program}`;
  return program;
}

/** Trains a network, and returns the file of its raw weights. */
export async function teach(
  program: string,
  { lessons, seed, against }: Course,
  onProgress?: (more: number) => void,
): Promise<string> {
  let from = "-";
  for (const [index, lesson] of lessons.entries()) {
    const [lessonSeed, numbers] = [1000 * seed + index, Object.values(lesson)];
    const key = [lessonSeed, path.basename(from), against ? digest(against) : "-", ...numbers];
    const to = path.join(path.dirname(program), `${digest(program, key.join(" "))}.weights`);
    let done = 0;
    if (!fs.existsSync(to)) {
      const running = quietly`exec ${program} ${[lessonSeed, from, against ?? "-", `${to}.part`, ...numbers]}`;
      for await (const line of running) {
        onProgress?.(Number(line) - done);
        done = Number(line);
      }
      await running;
      fs.renameSync(`${to}.part`, to);
    }
    onProgress?.(lesson.positions - done);
    from = to;
  }
  return from;
}
