// Fits numbers by play alone. A round shakes them all, plays the same games with the shake added and subtracted, which
// cancels most of the luck, and moves toward the side that did better.
import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { replaceFile } from "@pursuit/interactors/files";
import { createRandom, type Random } from "@pursuit/interactors/problem";
import { fs, path } from "zx";

export interface Fit {
  readonly start: readonly number[];
  readonly shake: number;
  /** It falls evenly to 0. */
  readonly rate: number;
  /** A larger difference between the two sides' costs counts as this one. */
  readonly limit: number;
  /** The cost of the numbers in a round. Both sides get dice that fall alike. */
  cost(numbers: readonly number[], random: Random): number;
}

export interface Run {
  readonly seed: number;
  readonly rounds: number;
  /** Where it keeps its place, so that a stopped run goes on from there. */
  readonly folder: string;
  readonly onProgress?: (more: number) => void;
}

const SAVES = 100;

/** `given` is all else that the cost depends on, to tell this run's place from another's. */
export async function descend(fit: Fit, given: unknown, { seed, rounds, folder, onProgress }: Run): Promise<number[]> {
  const key = createHash("sha256").update(JSON.stringify([fit, given, seed, rounds]));
  const file = path.join(folder, `${key.digest("hex").slice(0, 16)}.json`);
  let { done, numbers }: { done: number; numbers: number[] } = fs.existsSync(file)
    ? fs.readJsonSync(file)
    : { done: 0, numbers: [...fit.start] };
  onProgress?.(done);
  while (done < rounds) {
    const random = createRandom(seed, 2 * done);
    const signs = numbers.map(() => random.pick([-1, 1]));
    const moved = (by: number): number[] => numbers.map((number, at) => number + by * signs[at]);
    const [more, less] = [fit.shake, -fit.shake].map((by) => fit.cost(moved(by), createRandom(seed, 2 * done + 1)));
    numbers = moved(fit.rate * (1 - done++ / rounds) * Math.max(-fit.limit, Math.min(less - more, fit.limit)));
    if (done % Math.ceil(rounds / SAVES) === 0 || done === rounds) replaceFile(file, JSON.stringify({ done, numbers }));
    onProgress?.(1);
    // The progress is shown by a timer.
    await setImmediate();
  }
  return numbers;
}
