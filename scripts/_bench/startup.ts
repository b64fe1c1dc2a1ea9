// How long each bundle takes to make its first move, against an empty Node script.
import { bundleSolver, runNode, stage } from "../../packages/interactors/build/submissions.ts";
import { Match } from "../../packages/interactors/judge/match.ts";
import { PROBLEMS } from "../../packages/interactors/problems.ts";
import { createRandom } from "../../packages/interactors/random.ts";
import { printRatio, race } from "./_measure.ts";

export async function run(): Promise<void> {
  const empty = await stage("empty.js", "");
  for (const problem of PROBLEMS) {
    const bundle = await stage("bundle.js", (await bundleSolver(problem)).text);
    // The input ends after the judge's opening, so the bundle moves once and stops.
    const opening = new Match(problem, problem.randomCase(createRandom(1), {})).takeReplies();
    const [ours, bare] = await race(
      61,
      () => runNode([bundle], opening),
      () => runNode([empty], opening),
    );
    printRatio(
      `${problem.name}.js, against an empty script`,
      `${ours.toFixed(1)} and ${bare.toFixed(1)} ms`,
      ours / bare,
      "at most 1.2",
    );
  }
}
