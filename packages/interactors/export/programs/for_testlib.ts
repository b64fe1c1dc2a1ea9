// Makes a program that follows Kattis's protocol into one C++ source that follows testlib's.
import { stage } from "../../cache/mod.ts";
import { only } from "../../files/mod.ts";
import { bytesOf } from "../../results/mod.ts";
import { buildProgram, CompileError, MissingTool } from "../../toolchain/mod.ts";
import { templateText } from "./referees.ts";
import { isC, type Program, TESTLIB } from "./sources.ts";

interface Adaptation {
  readonly role: "checker" | "interactor" | "validator";
  /** The program's arguments after those of the protocol. */
  readonly words: readonly string[];
  /** Each answer file starts with a line that holds the test's full score and its arguments. */
  readonly readsHeader?: boolean;
}

const INTERPRETERS: Readonly<Record<string, string | undefined>> = { python3: "python3", javascript: "node" };
const EMPTY_MAIN = "\nint main() {}\n";

/** A C string literal, with a line of its own for each line of the text. */
function literal(bytes: Buffer): string {
  const octal = (character: string): string => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`;
  const lines = bytes.toString("latin1").split(/(?<=\n)/);
  // A question mark is escaped so that no trigraph arises.
  const escaped = lines.map((line) =>
    line
      .replace(/["\\?]/g, "\\$&")
      .replace("\n", "\\n")
      .replace(/[^ -~]/g, octal),
  );
  return escaped.map((line) => `"${line}"`).join(" \\\n  ");
}

function adapterText(
  role: string,
  { words, readsHeader }: Omit<Adaptation, "role">,
  script: readonly Buffer[] = [],
): string {
  return [
    `#define ADAPTER_ROLE "${role}"`,
    `#define ADAPTER_ARGUMENTS ${literal(Buffer.from(words.join(" ")))}`,
    `#define ADAPTER_READS_HEADER ${Number(readsHeader ?? false)}`,
    `#define ADAPTER_SCRIPT ${script.map(literal).join(", \\\n  ") || 0}`,
    templateText("around_kattis.cpp"),
  ].join("\n");
}

function cppProgram(role: string, source: Buffer, flags?: readonly string[]): Program {
  const name = `${role}.cpp`;
  return { name, language: "cpp", entry: name, files: { [name]: source }, flags };
}

/** The checker of an interactive problem, which passes on what the adapted interactor has decided. */
export function resultChecker(): Program {
  return cppProgram("checker", Buffer.from(adapterText("result", { words: [] }) + EMPTY_MAIN));
}

/** Returns the adapted program, or the reason why there is none. */
export async function aroundKattis(program: Program, adaptation: Adaptation): Promise<Program | string> {
  const { files, entry, language = "" } = program;
  const { role } = adaptation;
  const interpreter = INTERPRETERS[language];
  if (entry === undefined || !(interpreter || isC(program)))
    return "only one source in C or C++, or Python or JavaScript files, can be adapted";
  if (interpreter) {
    const names = [entry, ...Object.keys(files).filter((name) => name !== entry)];
    if (names.some((name) => name.includes("/") || bytesOf(files[name]).includes(0)))
      return "it has subfolders or binary files";
    const script = [Buffer.from(interpreter), ...names.flatMap((name) => [Buffer.from(name), bytesOf(files[name])])];
    return cppProgram(role, Buffer.from(adapterText(role, adaptation, script) + EMPTY_MAIN));
  }

  // A testlib.h in a Kattis package is one that was changed for Kattis, so an importer must not replace it.
  const header = TESTLIB in files ? bytesOf(files[TESTLIB]).toString("latin1") : "";
  const own = bytesOf(files[entry])
    .toString("latin1")
    .replaceAll(`#include "${TESTLIB}"`, () => header);
  const source = Buffer.concat([Buffer.from(`${adapterText(role, adaptation)}\n`), Buffer.from(own, "latin1")]);
  // The adapter's headers may declare a name that the program uses for something else.
  const built = buildProgram(await stage(`${role}.cpp`, source), {
    flags: language === "cpp" ? program.flags : undefined,
  });
  const fault = await built
    .then(
      () => undefined,
      only(CompileError, ({ message }) => message),
    )
    .catch(only(MissingTool, () => undefined));
  if (fault) return `it does not compile with the adapter: ${/error.*/.exec(fault)?.[0] ?? fault}`;
  return cppProgram(role, source, language === "cpp" ? program.flags : undefined);
}
