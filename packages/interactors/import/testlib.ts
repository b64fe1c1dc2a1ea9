// Recognises programs that are written with testlib, and finds its header for them.
import { basename, dirname, join } from "node:path";
import { entriesOf, isFile, readSourceBytes } from "../files/mod.ts";
import { type CompileError, treeOf, withoutComments } from "../toolchain/mod.ts";

const HEADER = "testlib.h";
const CPP_FILE = /\.(cpp|cc|cxx|c\+\+|h|hpp)$/i;
const INCLUDES_TESTLIB = /^\s*#\s*include\s*["<](?:[^">]*\/)?testlib\.h[">]/m;
const STARTS_AS_REFEREE = /\bregister(TestlibCmd|Interaction)\s*\(/;
/** What gives away a header or a program that was adapted to Kattis's arguments and exit codes. */
const ADAPTED_TO_KATTIS = /judgemessage|\bOK_EXIT_CODE\s+42\b|^\s*#\s*define\s+DOMJUDGE\b/m;

/** The folders of a package in which setters keep the header. Their direct subfolders are searched too. */
const USUAL_PLACES = ["", "output_validators", "input_validators", "input_format_validators", "generators", "include"];

export const TESTLIB_ADVICE = `${HEADER} is at https://github.com/MikeMirzayanov/testlib: put it beside the source, or on CPATH`;

const isHeader = (path: string): boolean => basename(path) === HEADER;
const cppFilesOf = (program: string): string[] =>
  [...treeOf(program).values()].filter((path) => CPP_FILE.test(path) && isFile(path));

/** Whether any of a program's files includes the header. */
export function usesTestlib(files: readonly string[]): boolean {
  return files.some((path) => CPP_FILE.test(path) && INCLUDES_TESTLIB.test(readSourceBytes(path)));
}

export function lacksTestlib({ inputs }: CompileError): boolean {
  return usesTestlib(inputs) && !inputs.some(isHeader);
}

/** The header with which a program of a package is built: its own, the one beside it, or any other in the package. */
export function findTestlib(root: string, program: string): string | undefined {
  const files = cppFilesOf(program);
  if (!usesTestlib(files)) return undefined;
  const places = USUAL_PLACES.map((name) => join(root, name));
  const subfolders = places.flatMap((place) => entriesOf(place).map((name) => join(place, name)));
  const elsewhere = [dirname(program), ...places, ...subfolders].map((folder) => join(folder, HEADER));
  return [...files.filter(isHeader), ...elsewhere].find(isFile);
}

/** Whether a checker or an interactor takes testlib's arguments and gives testlib's exit codes. */
export function followsTestlibProtocol(root: string, program: string): boolean {
  const files = cppFilesOf(program);
  // A script around the program may translate between the two protocols.
  const hasScript = [...treeOf(program).keys()].some((name) => ["build", "run"].includes(basename(name)));
  if (hasScript || !usesTestlib(files)) return false;
  const sources = files
    .filter((path) => !isHeader(path))
    .map((path) => `${withoutComments(Buffer.from(readSourceBytes(path), "latin1"))}`);
  const header = findTestlib(root, program);
  const texts = header === undefined ? sources : [...sources, readSourceBytes(header)];
  return sources.some((text) => STARTS_AS_REFEREE.test(text)) && !texts.some((text) => ADAPTED_TO_KATTIS.test(text));
}
