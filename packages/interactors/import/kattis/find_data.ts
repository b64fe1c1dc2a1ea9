// Decides where a package's tests come from: from data/ as it is, or from generators.yaml.
import { statSync } from "node:fs";
import { join } from "node:path";
import { entriesOf, isFile, quoted, readSourceBytes } from "../../files/mod.ts";
import { treeOf } from "../../toolchain/mod.ts";
import { GENERATORS_FILE } from "./generators_schema.ts";
import { countSecretTests, type DataPlan, planData } from "./read_generators.ts";
import type { KattisContext } from "./read_programs.ts";

const MAX_DATA_FILES = 1_000_000;
/** A checkout or an unpacking writes all files at about the same time, so a smaller gap is no sign of an edit. */
const EDIT_GAP_MS = 60_000;

function newestMs(paths: readonly string[]): number {
  return paths.filter(isFile).reduce((newest, path) => Math.max(newest, statSync(path).mtimeMs), 0);
}

function filesUnder(folder: string): string[] {
  return entriesOf(folder).length === 0 ? [] : [...treeOf(folder, MAX_DATA_FILES).values()];
}

/**
 * Returns no plan if data/secret has as many tests as generators.yaml lists. Those are then the tests that the contest
 * used, and an old package's generators may no longer give the same ones.
 */
export function findPlan(context: KattisContext): { plan?: DataPlan; warnings: string[] } {
  if (!isFile(join(context.folder, GENERATORS_FILE))) return { warnings: [] };
  const listed = countSecretTests(context);
  const inputs = filesUnder(join(context.folder, "data/secret")).filter((path) => /\.in$/i.test(path));
  const isComplete = inputs.length > 0 && inputs.length >= listed;
  if (!isComplete) return { plan: planData(context), warnings: [] };
  const isStale = newestMs(filesUnder(join(context.folder, "generators"))) > newestMs(inputs) + EDIT_GAP_MS;
  const warning =
    "the tests in data/secret are used, though generators/ has changed since; delete them to generate new ones";
  return { warnings: isStale && listed > 0 ? [warning] : [] };
}

/** The scripts in data/ that may make the tests. A script that another of them mentions is only its helper. */
function generatingScripts(data: string): string[] {
  const scripts = entriesOf(data).filter((name) => /^gen.*\.(sh|py)$/.test(name) && isFile(join(data, name)));
  const texts = scripts.map((name) => readSourceBytes(join(data, name)).replace(/^\s*#.*/gm, ""));
  const isHelper = (name: string, own: number): boolean =>
    texts.some((text, index) => index !== own && text.split(/[^\w.-]+/).includes(name));
  const mains = scripts.filter((name, index) => !isHelper(name, index));
  const candidates = mains.length > 0 ? mains : scripts;
  // A shell script drives the Python ones, even where it does not spell out their names.
  const shell = candidates.filter((name) => name.endsWith(".sh"));
  return shell.length > 0 ? shell : candidates;
}

/** For a package without secret tests: says which of its own scripts would make them, if it has such a script. */
export function adviceOnScripts(folder: string): string | undefined {
  const commands = generatingScripts(join(folder, "data")).map((name) => quoted(`data/${name}`));
  if (commands.length === 0) return undefined;
  return `the secret tests were never generated: data/secret has no tests; run ${commands.join(" or ")} first`;
}
