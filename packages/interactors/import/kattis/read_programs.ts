// A package's programs: with their constants filled in, and built as its system builds them.
import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { cached, hashOf, writeInto } from "../../cache/mod.ts";
import { entriesOf, isFile, isFolder, toBytes, withSlashes } from "../../files/mod.ts";
import { type BuildSettings, copyTree, languageOf, treeOf } from "../../toolchain/mod.ts";
import { isMainFile, type Source, unsupported } from "../package.ts";
import { findTestlib } from "../testlib.ts";
import { followLink } from "./read_links.ts";

/** The facts about a package that every part of its reader needs. */
export interface KattisContext {
  readonly folder: string;
  readonly constants?: Readonly<Record<string, string | Readonly<Record<string, string>>>>;
  readonly isDomjudge: boolean;
  readonly scored: boolean;
  /** An answer file holds a solution's output. In an interactive or multi-pass problem it does not. */
  readonly answersAreOutputs: boolean;
  /** Groups are graded by testdata.yaml's flags, so a solution that fails some may still be accepted as a whole. */
  readonly oldGroups: boolean;
  /** A label applies to a solution's overall verdict and not to each test, as in problemtools and DOMjudge. */
  readonly oldLabels: boolean;
}

type SettingsByLanguage = Readonly<Record<string, BuildSettings | undefined>>;

/** DOMjudge names no standard, and defines ONLINE_JUDGE as we do. */
const DOMJUDGE: SettingsByLanguage = { pascal: { flags: ["-Mfpc"] }, python3: { prefer: "pypy3" } };
const PROBLEMTOOLS: SettingsByLanguage = {
  ...DOMJUDGE,
  cpp: { flags: ["-std=gnu++2b", "-UONLINE_JUDGE"] },
  c: { flags: ["-std=gnu17", "-UONLINE_JUDGE"] },
};

/** Languages whose programs start from one of their files. */
const STARTS_FROM_A_FILE = ["python3", "javascript", "typescript", "rust", "pascal"];

/** Replaces each {{name}} and {{name.variant}} that the package defines. */
export function fillConstants(
  { constants = {} }: KattisContext,
  text: string,
  encode = (value: string) => value,
): string {
  return text.replace(/\{\{(\w+)(?:\.(\w+))?\}\}/g, (whole, name: string, variant: string = "value") => {
    const constant = Object.hasOwn(constants, name) ? constants[name] : {};
    const variants = typeof constant === "string" ? { value: constant } : constant;
    return Object.hasOwn(variants, variant) ? encode(variants[variant]) : whole;
  });
}

/** The program itself, or a copy in the cache if it has constants to fill in or links to follow. */
async function withConstantsAndLinks(context: KattisContext, path: string): Promise<string> {
  const tree = treeOf(path);
  if (!context.constants && [...tree.values()].every((file) => followLink(context.folder, file) === file)) return path;
  const files = [...tree]
    .map(([name, file]) => [name, followLink(context.folder, file)])
    .filter(([, from]) => isFile(from));
  const key = [
    "constants",
    context.constants,
    basename(path),
    isFolder(path),
    files.map(([name, from]) => [name, hashOf(from)]),
  ];
  const copy = await cached(key, (draft) => {
    for (const [name, from] of files) {
      const bytes = Buffer.from(fillConstants(context, readFileSync(from, "latin1"), toBytes), "latin1");
      writeInto(join(draft, isFolder(path) ? basename(path) : ""), name, bytes, statSync(from).mode | 0o600);
    }
  });
  return join(copy, basename(path));
}

/** The folder of files to lay over a solution in a language. */
export async function includesOf(context: KattisContext, language: string | undefined): Promise<string[]> {
  const found = [language ?? "default", "default"].map((name) => join(context.folder, "include", name)).find(isFolder);
  return found ? [await withConstantsAndLinks(context, found)] : [];
}

/** The file from which a program starts, if that needs saying. Without a main file, problemtools takes the first. */
function entryOf(path: string, language: string, included: readonly string[]): string | undefined {
  if (!isFolder(path) || !STARTS_FROM_A_FILE.includes(language)) return undefined;
  const sourcesIn = (folder: string): string[] =>
    [...treeOf(folder).keys()].map(withSlashes).filter((name) => languageOf(name) === language);
  const [own, others] = [sourcesIn(path), included.flatMap(sourcesIn)];
  // A driver counts at any depth, and a Cargo project says itself where it starts.
  if (own.some(isMainFile) || others.some((name) => isMainFile(basename(name))) || isFile(join(path, "Cargo.toml")))
    return undefined;
  return own.length + others.length > 1 ? (own.find((name) => /^main\./i.test(basename(name))) ?? own[0]) : undefined;
}

/** `stated` is what submissions.yaml says, and is given for solutions only. */
export async function sourceOf(
  context: KattisContext,
  place: string,
  stated?: BuildSettings,
): Promise<[string, BuildSettings]> {
  const target = followLink(context.folder, place);
  const path = await withConstantsAndLinks(context, isFolder(target) ? target : place);
  const code = stated?.language ?? languageOf(stated?.entry ?? "") ?? languageOf(path) ?? "";
  const entry = stated?.entry ?? entryOf(path, code, stated ? await includesOf(context, code) : []);
  const settings = { ...(context.isDomjudge ? DOMJUDGE : PROBLEMTOOLS)[code], language: stated?.language, entry };
  if (stated) return [path, settings];
  // The copy of a single file has lost its neighbours, among which its headers and modules may be.
  const neighbours = path !== place && !isFolder(path) ? [dirname(place)] : [];
  const testlib = findTestlib(context.folder, isFolder(target) ? target : place);
  const isElsewhere = testlib !== undefined && dirname(testlib) !== target;
  return [path, { ...settings, includeDirs: [...neighbours, ...(isElsewhere ? [dirname(testlib)] : [])] }];
}

/** A generator is a file, a folder, or a list of files that are put into one folder and start from the first. */
export async function generatorSourceOf(context: KattisContext, parts: string | readonly string[]): Promise<Source> {
  // BAPCtools builds a generator in the same way whether or not the package is meant for DOMjudge.
  const building = { ...context, isDomjudge: false };
  if (typeof parts === "string") return sourceOf(building, parts);
  const files = parts.flatMap((part) =>
    [...treeOf(part)].map(([name, file]) => {
      const inner = isFolder(part) ? join(basename(part), name) : name;
      return [inner, followLink(context.folder, file)] as const;
    }),
  );
  const key = ["generator's files", files.map(([name, file]) => [name, hashOf(file)])];
  const folder = join(await cached(key, (draft) => copyTree(files, join(draft, "generator"))), "generator");
  const [path, settings] = await sourceOf(building, folder);
  const startsFromFirst = STARTS_FROM_A_FILE.includes(languageOf(parts[0]) ?? "");
  return [path, startsFromFirst ? { ...settings, entry: basename(parts[0]) } : settings];
}

/** The one program in a folder: a loose file, the flat folder itself or a subfolder. */
export function programIn(folder: string, kind: string): string | undefined {
  const entries = entriesOf(folder);
  const inner = entries.filter((entry) => isFolder(join(folder, entry)));
  if (inner.length > 1 && inner.length === entries.length) throw unsupported(`several ${kind}s (${inner.join(", ")})`);
  if (entries.length === 0) return undefined;
  return entries.length === 1 && !/^(build|run)$/.test(entries[0]) ? join(folder, entries[0]) : folder;
}
