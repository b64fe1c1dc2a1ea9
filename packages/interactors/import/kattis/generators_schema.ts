import { join, relative } from "node:path";
import * as v from "valibot";
import { InputError, quoted } from "../../files/mod.ts";
import type { KattisContext } from "./read_programs.ts";

export const GENERATORS_FILE = "generators/generators.yaml";

const MAX_RETRIES = 10_000;

export const ENDINGS = [
  "in",
  "ans",
  "out",
  "interaction",
  "in.statement",
  "ans.statement",
  "in.download",
  "ans.download",
] as const;
/** A map with one of these keys is a test, and any other map is a folder. */
export const TEST_KEYS = ["generate", "copy", "count", "match", "yaml", ...ENDINGS];

const text = v.string("must be text");
const anyMap = v.record(v.string(), v.unknown(), "must be a map");
const textOrList = v.pipe(
  v.union([text, v.array(text)]),
  v.transform((patterns) => [patterns].flat()),
);

/** A folder hands these keys down to all that it holds. */
const INHERITED_KEYS = {
  solution: v.nullable(text),
  random_salt: text,
  retries: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_RETRIES)),
  // Pictures of tests have no effect on judging.
  visualizer: v.unknown(),
};

export const TEST = v.partial(
  v.strictObject({
    ...INHERITED_KEYS,
    ...v.entriesFromList(ENDINGS, v.nullable(v.union([text, v.strictObject({ link: text })]))),
    generate: text,
    copy: text,
    count: v.unknown(),
    match: v.union([textOrList, v.partial(v.strictObject({ in: textOrList, ans: textOrList }))]),
    yaml: v.nullable(v.union([text, anyMap])),
    type: v.literal("testcase"),
  }),
);

const FOLDER_KEYS = {
  ...INHERITED_KEYS,
  data: v.nullable(v.union([v.array(anyMap), anyMap], "must be a map, or a list of maps")),
  include: v.nullable(textOrList),
  "test_group.yaml": v.nullable(anyMap),
  "testdata.yaml": v.nullable(anyMap),
  type: v.literal("directory"),
};
export const FOLDER = v.partial(v.strictObject(FOLDER_KEYS));
export const ROOT = v.partial(
  v.strictObject({
    ...FOLDER_KEYS,
    generators: v.nullable(v.record(v.string(), v.pipe(v.array(text), v.nonEmpty()))),
    ...v.entriesFromList(["version", "gitignore_generated", "parallel"], v.unknown()),
  }),
);

export type TestEntry = v.InferOutput<typeof TEST>;
export type FolderEntry = v.InferOutput<typeof FOLDER>;
export type Inherited = Pick<FolderEntry, "solution" | "random_salt" | "retries">;

export function refusal(context: KattisContext, place: string, reason: string): InputError {
  const file = relative(".", join(context.folder, GENERATORS_FILE));
  return new InputError([file, place, reason].filter(Boolean).join(": "));
}

export function check<Schema extends v.GenericSchema>(
  context: KattisContext,
  place: string,
  schema: Schema,
  entry: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, entry);
  if (success) return output;
  const [issue] = issues;
  const key = v.getDotPath(issue);
  if (issue.expected === "never") throw refusal(context, place, `Pursuit does not support the key ${quoted(key)}`);
  throw refusal(context, place, [key, issue.message].filter(Boolean).join(": "));
}

export const isMap = (entry: unknown): entry is Record<string, unknown> =>
  typeof entry === "object" && entry !== null && !Array.isArray(entry);
