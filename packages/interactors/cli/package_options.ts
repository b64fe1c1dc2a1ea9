// The options for somebody else's package or a folder of tests.
import { isAbsolute, join, relative } from "node:path";
import type { Command } from "commander";
import { InputError, parseChoice } from "../files/mod.ts";
import { loadProblem, PACKAGE_OPTIONS, type PackageOptions } from "../formats/mod.ts";
import { type LoadedProblem, PROTOCOLS, type ProcessLimits } from "../judge/mod.ts";
import { cacheRoot } from "../toolchain/mod.ts";
import { givenLimits, givenOptions, integer } from "./options.ts";
import { warn } from "./print.ts";

function parseTolerance(text: string): number {
  if (text.trim() !== "" && Number(text) >= 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InputError(`--tolerance must be a number such as 1e-6, got ${JSON.stringify(text)}`);
}

export function addPackageOptions(command: Command): void {
  command
    .optionsGroup("For a package or a folder of tests (a program is a source or a quoted command):")
    .option("--checker <program>", "decides whether an output is right")
    .option("--interactor <program>", "talks to the solution")
    .option("--protocol <name>", `how those are called: ${PROTOCOLS.join(", ")} (default: testlib)`, (text) =>
      parseChoice(text, "--protocol", PROTOCOLS),
    )
    .option("--scoring <better>", "their scores count, and higher or lower is better", (text) =>
      parseChoice(text, "--scoring", ["higher", "lower"]),
    )
    .option("--tolerance <error>", "numbers may differ by this much, absolutely or relatively", parseTolerance)
    .option("--generator <program>", "prints an input for the seed in its argument")
    .option("--reference <program>", "a correct solution, for tests without an answer")
    .option(
      "--referee-limit <ms>",
      "how long each of these may take on a test",
      integer("--referee-limit (ms)", 1, 3_600_000),
    );
}

/** Loads the problem that a command names, with the options that go with it. */
export async function namedProblem(place: string, command: Command): Promise<LoadedProblem> {
  const notify = (note: string): void => warn(note, "note");
  const options: PackageOptions = givenOptions(command, PACKAGE_OPTIONS);
  const problem = await loadProblem(place, { ...options, limits: givenLimits(command), notify });
  // Nothing is written into a package unasked, even from inside it.
  const fromPackage = relative(problem.folder, ".");
  const isInside = problem.jury && problem.labelled && !fromPackage.startsWith("..") && !isAbsolute(fromPackage);
  if (isInside && command.getOptionValueSource("saveDir") === "default")
    command.setOptionValue("saveDir", join(cacheRoot(), "games"));
  return problem;
}

export function timeLimitNote(problem: LoadedProblem, { timeMs, memoryMb }: ProcessLimits): string {
  const from = problem.jury && timeMs === problem.limits.timeMs && problem.timeLimitFrom;
  return `${problem.name}: ${timeMs} ms${from ? ` (${from})` : ""}, ${memoryMb} MB`;
}
