// Fits the numbers of ../hunt.ts by playing the whole solver. A round shakes them all, plays the same games with the
// shake added and subtracted, and moves toward the side that did better.
import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { playInProcess } from "@pursuit/interactors/judge";
import { createRandom } from "@pursuit/interactors/problem";
import { problem } from "@pursuit/interactors/problems/hedgehog";
import { fs, path } from "zx";
import type { FITTED } from "../fitted.ts";
import type { Hunting } from "../hunt.ts";
import { skillOf } from "../mind.ts";
import { solveWith } from "../solve.ts";

/** Where the fit starts. */
const GUESS: Hunting = {
  pull: 12,
  caution: 0.1,
  trust: 1.3,
  crowd: 0.25,
  runner: 0.6,
  idler: 0.5,
  floor: 1.2,
  rim: 0.9,
  lead: 7,
  halo: 0.4,
  falloff: 1,
};

/** A round's games with each horse, and how much the logarithm of their moves counts. */
const ROUND: Record<string, [games: number, weight: number]> = {
  "hidden-walk": [6, 1],
  "hidden-gallop": [6, 1],
  "hidden-flee": [8, 1],
  "hidden-lazy": [2, 0.3],
  "hidden-drift": [2, 0.2],
  "hidden-shy": [2, 0.2],
  "hidden-moody": [2, 0.2],
  "phantom-walk": [2, 3.5],
  "phantom-lazy": [1, 3.5],
  "phantom-gallop": [4, 3.5],
};
const SHAKE = 0.3;
const RATE = 0.03;

function cost(fitted: typeof FITTED, seed: number, round: number, board: string): number {
  const skill = skillOf(fitted);
  let [sum, drawn] = [0, 100 * round];
  for (const [horse, [games, weight]] of Object.entries(ROUND)) {
    const cases = Array.from({ length: games }, () =>
      problem.randomCase(createRandom(seed, drawn++), { horse, board }),
    );
    const moves = cases.map((played) => playInProcess(problem, played, () => solveWith(skill)).moves);
    sum += weight * Math.log(moves.reduce((all, more) => all + more));
  }
  return sum;
}

/** Multiplies each number by e to the power of `by`, or divides it, as its sign says. */
function scaled(hunting: Hunting, signs: readonly number[], by: number): Hunting {
  const pairs = Object.entries(hunting).map(([name, value], at) => [name, value * Math.exp(by * signs[at])]);
  return Object.fromEntries(pairs);
}

/** Keeps its place in `folder`, under a name made of all that it is given. */
export async function fitHunting(
  given: Omit<typeof FITTED, "hunting">,
  { seed, rounds, board }: { seed: number; rounds: number; board: string },
  folder: string,
  onProgress?: (more: number) => void,
): Promise<Hunting> {
  const key = createHash("sha256").update(JSON.stringify([given, seed, rounds, board, GUESS, ROUND]));
  const file = path.join(folder, `${key.digest("hex").slice(0, 16)}.json`);
  let { done, hunting } = fs.existsSync(file) ? fs.readJsonSync(file) : { done: 0, hunting: GUESS };
  onProgress?.(done);
  while (done < rounds) {
    const random = createRandom(seed + 1, done);
    const signs = Object.keys(GUESS).map(() => random.pick([-1, 1]));
    const [more, less] = [SHAKE, -SHAKE].map((by) =>
      cost({ ...given, hunting: scaled(hunting, signs, by) }, seed, done, board),
    );
    hunting = scaled(hunting, signs, RATE * (less - more) * (1 - done++ / rounds));
    fs.writeJsonSync(`${file}.part`, { done, hunting });
    fs.renameSync(`${file}.part`, file);
    onProgress?.(1);
    // The network's lessons, which run meanwhile, need their output read.
    await setImmediate();
  }
  return Object.fromEntries(
    Object.entries<number>(hunting).map(([name, value]) => [name, Number(value.toPrecision(3))]),
  ) as Hunting;
}
