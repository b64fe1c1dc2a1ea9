import { relative } from "node:path";
import * as v from "valibot";
import { isPair, parseDocument, visit } from "yaml";
import { InputError, isFile, readText } from "../../files/mod.ts";

/** Under these keys a value is kept as it was written: 2.0 is not 2, and a long number keeps its digits. */
const VERBATIM = /^(constants|require_pass|(\w+_)?(args|flags))$/;

/** A list of words, or one string of them. */
export const WORDS = v.pipe(
  v.union([v.string(), v.array(v.union([v.string(), v.number()]))]),
  v.transform((words) => (typeof words === "string" ? words.split(/\s+/).filter(Boolean) : words.map(String))),
);

function parseYaml(text: string): unknown {
  const document = parseDocument(text, { uniqueKeys: false, logLevel: "error" });
  if (document.errors.length > 0) throw document.errors[0];
  visit(document, {
    Scalar(_, node, above) {
      const isVerbatim = above.some((outer) => isPair(outer) && VERBATIM.test(`${outer.key}`));
      if (isVerbatim && node.value !== null) node.value = node.source;
    },
  });
  return document.toJS({ reviver: (_, value) => value ?? undefined, maxAliasCount: 10_000 });
}

/** A YAML file that is missing or empty has no keys, and a key with no value is as good as absent. */
export function readYaml<Schema extends v.GenericSchema>(
  path: string,
  schema: Schema,
  fill: (text: string) => string = (text) => text,
): v.InferOutput<Schema> {
  const refuse = (reason: string): InputError => new InputError(`${relative(".", path)}: ${reason}`);
  let data: unknown;
  try {
    data = isFile(path) ? parseYaml(fill(readText(path, 1))) : {};
  } catch (error) {
    throw refuse((error as Error).message.split("\n")[0].replace(/:$/, ""));
  }
  const { success, output, issues } = v.safeParse(schema, data ?? {});
  if (success) return output;
  throw refuse([v.getDotPath(issues[0]), issues[0].message].filter(Boolean).join(": "));
}
