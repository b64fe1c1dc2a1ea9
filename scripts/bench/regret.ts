// The hedgehog against horses drawn as programs: for each, our mean moves over its best yardstick's.
import { solve } from "@pursuit/hedgehog";
import { printTable } from "@pursuit/interactors/cli";
import { playInProcess } from "@pursuit/interactors/judge";
import { createRandom } from "@pursuit/interactors/problem";
import { FAMILIES, HELD_OUT, problem, YARDSTICKS } from "@pursuit/interactors/problems/hedgehog";
import { geometricMean, SEED } from "./hedgehog.ts";

/** A ratio above this costs a point. */
const POINT = 1.025;
/** The games with each scripted phantom: more where they are short and luck counts for more. */
const SCRIPTED = { "30x30": 6, "12x20": 12, "10x10": 30, "4x30": 30, "2x30": 30 };

function regretOf(horse: string, board: string, games: number, stream: number): number {
  const random = createRandom(SEED, stream);
  const cases = Array.from({ length: games }, () => problem.randomCase(random, { horse, board }));
  const [ours, ...yardsticks] = [solve, ...Object.values(YARDSTICKS)].map((solver) =>
    cases.reduce((sum, drawn) => {
      const { verdict, message, moves } = playInProcess(problem, drawn, solver);
      if (verdict !== "AC") throw new Error(`a game with ${horse} was lost: ${message}`);
      return sum + moves;
    }, 0),
  );
  return ours / Math.min(...yardsticks);
}

/** The programs are drawn from the families in turn. */
function cellsOf(families: readonly string[], board: string, programs: number, games: number): string[] {
  const regrets = Array.from({ length: programs }, (_, at) =>
    regretOf(`${families[at % families.length]}:${SEED + at}`, board, games, at),
  );
  const above = regrets.filter((regret) => regret > POINT).length;
  return [geometricMean(regrets).toFixed(3), `${above} of ${programs}`, Math.max(...regrets).toFixed(2)];
}

export async function run(): Promise<void> {
  const columns = ["Regret", `Above ${POINT}`, "Worst"];
  console.log("Scripted phantoms, half of them dawdling:");
  const scripted = ["phantom-script", "phantom-dawdle"];
  const byBoard = Object.entries(SCRIPTED).map(([board, games]) => [board, ...cellsOf(scripted, board, 80, games)]);
  printTable([["Board", ...columns], ...byBoard]);

  console.log("\nEach family on 30x30, as a phantom and then hidden:");
  const byFamily = Object.keys(FAMILIES).map((family) => [
    HELD_OUT.includes(family) ? `${family} (held out)` : family,
    ...cellsOf([`phantom-${family}`], "30x30", 20, 6),
    ...cellsOf([`hidden-${family}`], "30x30", 20, 20),
  ]);
  printTable([["Family", ...columns, ...columns], ...byFamily]);
}
