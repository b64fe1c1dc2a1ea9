// Tasks in other systems' formats. They would pass for folders of tests, and be judged without their limits, their
// checker and most of their tests.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { entriesOf, InputError, quoted } from "../files/mod.ts";

interface ForeignFormat {
  readonly format: string;
  /** The files and folders by which the format is recognised. The error names the first. */
  readonly markers: readonly string[];
  readonly advice?: string;
}

const RIME_ADVICE = 'run "rime build", and then name the folder rime-out/tests of one problem';

const FORMATS: readonly ForeignFormat[] = [
  { format: "CMS", markers: ["task.yaml"] },
  { format: "CMS", markers: ["gen/GEN"] },
  { format: "CMS (TPS)", markers: ["problem.json", "subtasks.json"] },
  { format: "DMOJ", markers: ["init.yml"] },
  { format: "Rime", markers: ["PROBLEM", "tests/TESTSET"], advice: RIME_ADVICE },
  { format: "Rime", markers: ["TESTSET", "../PROBLEM"], advice: RIME_ADVICE },
];

const LIBRARY_CHECKER: ForeignFormat = {
  format: "Library Checker",
  markers: ["info.toml", "gen"],
  advice: 'run its repository\'s "generate.py" first, which writes the tests into in/ and out/',
};

const fits = (folder: string, { markers }: ForeignFormat): boolean =>
  markers.every((name) => existsSync(join(folder, name)));

/** A Library Checker task whose tests have been generated. They are in in/ and out/, and gen/ holds only their sources. */
export function isGeneratedLibraryChecker(folder: string): boolean {
  return fits(folder, LIBRARY_CHECKER) && ["in", "out"].every((name) => entriesOf(join(folder, name)).length > 0);
}

/** Throws if the folder is a task in one of these formats. `name` is what the error calls the folder. */
export function refuseForeign(folder: string, name: string = "this"): void {
  const found = [...FORMATS, LIBRARY_CHECKER].find((foreign) => fits(folder, foreign));
  if (!found || isGeneratedLibraryChecker(folder)) return;
  const { format, markers, advice = "its tests alone can be judged from a folder without that file" } = found;
  throw new InputError(
    `${name} is a ${format} task (it has ${markers[0]}), a format that Pursuit does not read; ${advice}`,
  );
}

/** Refuses a folder whose tests belong to such tasks in its subfolders, as a contest's do. Names are paths from the folder. */
export function refuseForeignWithin(folder: string, testNames: readonly string[]): void {
  const subfolders = new Set<string>();
  for (const name of testNames) for (let up = dirname(name); up !== "."; up = dirname(up)) subfolders.add(up);
  for (const subfolder of [...subfolders].sort()) refuseForeign(join(folder, subfolder), quoted(subfolder));
}
