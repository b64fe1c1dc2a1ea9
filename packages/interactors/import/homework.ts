// Decides whether a folder is one problem, or a homework that holds several.
import { join, resolve } from "node:path";
import { isFile, isFolder } from "../files/mod.ts";
import { SETTINGS_FILE } from "../options/mod.ts";
import { listing } from "../toolchain/mod.ts";
import { findFolder } from "./folder.ts";
import { readTestsFolder } from "./tests_folder.ts";

const PROBLEM_FILES = ["problem.ts", "problem.xml", "problem.yaml", "domjudge-problem.ini", SETTINGS_FILE];
/** The usual names of the subfolders that divide one problem's tests. */
const TEST_FOLDER_NAME =
  /^(in|out|inputs?|outputs?|answers?|tests?|samples?|examples?|secret|data|(group|subtask|test|g)[-_ ]?\d+)$/i;

const hasProblemFile = (folder: string): boolean =>
  PROBLEM_FILES.some((name) => isFile(join(folder, name))) || isFolder(join(folder, "data/secret"));

/** Lists a homework's problems as `places`, and its remaining folders as `others`. The paths in `except` are skipped. */
export async function problemsIn(
  place: string,
  except: readonly string[],
): Promise<{ places: string[]; others: string[] }> {
  const alone = { places: [place], others: [] };
  const isZip = isFile(place) && /\.zip$/i.test(place);
  const folder = isZip ? await (await import("./unzip.ts")).unzip(place) : place;
  if (findFolder(place) || !isFolder(folder) || hasProblemFile(folder)) return alone;
  const inner = listing(folder)
    .filter(({ name, isFolder: isSubfolder }) => isSubfolder || /\.(zip|kpp)$/i.test(name))
    .filter(({ path }) => !except.some((other) => resolve(other) === resolve(path)));
  const testCounts = inner.map(({ path, isFolder: isSubfolder }) =>
    !isSubfolder || hasProblemFile(path) ? Number.POSITIVE_INFINITY : readTestsFolder(path).tests.length,
  );
  const problems = inner.filter((_, index) => testCounts[index] > 0);
  const isPart = ({ name }: { name: string }, index: number): boolean =>
    testCounts[index] === 0 ||
    (Number.isFinite(testCounts[index]) &&
      (TEST_FOLDER_NAME.test(name) || (/^\d+$/.test(name) && testCounts[index] === 1)));
  const hasOwnTests = readTestsFolder(folder, []).tests.some(({ answer }) => answer !== undefined);
  if (hasOwnTests || inner.every(isPart)) return alone;
  return {
    // A bare folder's name might be taken for a built-in problem's.
    places: problems.map(({ path }) => resolve(path)),
    others: inner.filter((one) => !problems.includes(one)).map(({ name }) => join(place, name)),
  };
}
