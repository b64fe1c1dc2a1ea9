// Reads from a Cargo.toml what is needed to build its project with rustc. Cargo itself is never run, as it would
// read the user's settings, fetch crates and run their build scripts.
import { basename, dirname, join, relative, resolve } from "node:path";
import { entriesOf, isFile, readText } from "../files/mod.ts";
import { Unbuildable } from "./errors.ts";

export const MANIFEST = "Cargo.toml";

export interface Project {
  readonly manifest: string;
  readonly edition: string;
  /** The entry source of its `default-run` program, or else those of all its programs. */
  readonly defaults: readonly string[];
  /** The entry sources of all its programs. */
  readonly binaries: readonly string[];
  /** The package's own library, which its programs use as a crate. */
  readonly library?: { readonly name: string; readonly path: string };
  /** The names of its dependencies as Rust code spells them, with "_" for "-". */
  readonly dependencies: readonly string[];
  /** A feature of the project that only Cargo can build, in words for an error message. */
  readonly obstacle?: string;
}

/** A table's name, and its values as they are written. */
interface Table {
  readonly name: string;
  readonly values: ReadonlyMap<string, string>;
}

function tablesOf(manifest: string): Table[] {
  const parts = readText(manifest).split(/^[ \t]*\[\[?([\w.-]+|target\..*?)\]\]?[ \t]*(?:#.*)?\r?$/m);
  // The parts alternate between a table's name and its lines, after the lines that come before any table.
  return parts.flatMap((name, index): Table[] => {
    if (index % 2 === 0) return [];
    const pairs = [...parts[index + 1].matchAll(/^[ \t]*"?([\w.-]+)"?[ \t]*=[ \t]*(\[[^\]]*\]|.*)/gm)];
    return [{ name, values: new Map(pairs.map(([, key, value]) => [key, value])) }];
  });
}

function stringValue(table: Table | undefined, key: string): string | undefined {
  return /^["']([^"']*)["']/.exec(table?.values.get(key) ?? "")?.[1];
}

function findTable(tables: readonly Table[], wanted: string): Table | undefined {
  return tables.find(({ name }) => name === wanted);
}

/** The manifests in this folder and in each one above it, the nearest first. */
function manifestsFrom(folder: string): string[] {
  const above = dirname(folder) === folder ? [] : manifestsFrom(dirname(folder));
  return isFile(join(folder, MANIFEST)) ? [join(folder, MANIFEST), ...above] : above;
}

function editionOf(folder: string, own: Table | undefined): string | undefined {
  const isInherited = own?.values.has("edition.workspace") || own?.values.get("edition")?.startsWith("{");
  // Cargo's default is the first edition.
  if (!isInherited) return stringValue(own, "edition") ?? "2015";
  const workspaces = manifestsFrom(folder).map((manifest) => findTable(tablesOf(manifest), "workspace.package"));
  return stringValue(workspaces.find(Boolean), "edition");
}

/** The entry source of each program by its name: those in Cargo's usual places, and those that the manifest lists. */
function binariesOf(folder: string, tables: readonly Table[], packageName: string): Map<string, string> {
  const found = new Map(
    [[packageName, join(folder, "src/main.rs")]].filter(([, path]) => isFile(path)) as [string, string][],
  );
  for (const name of entriesOf(join(folder, "src/bin"))) {
    const path = join(folder, "src/bin", name, name.endsWith(".rs") ? "" : "main.rs");
    if (isFile(path)) found.set(basename(name, ".rs"), path);
  }
  for (const table of tables.filter(({ name }) => name === "bin")) {
    const [name, path] = [stringValue(table, "name"), stringValue(table, "path")];
    if (name && path && isFile(resolve(folder, path))) found.set(name, resolve(folder, path));
  }
  return found;
}

function crateName(name: string): string {
  return name.replaceAll("-", "_");
}

export function readProject(folder: string): Project {
  const manifest = join(folder, MANIFEST);
  const tables = tablesOf(manifest);
  const own = findTable(tables, "package");
  const lib = findTable(tables, "lib");
  const packageName = stringValue(own, "name") ?? "";
  const binaries = binariesOf(folder, tables, packageName);
  const chosen = binaries.get(stringValue(own, "default-run") ?? "");
  const library = {
    name: crateName(stringValue(lib, "name") ?? packageName),
    path: resolve(folder, stringValue(lib, "path") ?? "src/lib.rs"),
  };
  const dependencies = tables.flatMap(({ name, values }) => {
    // A dependency is either a key of [dependencies], or a table of its own such as [dependencies.rand].
    const isList = /(^|\.)dependencies$/.test(name);
    const single = /(?:^|\.)dependencies\.(.+)/.exec(name)?.[1];
    return isList ? [...values.keys()].map((key) => key.split(".")[0]) : (single ?? []);
  });
  const edition = editionOf(folder, own);
  const hasScript = stringValue(own, "build") || (!own?.values.has("build") && isFile(join(folder, "build.rs")));
  const obstacle = [
    hasScript && "a build script",
    /["']/.test(findTable(tables, "features")?.values.get("default") ?? "") && "default features",
    edition === undefined && "the edition of a workspace that is not there",
  ].find((text) => typeof text === "string" && text !== "") as string | undefined;
  return {
    manifest,
    edition: edition ?? "",
    defaults: chosen ? [chosen] : [...new Set(binaries.values())],
    binaries: [...binaries.values()],
    library: isFile(library.path) ? library : undefined,
    dependencies: dependencies.map(crateName),
    obstacle,
  };
}

/** The project that has this source as one of its programs. */
export function projectOf(source: string): Project | undefined {
  const [manifest] = manifestsFrom(dirname(source));
  const project = manifest === undefined ? undefined : readProject(dirname(manifest));
  return project?.binaries.includes(source) ? project : undefined;
}

/** The source that `cargo run` would start from, by its path from the project's folder. `path` names it for errors. */
export function entryOfProject(folder: string, path: string): string {
  const names = readProject(folder).defaults.map((source) => relative(folder, source));
  if (names.length === 1) return names[0];
  if (names.length === 0) throw new Unbuildable(`${join(path, MANIFEST)} has no program, such as src/main.rs`);
  throw new Unbuildable(`${path} has ${names.length} programs: name one, such as ${join(path, names[0])}`);
}
