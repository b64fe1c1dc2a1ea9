// The programs under input_validators/ with the arguments that each test's group gives to them, and the names of those
// under answer_validators/.
import { join, parse } from "node:path";
import * as v from "valibot";
import { entriesOf, isFolder } from "../../files/mod.ts";
import type { InputValidator } from "../package.ts";
import { type KattisContext, sourceOf } from "./read_programs.ts";
import { WORDS } from "./read_yaml.ts";

const FOLDERS = ["input_validators", "input_format_validators"];
/** Files that lie among the validators and are none. */
const NO_VALIDATOR = /^readme|\.(h|hpp|md|txt|ya?ml|json)$/i;

/** The same arguments for every validator, or a map from validators' names to their own. */
export const VALIDATOR_ARGUMENTS = v.union([WORDS, v.record(v.string(), v.optional(WORDS))]);
export type ValidatorArguments = v.InferOutput<typeof VALIDATOR_ARGUMENTS>;

function wordsOf(name: string, given: ValidatorArguments = []): readonly string[] {
  if (Array.isArray(given)) return given;
  const names = [name, parse(name).name];
  // The legacy format's map has the two keys "name" and "flags".
  if (given.flags) return !given.name || names.includes(given.name.join(" ")) ? given.flags : [];
  return names.map((key) => (Object.hasOwn(given, key) ? given[key] : undefined)).find(Boolean) ?? [];
}

function validatorsIn(folder: string): string[] {
  return entriesOf(folder).filter((name) => isFolder(join(folder, name)) || !NO_VALIDATOR.test(name));
}

export const listAnswerValidators = ({ folder }: KattisContext): string[] =>
  validatorsIn(join(folder, "answer_validators"));

export function readValidators(
  context: KattisContext,
  argumentsByTest: ReadonlyMap<string, ValidatorArguments | undefined>,
): InputValidator[] {
  return FOLDERS.map((name) => join(context.folder, name)).flatMap((folder) =>
    validatorsIn(folder).map(
      (name): InputValidator => ({
        name,
        source: () => sourceOf(context, join(folder, name)),
        wordsFor: (test) => wordsOf(name, argumentsByTest.get(test.name)),
      }),
    ),
  );
}
