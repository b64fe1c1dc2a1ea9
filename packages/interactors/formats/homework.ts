// Tells one problem from a folder of them.
import { join } from "node:path";
import { isFile, isFolder } from "../files/mod.ts";
import { listing } from "../toolchain/mod.ts";
import { findFolder } from "./folder.ts";
import { SETTINGS_FILE } from "./stored/settings.ts";
import { readTestsFolder } from "./tests_folder.ts";

const MARKS = ["problem.ts", "problem.xml", "problem.yaml", "domjudge-problem.ini", SETTINGS_FILE];
/** What the parts of one problem's tests are called. */
const PARTS =
  /^(in|out|inputs?|outputs?|answers?|tests?|samples?|examples?|secret|data|(group|subtask|test|g)[-_ ]?\d+)$/i;

const isMarked = (folder: string): boolean =>
  MARKS.some((name) => isFile(join(folder, name))) || isFolder(join(folder, "data/secret"));

/** The places of a homework's problems, and the folders in it that are none. */
export async function problemsIn(place: string): Promise<{ places: string[]; others: string[] }> {
  const alone = { places: [place], others: [] };
  const isZip = isFile(place) && /\.zip$/i.test(place);
  const folder = isZip ? await (await import("./unzip.ts")).unzip(place) : place;
  if (findFolder(place) || !isFolder(folder) || isMarked(folder) || readTestsFolder(folder, []).tests.length > 0)
    return alone;
  const inner = listing(folder).filter(({ name, isFolder: holdsMore }) => holdsMore || /\.(zip|kpp)$/i.test(name));
  const sizes = inner.map(({ path, isFolder: holdsMore }) =>
    !holdsMore || isMarked(path) ? Number.POSITIVE_INFINITY : readTestsFolder(path).tests.length,
  );
  const problems = inner.filter((_, index) => sizes[index] > 0);
  const isPart = ({ name }: { name: string }, index: number): boolean =>
    sizes[index] === 0 ||
    (Number.isFinite(sizes[index]) && (PARTS.test(name) || (/^\d+$/.test(name) && sizes[index] === 1)));
  if (inner.every(isPart)) return alone;
  return {
    places: problems.map(({ path }) => path),
    others: inner.filter((one) => !problems.includes(one)).map(({ name }) => join(place, name)),
  };
}
