// Puts a package's solutions under submissions/, in the folders that label them.
import { stringify } from "yaml";
import { isMainFile, warningAbout } from "../../import/package.ts";
import { languageOf } from "../../toolchain/mod.ts";
import { type Expectation, expectationOf, type Kind, kattisFolder, kindsOf } from "../labels.ts";
import { type Program, readProgram } from "../programs/sources.ts";
import { addFiles, type Output, type WholePackage } from "../whole_package.ts";
import { hasLegacyGroups } from "./legacy_data.ts";
import type { Dialect } from "./metadata.ts";

const PARTIAL = "partially_accepted";
/** The folders that problemtools and DOMjudge hold a legacy package's solutions to. */
const LEGACY_FOLDERS = ["accepted", PARTIAL, "wrong_answer", "time_limit_exceeded", "run_time_error"];
/** In the format 2025-09 these folders let a test get only AC or the verdict in their name. */
const STRICT_FOLDERS = ["wrong_answer", "time_limit_exceeded", "run_time_error", "brute_force"];
const EVERY_KIND: readonly Kind[] = ["AC", "WA", "TLE", "RTE"];
/** problemtools gives Node so little address space under a lower limit that it cannot start. */
const LEAST_MB_FOR_NODE = 1024;

function folderFor(expected: Expectation, found: WholePackage, dialect: Dialect): string {
  const folder = kattisFolder(expected);
  if (!expected.isPartial || !found.scoring) return folder;
  // The legacy label means an overall AC without the full score. The later format sets no rule for that folder.
  if (folder === "accepted") return dialect === "legacy" ? PARTIAL : folder;
  return dialect === "2025-09" || hasLegacyGroups(found) ? PARTIAL : folder;
}

/** A name that no other solution in the folder has. A Java file must keep its own, so it moves into a subfolder. */
export function freeName(name: string, isFolder: boolean, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++)
    free = isFolder ? `${name}_${number}` : `${name.replace(/\.\w+$/, "")}_${number}/${name}`;
  return free;
}

/** The file from which a judge starts a folder of sources when nothing names one. */
function defaultEntry({ files, language }: Program): string | undefined {
  const sources = Object.keys(files).filter((name) => languageOf(name) === language);
  return sources.find(isMainFile) ?? sources[0];
}

export async function writeSubmissions(
  found: WholePackage,
  dialect: Dialect,
  refereeScores: boolean,
  output: Output,
): Promise<void> {
  /** The entries of submissions.yaml. */
  const rules: Record<string, object> = {};
  const taken = new Set<string>();
  const unchecked: string[] = [];
  const weakened: string[] = [];
  const withoutEntry: string[] = [];

  for (const solution of found.labelled ?? []) {
    const source = await solution.source();
    const program = await readProgram(source);
    const expected = expectationOf(solution, refereeScores);
    const folder = folderFor(expected, found, dialect);
    const names = Object.keys(program.files);
    const isFolder = names.length > 1;
    // Only its ending tells a judge that a file is Python 2.
    const own = isFolder
      ? program.name.replace(/\.\w+$/, "")
      : names[0].replace(/.*\//, "").replace(/\.py$/, program.language === "python2" ? ".py2" : ".py");
    const name = freeName(own.replace(/[^\w.-]+/g, "_"), isFolder, (one) =>
      taken.has(`${folder}/${one}`.toLowerCase()),
    );
    taken.add(`${folder}/${name}`.toLowerCase());
    output.solutions.push(solution.name);
    if (isFolder) addFiles(output, `submissions/${folder}/${name}`, program.files);
    else output.files[`submissions/${folder}/${name}`] = program.files[names[0]];

    const path = `${folder}/${name.split("/")[0]}`;
    const score = found.scoring && expected.score;
    if (expected.hasMore || (score && dialect !== "2025-09")) weakened.push(path);
    const entrypoint = isFolder ? source[1].entry : undefined;
    if (dialect !== "2025-09") {
      if (entrypoint !== undefined && entrypoint !== defaultEntry(program)) withoutEntry.push(path);
      if (!LEGACY_FOLDERS.includes(folder)) unchecked.push(path);
      continue;
    }
    if (!expected.permitted && STRICT_FOLDERS.includes(folder)) rules[folder] = { permitted: EVERY_KIND };
    const rule = {
      permitted: folder === "other" ? kindsOf(expected.permitted ?? expected.overall) : undefined,
      score: score && (score[0] === score[1] ? score[0] : score),
      entrypoint,
    };
    if (Object.values(rule).some((value) => value !== undefined)) rules[path] = rule;
  }

  if (Object.keys(rules).length > 0)
    output.files["submissions/submissions.yaml"] = stringify(rules, { aliasDuplicateObjects: false });
  output.warnings.push(
    ...warningAbout("the format has no label for these solutions, so its tools do not check them", unchecked),
    ...warningAbout("what these labels say of scores, single groups or messages is not exported", weakened),
    ...warningAbout("the format cannot say where these solutions start, so name that file main", withoutEntry),
  );
  if (
    dialect === "legacy" &&
    found.limits.memoryMb < LEAST_MB_FOR_NODE &&
    [...taken].some((path) => path.endsWith(".js"))
  )
    output.warnings.push(
      `problemtools cannot start a JavaScript submission under a memory limit below ${LEAST_MB_FOR_NODE} MB`,
    );
}
