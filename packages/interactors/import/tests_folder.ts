// A plain folder of inputs and answers, in any of the usual layouts.
import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { InputError, isFile, quoted, readStart } from "../files/mod.ts";
import { USUAL_FOLDERS } from "../options/mod.ts";
import { inNaturalOrder, isSource, type Listed, listing } from "../toolchain/mod.ts";
import { type Found, type Pairing, pairUp, roleOfFolder } from "./layouts.ts";
import { type Package, warningAbout } from "./package.ts";

const MAX_FOLDERS = 20_000;
const MAX_FILES = 250_000;
/** How ELF, Mach-O and a static library begin. */
const BINARY_START = /^(.ELF|[\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe|!<arch>)/s;
/** The names of tests that people also give to a compiled program. */
const MAY_BE_BINARY = /\.out$|^\d+$/;

const isBinary = ({ path }: Found): boolean => isFile(path) && BINARY_START.test(readStart(path, 8).toString("latin1"));

function identityOf(folder: string): string {
  const { dev, ino } = statSync(folder, { bigint: true });
  return `${dev} ${ino}`;
}

function ancestorsOf(folder: string): string[] {
  return [identityOf(folder), ...(dirname(folder) === folder ? [] : ancestorsOf(dirname(folder)))];
}

/** The folders of answers, such as out/, that stand beside a folder of inputs such as in/. */
function answerFoldersBeside(folder: string): Listed[] {
  const own = roleOfFolder(basename(folder));
  if (own?.role !== "input") return [];
  return listing(dirname(folder)).filter(({ name, isFolder }) => {
    const other = roleOfFolder(name);
    return isFolder && other?.role === "answer" && other.rest.toLowerCase() === own.rest.toLowerCase();
  });
}

function scanFolder(folder: string, only?: readonly string[]): Pairing & { loops: string[] } {
  const files: Found[] = [];
  const loops: string[] = [];
  let folders = 0;

  function visit({ path, isFolder }: Listed, name: string, above: readonly string[]): void {
    if (isFolder) folders++;
    else if (!MAY_BE_BINARY.test(basename(name)) || !isBinary({ name, path })) files.push({ name, path });
    if (folders > MAX_FOLDERS || files.length > MAX_FILES) {
      const most = folders > MAX_FOLDERS ? `${MAX_FOLDERS} folders` : `${MAX_FILES} files`;
      throw new InputError(`${quoted(folder)} holds over ${most}: name the folder of the tests itself`);
    }
    if (!isFolder) return;
    const identity = identityOf(path);
    if (above.includes(identity)) loops.push(name);
    else for (const entry of listing(path)) visit(entry, `${name}/${entry.name}`, [...above, identity]);
  }

  const above = ancestorsOf(folder);
  const isWanted = ({ name, isFolder }: Listed): boolean =>
    !isFolder || !only || only.some((wanted) => wanted.toLowerCase() === name.toLowerCase());
  for (const entry of listing(folder).filter(isWanted)) visit(entry, entry.name, above);
  for (const entry of answerFoldersBeside(folder)) visit(entry, `../${entry.name}`, above);
  return { ...pairUp(files, basename(folder)), loops };
}

/** Reads a folder of tests. If `only` is given, subfolders with other names are skipped. */
export function readTestsFolder(folder: string, only?: readonly string[]): Package {
  const { tests, strays, seconds, unsure, loops } = scanFolder(resolve(folder), only);
  const broken = tests.flatMap(({ input, answer }) => [input, answer ?? input]).find(({ path }) => !isFile(path));
  if (broken) throw new InputError(`the test file ${quoted(broken.name)} is a link that leads to no file`);
  const namesOf = (files: readonly Found[]): string[] =>
    inNaturalOrder(files.filter((file) => !isBinary(file) && basename(file.name) !== "a.out")).map(({ name }) => name);
  const lost = namesOf(strays);
  return {
    protocol: "testlib",
    tests: inNaturalOrder(tests).map(({ name, input, answer }) => ({ name, input: input.path, answer: answer?.path })),
    warnings: [
      ...warningAbout("answers that fit no input are left out", lost),
      ...warningAbout("second answers to a test are left out", namesOf(seconds)),
      ...warningAbout("files that are named neither as inputs nor as answers are left out", namesOf(unsure)),
      ...warningAbout("links to a folder that holds them are not followed", loops),
    ],
    hasStrayAnswers: lost.length > 0,
    limits: { memoryMb: 1024, outputMb: 256 },
  };
}

/** Where several problems share a folder, "a.cpp" goes with "a.in", "a2.in" and "tests/a/", and not with "b.in". */
export function readTestsBeside(folder: string, source: string): Package {
  const found = readTestsFolder(folder, USUAL_FOLDERS);
  const stemOf = (name: string): string | undefined => /^\p{L}+/u.exec(name.toLowerCase())?.[0];
  const sources = listing(folder).flatMap(({ name }) => (isSource(name) ? [stemOf(name)] : []));
  const owners = found.tests.map(({ name }) =>
    name
      .replace(/^tests?\//i, "")
      .split("/")
      .map(stemOf)
      .find((stem) => stem && sources.includes(stem)),
  );
  const own = stemOf(basename(source));
  if (own === undefined || !owners.includes(own)) return found;
  const tests = found.tests.filter((_, index) => (owners[index] ?? own) === own);
  const foreign = found.tests.filter((_, index) => (owners[index] ?? own) !== own).map(({ name }) => name);
  const warnings = [...found.warnings, ...warningAbout("tests named after other sources are left out", foreign)];
  return { ...found, tests, warnings };
}

/** The answer to one input file: beside it, or in the out/ beside its in/. */
export function answerOf(input: string): string | undefined {
  const path = resolve(input);
  const beside = [".ans", ".out", ".a"].map((ending) => ({ name: "", path: path.replace(/\.in$/i, "") + ending }));
  const usual = beside.find((file) => isFile(file.path) && !isBinary(file));
  return (usual ?? scanFolder(dirname(path), []).tests.find((test) => test.input.path === path)?.answer)?.path;
}
