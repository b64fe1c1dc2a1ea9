// What hedgehogs score on the exported tests, and how much of that is the luck of the draw.
import { READ, type Solver } from "@pursuit/core";
import { solve } from "@pursuit/hedgehog";
import { printTable } from "@pursuit/interactors/cli";
import { contentsOf, type ExportedTest } from "@pursuit/interactors/export";
import { loadFolder } from "@pursuit/interactors/import";
import { playInProcess } from "@pursuit/interactors/judge";
import { pointsOf } from "@pursuit/interactors/problem";

const GROUPS = ["small", "narrow", "large"];
const OTHER_SEEDS = 4;
const MAX_POINTS = 10;

// The judge says "N M x0 y0", and then "found dx dy" after each move. These are places among its numbers.
const COLUMNS_INDEX = 1;
const START_X_INDEX = 2;
const FIRST_DX_INDEX = 5;
const REPLY_LENGTH = 3;

const problem = await loadFolder("hedgehog");

/** The last of the judge's numbers, as it would be in the flipped valley. */
function mirrorLast(received: readonly number[]): number {
  const index = received.length - 1;
  const value = received[index];
  if (index === START_X_INDEX) return received[COLUMNS_INDEX] + 1 - value;
  const isDx = index >= FIRST_DX_INDEX && (index - FIRST_DX_INDEX) % REPLY_LENGTH === 0;
  return isDx ? 0 - value : value;
}

/** The same hedgehog in a valley that is flipped left to right: as skilled, but with other games. */
export function mirrored(solver: Solver): Solver {
  return function* () {
    const party = solver();
    const received: number[] = [];
    for (let step = party.next(); !step.done; ) {
      if (step.value !== READ) {
        yield step.value.replace(/^\S+/, (dx) => `${0 - Number(dx)}`);
        step = party.next();
        continue;
      }
      received.push(Number(yield READ));
      step = party.next(`${mirrorLast(received)}`);
    }
  };
}

export function scoreOf(solver: Solver, tests: readonly ExportedTest[]): number {
  let score = 0;
  for (const { gameCase, reference = 0, worth = 0 } of tests)
    score += ((pointsOf(problem, playInProcess(problem, gameCase, solver), reference) ?? 0) * worth) / MAX_POINTS;
  return score;
}

/** A test earns tenths of its worth, and their sums are inexact in binary. */
const formatScore = (score: number): string => score.toFixed(1);

export async function run(): Promise<void> {
  const draws = Array.from({ length: 1 + OTHER_SEEDS }, (_, index) => contentsOf(problem, { seed: index + 1 }));
  const [exported, ...others] = (await Promise.all(draws)).map(({ tests }) => tests);
  const groups = GROUPS.map((group) => exported.filter(({ name }) => name.includes(group)));
  const rows = Object.entries({ ours: solve, "ours, mirrored": mirrored(solve), ...problem.strategies }).map(
    ([name, solver]) => {
      const parts = groups.map((tests) => scoreOf(solver, tests));
      const redrawn = others.map((tests) => scoreOf(solver, tests));
      const total = parts.reduce((sum, part) => sum + part);
      const range = [Math.min(...redrawn), Math.max(...redrawn)].map(formatScore).join(" to ");
      return [name, ...[...parts, total].map(formatScore), range];
    },
  );
  printTable([["hedgehog", ...GROUPS, "total", `with seeds 2 to ${1 + OTHER_SEEDS}`], ...rows]);
}
