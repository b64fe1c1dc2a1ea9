// How long each bundle takes to make its first move, against an empty Node script.

import { runNode, submissionBytes } from "@pursuit/interactors/bundle";
import { stage } from "@pursuit/interactors/cache";
import { BUILT_IN_NAMES, loadFolder } from "@pursuit/interactors/import";
import { Match } from "@pursuit/interactors/judge";
import { createRandom, type Submission } from "@pursuit/interactors/problem";
import { printRatio, race } from "./_measure.ts";

export async function run(): Promise<void> {
  const empty = await stage("empty.js", "");
  for (const problem of await Promise.all(BUILT_IN_NAMES.map(loadFolder))) {
    const submission = problem.submissions?.find(({ form }) => form === "js") as Submission;
    const bundle = await stage("bundle.js", await submissionBytes(submission));
    // The input ends after the judge's opening, so the bundle moves once and stops.
    const opening = new Match(problem, problem.randomCase(createRandom(1), {})).takeReplies();
    const times = await race(61, ...[bundle, empty].map((script) => () => runNode([script], opening)));
    printRatio(`${problem.name}.js, against an empty script`, "at most 1.2", times, "ms", 1);
  }
}
