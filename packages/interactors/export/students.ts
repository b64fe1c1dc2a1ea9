// What a coach hands out: the statements, the open tests and a tester.
import { fileURLToPath } from "node:url";
import type { Files } from "../results/mod.ts";
import type { Contents } from "./contents.ts";
import { readSource } from "./referee.ts";
import { toHtml } from "./to_html.ts";

const beside = (name: string): string => readSource(fileURLToPath(new URL(`students/${name}`, import.meta.url)));

export function writeStudents({ problem, limits, statements, samples, tests, referee }: Contents): Files {
  const refereeFile = `referee.${referee.extension}`;
  const settings = { interactive: problem.kind === "interactive", seconds: limits.timeMs / 1000, referee: refereeFile };
  const files: Files = {
    "README.txt": beside("README.txt")
      .replaceAll("__REFEREE__", refereeFile)
      .replaceAll("__TOOL__", referee.extension === "cpp" ? "g++" : "Node")
      .replaceAll("__OUTPUT_MB__", `${limits.outputMb ?? 1}`),
    "tester.py": beside("tester.py"),
    "tester.json": `${JSON.stringify(settings, null, 2)}\n`,
    [refereeFile]: referee.text,
  };
  for (const statement of statements) files[`statement.${statement.language}.html`] = toHtml([statement], samples);
  for (const { name, input } of tests) files[`tests/test-${name}.in`] = input;
  for (const { name, input, answer, dialogue } of samples) {
    files[`tests/sample-${name}.in`] = input;
    if (dialogue) files[`tests/sample-${name}.interaction`] = `${dialogue.join("\n")}\n`;
    else files[`tests/sample-${name}.ans`] = answer;
  }
  return files;
}
