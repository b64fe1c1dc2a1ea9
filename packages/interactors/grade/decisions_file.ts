// The file in which a teacher's decisions outlive a download. It is YAML, and the teacher's own comments in it are kept.
import { type Document, isMap, parseDocument } from "yaml";
import { InputError, isFile, quoted, readText, replaceFile, unknownName } from "../files/mod.ts";

const VERSION = "1";
const MAX_MB = 8;

const HEADER = `# Decisions for "pursuit grade". Edit or delete any line; each section mirrors an option.
#   same:      SPELLING: STUDENT
#   files:     PATH: PROBLEM, STUDENT/PROBLEM, PROBLEM.py, or "-" to leave it out
#   marks:     STUDENT/PROBLEM: a mark from 0 to 100
#   comments:  STUDENT or STUDENT/PROBLEM: text for the student's page
#   seen:      a digest of each student's files as they were when you decided
version: ${VERSION}
`;

export const SETTINGS = ["layout", "codePage", "column", "outOf"] as const;
const SECTIONS = ["same", "files", "marks", "comments", "seen"] as const;

/** Every value is text, as the teacher wrote it. */
export type Decisions = Partial<Record<(typeof SETTINGS)[number], string>> &
  Readonly<Record<(typeof SECTIONS)[number], Map<string, string>>>;

/** The failsafe schema keeps the student "007" and the comment "no" as they were typed. */
function parsed(path: string | undefined): Document {
  const text = path !== undefined && isFile(path) ? readText(path, MAX_MB) : "";
  const document = parseDocument(text.trim() === "" ? HEADER : text, { schema: "failsafe" });
  const [error] = document.errors;
  if (error) throw new InputError(error.message.split("\n")[0].replace(/:$/, ""));
  return document;
}

function decisionsIn(document: Document): Decisions {
  const all: unknown = document.toJS({ mapAsMap: true });
  const version = all instanceof Map ? all.get("version") : undefined;
  if (!(all instanceof Map) || version === undefined) throw new InputError(`it lacks "version: ${VERSION}"`);
  if (version !== VERSION)
    throw new InputError(`it has format version ${quoted(version)}; this release reads version ${VERSION}`);
  const known: string[] = ["version", ...SETTINGS, ...SECTIONS];
  const unknown = [...all.keys()].find((key) => !known.includes(key));
  if (unknown !== undefined) throw unknownName("key", `${unknown}`, known);

  const text = (value: unknown, place: string): string => {
    if (typeof value === "string") return value.normalize();
    throw new InputError(`${place} must be text; put it in quotes`);
  };
  function section(name: string): Map<string, string> {
    const entries = (all as Map<string, unknown>).get(name) || new Map();
    if (!(entries instanceof Map)) throw new InputError(`${name} must hold lines of the form "NAME: VALUE"`);
    return new Map(
      [...entries].map(([key, value]) => [text(key, `a name in ${name}`), text(value, `${quoted(key)} in ${name}`)]),
    );
  }
  const settings = SETTINGS.filter((name) => all.has(name)).map((name) => [name, text(all.get(name), name)]);
  return Object.fromEntries([...settings, ...SECTIONS.map((name) => [name, section(name)])]);
}

/** There are none if the file does not exist. */
export function readDecisions(path?: string): Decisions {
  try {
    return decisionsIn(parsed(path));
  } catch (error) {
    throw new InputError(`${path}: ${(error as Error).message}`);
  }
}

/** Applies to the file as it is now the changes from `before` to `after`, so that an edit made meanwhile is not lost. */
export function saveDecisions(path: string, before: Decisions, after: Decisions): boolean {
  const document = parsed(path);
  const original = document.toString();
  for (const name of SETTINGS) if (after[name] !== before[name]) document.set(name, after[name]);
  for (const name of SECTIONS) {
    for (const key of before[name].keys())
      if (!after[name].has(key) && isMap(document.get(name))) document.deleteIn([name, key]);
    for (const [key, value] of after[name]) {
      if (before[name].get(key) === value) continue;
      if (!isMap(document.get(name))) document.set(name, document.createNode(new Map()));
      document.setIn([name, key], value);
    }
  }
  if (document.toString() === original) return false;
  replaceFile(path, document.toString({ lineWidth: 0 }));
  return true;
}
