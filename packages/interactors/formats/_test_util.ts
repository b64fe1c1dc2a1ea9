import { casesOf, commandSolution, labelledOf, playSuite, tryLabelled } from "../judge/mod.ts";
import { loadProblem } from "./load.ts";

/** A program of a package, in the shell so that it needs no compiler. */
export const script = (body) => `#!/bin/sh\n${body}\n`;

/** Plays a shell script on every test, and returns the games by name. */
export async function judge(place, body, { portable, limits, ...options } = {}) {
  const problem = await loadProblem(place, { limits: { timeMs: 2000 }, ...options });
  const solution = await commandSolution("test", ["sh", "-c", body]);
  const program = { ...solution.program, ...(portable && { supervisor: undefined }) };
  const settings = { limits: { ...problem.limits, ...limits }, keepGoing: true };
  const played = await playSuite(problem, { ...solution, program }, casesOf(problem), settings);
  return Object.fromEntries(played.map(({ name, game }) => [name, game]));
}

export const verdicts = (games) =>
  Object.values(games)
    .map(({ verdict }) => verdict)
    .join(" ");

/** By labelled solution: its verdict, its score and how it goes against its label. */
export async function verify(place) {
  const problem = await loadProblem(place);
  const found = {};
  for (const one of labelledOf(problem)) {
    const trial = await tryLabelled(problem, one, problem.limits);
    const { verdict, score } = trial.grades?.get("") ?? {};
    found[one.name] =
      typeof trial === "string" ? `not run: ${trial}` : [verdict, score, one.mismatch(trial) ?? "ok"].join(" ");
  }
  return found;
}
