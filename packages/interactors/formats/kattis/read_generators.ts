// A repository may hold only the recipe for its secret tests, and a verdict without them would mean nothing.
import { join } from "node:path";
import * as v from "valibot";
import { count, entriesOf, InputError } from "../../files/mod.ts";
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

/** `found` is the number of tests under data/secret. */
export function expectGenerated(folder: string, found: number): void {
  const listed = testsOf(readYaml(join(folder, "generators/generators.yaml"), RECIPE).data?.secret);
  const script = entriesOf(join(folder, "data")).find((name) => /^gen.*\.(sh|py)$/.test(name));
  const command = listed > 0 ? "bt generate" : script && `data/${script}`;
  if (command === undefined || found >= Math.max(listed, 1)) return;
  const has = found === 0 ? "no tests" : `${count(found, "test")} of the ${listed} in generators.yaml`;
  throw new InputError(`the secret tests were never generated: data/secret has ${has}; run "${command}" first`);
}
