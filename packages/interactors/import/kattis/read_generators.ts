// A repository may hold only the recipe for its secret tests, and a verdict without them would mean nothing.
import { join } from "node:path";
import * as v from "valibot";
import { count, entriesOf, InputError, isFile, quoted, readSourceBytes } from "../../files/mod.ts";
import { readYaml } from "./read_yaml.ts";

const RECIPE = v.object({ data: v.optional(v.object({ secret: v.optional(v.unknown()) })) });

/** At least how many tests an entry of BAPCtools' generators.yaml makes. */
function testsOf(entry: unknown): number {
  if (typeof entry !== "object" || entry === null) return typeof entry === "string" ? 1 : 0;
  if (!("data" in entry)) return ["in", "copy", "generate"].some((key) => key in entry) ? 1 : 0;
  return [entry.data ?? []]
    .flat()
    .flatMap((named) => Object.values(named ?? {}))
    .reduce((sum: number, inner) => sum + testsOf(inner), 0);
}

/** The scripts in data/ that may make the tests. One that another of them mentions is only its helper. */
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

/** `found` is the number of tests under data/secret. */
export function expectGenerated(folder: string, found: number): void {
  const listed = testsOf(readYaml(join(folder, "generators/generators.yaml"), RECIPE).data?.secret);
  if (found >= Math.max(listed, 1)) return;
  const commands = listed > 0 ? ["bt generate"] : generatingScripts(join(folder, "data")).map((name) => `data/${name}`);
  if (commands.length === 0) return;
  const has = found === 0 ? "no tests" : `${count(found, "test")} of the ${listed} in generators.yaml`;
  throw new InputError(
    `the secret tests were never generated: data/secret has ${has}; run ${commands.map(quoted).join(" or ")} first`,
  );
}
