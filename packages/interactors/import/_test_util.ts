import { commandOf, TRUSTED } from "../_test_util.ts";
import { buildLabelled, caseRunsOf, commandSolution, RunContext, runCases, runLabelled } from "../judge/mod.ts";
import { CLOCK_RUNNER } from "../sandbox/mod.ts";
import { loadProblem } from "./load.ts";

/** A program of a package, as a shell script. */
export const script = (body) => `#!/bin/sh\n${body}\n`;

/** Plays a command, or the body of a `program`, on every test, and returns the games by name. */
export async function judge(place, body, { portable, deaf, limits, ...options } = {}) {
  const problem = await loadProblem(place, { limits: { timeMs: 2000 }, ...TRUSTED, ...options });
  const command = typeof body === "string" ? commandOf(body) : body;
  const caseRuns = caseRunsOf(await commandSolution(problem, command, "test"), problem.cases());
  const context = new RunContext({ ...problem.limits, ...limits }, portable ? async () => CLOCK_RUNNER : undefined);
  context.skipTranscript = deaf;
  const games = {};
  await runCases(problem, context, caseRuns, ({ caseRun, game }) => (games[caseRun.name] = game)).finally(() =>
    context.close(),
  );
  return games;
}

export const verdicts = (games) =>
  Object.values(games)
    .map(({ verdict }) => verdict)
    .join(" ");

/** By labelled solution: its verdict, its score and how it goes against its label. */
export async function verify(place, options) {
  const problem = await loadProblem(place, { ...TRUSTED, ...options });
  const found = {};
  for (const one of problem.labelled) {
    const solution = await buildLabelled(problem, one);
    const trial = typeof solution !== "string" && (await runLabelled(problem, one, solution));
    const { verdict, score } = trial.grades?.get("") ?? {};
    found[one.name] = trial ? [verdict, score, one.mismatch(trial) ?? "ok"].join(" ") : `not run: ${solution}`;
  }
  return found;
}
