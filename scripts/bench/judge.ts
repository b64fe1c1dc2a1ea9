// What the judge costs a move, against a C++ interactor on plain pipes.
import { loadFolder } from "@pursuit/interactors/import";
import { fileSolution, runCase, withRunContext } from "@pursuit/interactors/judge";
import { nativeSource, printRatio, race, shellLoop } from "./_measure.ts";

const GAMES = 5;
const MOVES = GAMES * 10_000;

export async function run(): Promise<void> {
  const problem = await loadFolder("hedgehog");
  const gameCase = problem.parseCase("30 30 15 15 fixed 15 15".split(" "));
  const solver = nativeSource("dawdler.cpp");
  const caseRun = { solution: await fileSolution(problem, solver), name: "", gameCase };
  const times = await withRunContext(problem.limits, (context) =>
    race(
      9,
      async () => {
        for (let game = 0; game < GAMES; game++) {
          const { verdict, message } = await runCase(problem, context, caseRun);
          if (verdict !== "AC") throw new Error(`the benchmark's solver got ${verdict}: ${message}`);
        }
      },
      () => shellLoop(solver, problem, problem.formatCase(gameCase), GAMES),
    ),
  );
  const perMove = times.map((ms) => (1000 * ms) / MOVES);
  printRatio("A move, against a C++ interactor", "at most 3", perMove, "µs", 1);
}
