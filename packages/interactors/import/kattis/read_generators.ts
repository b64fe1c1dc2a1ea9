import { join, posix } from "node:path";
import { quoted } from "../../files/mod.ts";
import type { Recipe } from "../package.ts";
import {
  check,
  FOLDER,
  type FolderEntry,
  GENERATORS_FILE,
  type Inherited,
  isMap,
  ROOT,
  refusal,
  TEST,
  TEST_KEYS,
} from "./generators_schema.ts";
import type { KattisContext } from "./read_programs.ts";
import { TestReader } from "./read_recipe.ts";
import { readYamlTree } from "./read_yaml.ts";

/** The folders of data/ whose tests are judged, in the order in which BAPCtools numbers them. */
const JUDGED_FOLDERS = ["sample", "secret"];
/** The folders of data/ whose tests exist to try out validators and other tools. */
export const TOOL_TEST_FOLDERS = /^(invalid_|valid_|bad$|testing_tool|fuzz$)/;

const FILE_NAME = /^\w[\w.-]{0,254}$/;
const MAX_COUNT = 100;
/** The contents that generators.yaml gives to data/. Every name is a path from data/, such as "secret/03-random". */
export interface DataPlan {
  readonly recipes: Map<string, Recipe>;
  readonly folders: Set<string>;
  /** The texts of the YAML files of groups and tests. */
  readonly settings: Map<string, string>;
}

const isFolderEntry = (entry: unknown): entry is Record<string, unknown> =>
  isMap(entry) && !TEST_KEYS.some((key) => key in entry);
const countOf = (entry: unknown): unknown => (isMap(entry) ? (entry.count ?? undefined) : undefined);
const childrenOf = (folder: Record<string, unknown>): unknown[] =>
  [folder.data].flat().filter(isMap).flatMap(Object.values);

/** The values that {count} takes: 1 to N, a list, or a range such as "3..=5". Undefined if `count` is none of these. */
function countValues(count: unknown = 1): number[] | undefined {
  if (Array.isArray(count)) {
    const isSound = count.every(Number.isInteger) && new Set(count).size === count.length;
    return isSound && count.length >= 1 && count.length <= MAX_COUNT ? count : undefined;
  }
  const range = typeof count === "number" ? `1..=${count}` : `${count}`;
  const [, first, last] = /^(-?\d+)\.\.=(-?\d+)$/.exec(range)?.map(Number) ?? [];
  const length = last - first + 1;
  return length >= 1 && length <= MAX_COUNT ? Array.from({ length }, (_, index) => first + index) : undefined;
}

/** How many tests a folder's entry lists at any depth. With `onlyNumbered`, only those in a list are counted. */
function countTests(folder: unknown, onlyNumbered: boolean): number {
  if (!isFolderEntry(folder)) return 0;
  const counts = childrenOf(folder).map((child) => {
    if (isFolderEntry(child)) return countTests(child, onlyNumbered);
    return onlyNumbered && !Array.isArray(folder.data) ? 0 : (countValues(countOf(child))?.length ?? 1);
  });
  return counts.reduce((sum, count) => sum + count, 0);
}

/** "07-name", padded to the width of the last number. */
function numbered(key: string, number: number, last: number): string {
  return [`${number}`.padStart(`${last}`.length, "0"), key].filter(Boolean).join("-");
}

/** The ends of the names of a test's copies, such as "-01". Only consecutive values are padded. */
function countSuffixes(values: readonly number[]): string[] {
  const isConsecutive = Math.max(...values) - Math.min(...values) === values.length - 1;
  const width = isConsecutive ? Math.max(...values.map((value) => `${value}`.length)) : 0;
  return values.map((value) =>
    value < 0 ? `--${`${-value}`.padStart(width - 1, "0")}` : `-${`${value}`.padStart(width, "0")}`,
  );
}

/** A string is a command, or in old files the path of an input to copy. An empty entry is a test that lies in data/. */
function asTestMap(entry: unknown, name: string): unknown {
  if (entry === null) return { copy: `/data/${name}` };
  if (typeof entry !== "string") return entry;
  return /^\S+\.in$/.test(entry) ? { copy: entry.replace(/\.in$/, "") } : { generate: entry };
}

/** How many secret tests the file lists. It need not be sound enough to be carried out. */
export function countSecretTests({ folder }: KattisContext): number {
  const file = readYamlTree(join(folder, GENERATORS_FILE), false);
  return countTests(isMap(file) && isMap(file.data) ? file.data.secret : undefined, false);
}

/** Lists the samples and the secret tests in generators.yaml. Refuses any key that it does not know. */
export function planData(context: KattisContext): DataPlan {
  // A repeated key would lose a test.
  const root = check(context, "", ROOT, readYamlTree(join(context.folder, GENERATORS_FILE), true) ?? {});
  if (Array.isArray(root.data)) throw refusal(context, "data", "the top level must be a map, and not a list");
  const plan: DataPlan = { recipes: new Map(), folders: new Set(), settings: new Map() };
  /** What `include` can name. Each key has the names of the tests or folders that were listed under it. */
  const namesByKey = new Map<string, string[]>();
  const lastTestNumber = countTests(root, true);
  let testNumber = 0;

  function register(key: string, name: string): void {
    if (!FILE_NAME.test(name.slice(name.lastIndexOf("/") + 1)))
      throw refusal(context, name, "this is no valid name for a file");
    if (plan.recipes.has(name) || plan.folders.has(name)) throw refusal(context, name, "this name is used twice");
    namesByKey.set(key, [...(namesByKey.get(key) ?? []), name]);
  }

  function addTest(name: string, recipe: Recipe, settings: string | undefined): void {
    plan.recipes.set(name, recipe);
    if (settings !== undefined) plan.settings.set(`${name}.yaml`, settings);
  }

  function readTests(folder: string, key: string, entry: unknown, isNumbered: boolean, inherited: Inherited): void {
    const count = countOf(entry);
    const values = countValues(count);
    const forms = `a number up to ${MAX_COUNT}, a list of different numbers, or a range such as 1..=5`;
    if (!values) throw refusal(context, `${folder}/${key}`, `count must be ${forms}`);
    const suffixes = count === undefined ? [""] : countSuffixes(values);
    for (const [index, value] of values.entries()) {
      const name = `${folder}/${isNumbered ? numbered(key, ++testNumber, lastTestNumber) : key}${suffixes[index]}`;
      register(key, name);
      const test = check(context, name, TEST, asTestMap(entry, name));
      const { recipe, settings } = new TestReader(context, root.generators ?? {}, name).read(test, inherited, value);
      if (recipe) addTest(name, recipe, settings);
    }
  }

  function testsIncludedBy(folder: string, key: string): string[] {
    const [name, other] = namesByKey.get(key) ?? [];
    if (name === undefined) throw refusal(context, folder, `it includes ${quoted(key)}, which is not listed before it`);
    if (other) throw refusal(context, folder, `it includes ${quoted(key)}, which may mean ${name} or ${other}`);
    return [...plan.recipes.keys()].filter((test) => test === name || test.startsWith(`${name}/`));
  }

  function include(folder: string, original: string): void {
    const name = `${folder}/${posix.basename(original)}`;
    const recipe = plan.recipes.get(original) as Recipe;
    if ((plan.recipes.get(name) ?? recipe) !== recipe)
      throw refusal(context, name, `the included test ${original} has this name too`);
    addTest(name, recipe, plan.settings.get(`${original}.yaml`));
  }

  function noteGroupSettings(folder: string, entry: FolderEntry): void {
    for (const fileName of ["test_group.yaml", "testdata.yaml"] as const)
      if (entry[fileName] !== undefined)
        plan.settings.set(posix.join(folder, fileName), JSON.stringify(entry[fileName] ?? {}));
  }

  function readFolder(key: string, name: string, raw: unknown, above: Inherited): void {
    register(key, name);
    plan.folders.add(name);
    const entry = check(context, name, FOLDER, raw);
    const inherited = { ...above, ...entry };
    noteGroupSettings(name, entry);
    const included = (entry.include ?? []).flatMap((other) => testsIncludedBy(name, other));
    const isNumbered = Array.isArray(entry.data);
    const lastFolderNumber = childrenOf(entry).filter(isFolderEntry).length;
    let folderNumber = 0;
    for (const item of [entry.data ?? []].flat()) {
      const keys = Object.keys(item).sort();
      if (isNumbered && keys.length !== 1)
        throw refusal(
          context,
          name,
          `an item of a list must have one key, and one has ${keys.map(quoted).join(", ") || "none"}`,
        );
      for (const childKey of keys) {
        if (childKey.includes("/")) throw refusal(context, name, `${quoted(childKey)} is no valid name for a file`);
        const child = item[childKey];
        if (!isFolderEntry(child)) readTests(name, childKey, child, isNumbered, inherited);
        else {
          const childName = isNumbered ? numbered(childKey, ++folderNumber, lastFolderNumber) : childKey;
          readFolder(childKey, `${name}/${childName}`, child, inherited);
        }
      }
    }
    for (const original of included) include(name, original);
  }

  const tops = root.data ?? {};
  const unknown = Object.keys(tops).find((top) => !JUDGED_FOLDERS.includes(top) && !TOOL_TEST_FOLDERS.test(top));
  if (unknown !== undefined) throw refusal(context, "data", `Pursuit does not support the key ${quoted(unknown)}`);
  noteGroupSettings("", root);
  for (const top of JUDGED_FOLDERS) if (tops[top]) readFolder(top, top, tops[top], root);
  return plan;
}
