import { relative } from "node:path";
import * as v from "valibot";
import { isPair, type ParseOptions, parseDocument, type SchemaOptions, visit } from "yaml";
import { InputError, isFile, readText } from "../../files/mod.ts";

/** Under these keys a value is kept as it was written: 2.0 is not 2, and a long number keeps its digits. */
const VERBATIM = /^(constants|require_pass|(\w+_)?(args|flags))$/;
/** The same holds for the direct values of these keys of generators.yaml, which are text even if they look like numbers. */
const VERBATIM_TEXT = /^(in|ans|out|(in|ans)\.\w+|random_salt|generate|copy|include)$/;
const MAX_YAML_MB = 1;
/** generators.yaml may hold whole tests. */
const MAX_GENERATORS_MB = 32;

/** A list of words, or one string of them. */
export const WORDS = v.pipe(
  v.union([v.string(), v.array(v.union([v.string(), v.number()]))]),
  v.transform((words) => (typeof words === "string" ? words.split(/\s+/).filter(Boolean) : words.map(String))),
);

/** An empty value is parsed as null. */
function parseYaml(
  text: string,
  options: ParseOptions & SchemaOptions,
  reviver?: (key: unknown, value: unknown) => unknown,
): unknown {
  const document = parseDocument(text, { ...options, logLevel: "error" });
  if (document.errors.length > 0) throw document.errors[0];
  visit(document, {
    Scalar(role, node, above) {
      const keys = above.flatMap((outer) => (isPair(outer) ? [`${outer.key}`] : []));
      const isText = role === "key" ? typeof node.value !== "symbol" : VERBATIM_TEXT.test(keys.at(-1) ?? "");
      const isVerbatim = isText || keys.some((key) => VERBATIM.test(key));
      if (isVerbatim && node.value !== null) node.value = node.source;
    },
  });
  return document.toJS({ reviver, maxAliasCount: 10_000 });
}

function refusal(path: string, reason: string): InputError {
  return new InputError(`${relative(".", path)}: ${reason}`);
}

function namingFile(path: string, parse: () => unknown): unknown {
  try {
    return parse();
  } catch (error) {
    throw refusal(path, (error as Error).message.split("\n")[0].replace(/:$/, ""));
  }
}

/** Parses generators.yaml, in which an empty value has a meaning. With `uniqueKeys`, a repeated key is refused. */
export function readYamlTree(path: string, uniqueKeys: boolean): unknown {
  return namingFile(path, () => parseYaml(readText(path, MAX_GENERATORS_MB), { merge: true, uniqueKeys }));
}

/** A YAML file that is missing or empty has no keys, and a key with no value is as good as absent. */
export function readYaml<Schema extends v.GenericSchema>(
  path: string,
  schema: Schema,
  fill: (text: string) => string = (text) => text,
  /** The text to parse in place of the file's own. */
  given?: string,
): v.InferOutput<Schema> {
  const data = namingFile(path, () => {
    const text = given ?? (isFile(path) ? readText(path, MAX_YAML_MB) : "");
    return parseYaml(fill(text), { uniqueKeys: false }, (_, value) => value ?? undefined);
  });
  const { success, output, issues } = v.safeParse(schema, data ?? {});
  if (success) return output;
  throw refusal(path, [v.getDotPath(issues[0]), issues[0].message].filter(Boolean).join(": "));
}

/** The keys of a map that are not among the `known` ones. */
export function otherKeys(map: object, known: readonly string[]): string[] {
  return Object.keys(map).filter((key) => !known.includes(key));
}
