// Tells one problem from a folder of them.
import { join, resolve } from "node:path";
import { isFile, isFolder } from "../files/mod.ts";
import { SETTINGS_FILE } from "../options/mod.ts";
import { listing } from "../toolchain/mod.ts";
import { findFolder } from "./folder.ts";
import { readTestsFolder } from "./tests_folder.ts";

const MARKS = ["problem.ts", "problem.xml", "problem.yaml", "domjudge-problem.ini", SETTINGS_FILE];
/** What the parts of one problem's tests are called. */
const PARTS =
  /^(in|out|inputs?|outputs?|answers?|tests?|samples?|examples?|secret|data|(group|subtask|test|g)[-_ ]?\d+)$/i;

const isMarked = (folder: string): boolean =>
  MARKS.some((name) => isFile(join(folder, name))) || isFolder(join(folder, "data/secret"));

/** The places of a homework's problems, and the folders in it that are none. The paths in `except` are not its own. */
export async function problemsIn(
  place: string,
  except: readonly string[],
): Promise<{ places: string[]; others: string[] }> {
  const alone = { places: [place], others: [] };
  const isZip = isFile(place) && /\.zip$/i.test(place);
  const folder = isZip ? await (await import("./unzip.ts")).unzip(place) : place;
  if (findFolder(place) || !isFolder(folder) || isMarked(folder)) return alone;
  const inner = listing(folder)
    .filter(({ name, isFolder: holdsMore }) => holdsMore || /\.(zip|kpp)$/i.test(name))
    .filter(({ path }) => !except.some((other) => resolve(other) === resolve(path)));
  const sizes = inner.map(({ path, isFolder: holdsMore }) =>
    !holdsMore || isMarked(path) ? Number.POSITIVE_INFINITY : readTestsFolder(path).tests.length,
  );
  const problems = inner.filter((_, index) => sizes[index] > 0);
  const isPart = ({ name }: { name: string }, index: number): boolean =>
    sizes[index] === 0 ||
    (Number.isFinite(sizes[index]) && (PARTS.test(name) || (/^\d+$/.test(name) && sizes[index] === 1)));
  const hasOwnTests = readTestsFolder(folder, []).tests.some(({ answer }) => answer !== undefined);
  if (hasOwnTests || inner.every(isPart)) return alone;
  return {
    // A bare folder's name might be taken for a built-in problem's.
    places: problems.map(({ path }) => resolve(path)),
    others: inner.filter((one) => !problems.includes(one)).map(({ name }) => join(place, name)),
  };
}
