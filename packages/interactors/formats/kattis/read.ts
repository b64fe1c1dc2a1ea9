// A Kattis or ICPC package: legacy, 2023-07 or 2025-09, or DOMjudge's dialect of them.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { entriesOf, InputError, isFile, isFolder, readText, toBytes } from "../../files/mod.ts";
import { cached, hashOf, writeInto } from "../../toolchain/mod.ts";
import { type Package, type Source, unsupported } from "../package.ts";
import { positive } from "../schemas.ts";
import { readLabelled } from "./read_labels.ts";
import { readTests } from "./read_tests.ts";
import { readYaml, WORDS } from "./read_yaml.ts";

const TYPES = ["pass-fail", "scoring", "interactive", "multi-pass"];
const OBJECTIVE = v.object({ objective: v.optional(v.picklist(["min", "max"])) });
const SCALAR = v.union([v.string(), v.number()]);

const CONFIG = v.partial(
  v.object({
    problem_format_version: v.pipe(SCALAR, v.transform(String)),
    ...{ type: WORDS, validation: WORDS, validator_flags: WORDS, scoring: OBJECTIVE, grading: OBJECTIVE },
    constants: v.record(v.string(), v.union([SCALAR, v.record(v.string(), SCALAR)])),
    limits: v.partial(
      v.object({
        time_limit: positive,
        time_resolution: positive,
        time_multiplier: positive,
        memory: positive,
        output: positive,
        validation_time: positive,
        validation_passes: positive,
        time_multipliers: v.object({ ac_to_time_limit: v.optional(positive) }),
      }),
    ),
  }),
);
type Config = v.InferOutput<typeof CONFIG>;

/** A program with each {{name}} replaced, in the cache; the program itself if the package has no constants. */
async function withConstants(path: string, { constants }: Config): Promise<string> {
  if (!constants) return path;
  const names = isFolder(path) ? readdirSync(path, { recursive: true, encoding: "utf8" }) : [""];
  const files = names.filter((name) => isFile(join(path, name)));
  const substitute = (whole: string, name: string, variant: string = "value"): string => {
    const constant = Object.hasOwn(constants, name) ? constants[name] : {};
    return toBytes(`${(typeof constant === "object" ? constant : { value: constant })[variant as "value"] ?? whole}`);
  };
  const key = ["constants", constants, basename(path), files, files.map((name) => hashOf(join(path, name)))];
  const home = await cached(key, (draft) => {
    for (const name of files) {
      const from = join(path, name);
      const text = readFileSync(from, "latin1").replace(/\{\{(\w+)(?:\.(\w+))?\}\}/g, substitute);
      writeInto(draft, join(basename(path), name), Buffer.from(text, "latin1"), statSync(from).mode | 0o600);
    }
  });
  return join(home, basename(path));
}

/** A loose file, a flat folder or a subfolder. */
function validatorIn(folder: string): string | undefined {
  const entries = entriesOf(folder);
  const inner = entries.filter((entry) => isFolder(join(folder, entry)));
  if (inner.length > 1 && inner.length === entries.length)
    throw unsupported(`several output validators (${inner.join(", ")})`);
  if (entries.length === 0) return undefined;
  return entries.length === 1 && !/^(build|run)$/.test(entries[0]) ? join(folder, entries[0]) : folder;
}

/** In seconds, where DOMjudge keeps it. */
function domjudgeTimeLimit(folder: string): number | undefined {
  const [plain, ini] = [".timelimit", "domjudge-problem.ini"].map((name) =>
    isFile(join(folder, name)) ? readText(join(folder, name), 1) : "",
  );
  const text = plain.trim() || /^\s*timelimit\s*=\s*["']?([^"'\s]*)/m.exec(ini)?.[1];
  if (text === undefined || Number(text) > 0) return text === undefined ? undefined : Number(text);
  throw new InputError(
    `the package's time limit must be a number of seconds, got ${JSON.stringify(text.slice(0, 40))}`,
  );
}

export function readKattis(folder: string): Package {
  const config = readYaml(join(folder, "problem.yaml"), CONFIG);
  const { problem_format_version: version = "legacy", limits = {}, validation = [] } = config;
  if (!/^(legacy(-icpc)?|(2023-07|2025-09)(-draft)?)$/.test(version))
    throw unsupported(`the format version ${version}`);
  const traits = [...(config.type ?? []).flatMap((type) => type.split(/\s+/)), ...validation];
  const stray = traits.find((trait) => ![...TYPES, "default", "custom", "score"].includes(trait));
  if (stray) throw unsupported(`the type ${stray}`);
  if (entriesOf(join(folder, "static_validator")).length > 0) throw unsupported("a static validator");

  const legacy = version.startsWith("legacy");
  const [interactive, multiPass, scored] = ["interactive", "multi-pass", "scoring"].map((trait) =>
    traits.includes(trait),
  );
  const needsValidator = interactive || multiPass || traits.includes("custom");
  // In the legacy format, output_validators/ counts only if problem.yaml asks for it.
  const legacyPlaces = traits.includes("default") ? [] : ["output_validator"];
  const places = needsValidator || !legacy ? ["output_validator", "output_validators"] : legacyPlaces;
  const hasValidator = needsValidator || places.some((place) => entriesOf(join(folder, place)).length > 0);
  const ini = join(folder, "domjudge-problem.ini");
  const special = isFile(ini) && /^\s*(special_(?:run|compare))\s*=\s*["']?\w/m.exec(readText(ini, 1))?.[1];
  if (special && !hasValidator) throw unsupported(`a program of DOMjudge's server (${special})`);

  async function validator(): Promise<Source> {
    const path = places.map((place) => validatorIn(join(folder, place))).find(Boolean);
    if (path === undefined) throw new InputError("problem.yaml asks for a validator, and output_validator/ has none");
    return [await withConstants(path, config), {}];
  }

  const data = join(folder, "data");
  // The first drafts of 2023-07 still had the legacy groups.
  const oldGroups =
    legacy || (version.startsWith("2023") && ["", "secret"].some((name) => isFile(join(data, name, "testdata.yaml"))));
  const validatorWords = config.validator_flags ?? [];
  const { tests, groups } = readTests(data, {
    legacy: oldGroups,
    scored,
    validatorScores: traits.includes("score"),
    hasValidator,
    validatorWords,
  });
  const better = (config.scoring ?? config.grading)?.objective === "min" ? "lower" : "higher";
  const seconds = limits.time_limit ?? domjudgeTimeLimit(folder);
  const largestMb = tests.reduce((most, { answer }) => Math.max(most, answer ? statSync(answer).size : 0), 0) / 2 ** 20;
  return {
    protocol: "kattis",
    [interactive ? "interactor" : "checker"]: hasValidator ? validator : undefined,
    passes: multiPass ? (limits.validation_passes ?? 2) : 1,
    ...{ tests, groups, scoring: scored ? { name: "score", better } : undefined },
    limits: {
      timeMs: seconds && Math.round(1000 * seconds),
      memoryMb: limits.memory ?? 2048,
      outputMb: limits.output ?? (interactive ? 256 : Math.max(8, Math.ceil(2 * largestMb))),
      ...(limits.validation_time && { refereeMs: 1000 * limits.validation_time }),
    },
    timing: {
      factor: limits.time_multipliers?.ac_to_time_limit ?? limits.time_multiplier ?? (legacy ? 5 : 2),
      stepMs: 1000 * (limits.time_resolution ?? 1),
    },
    labelled: readLabelled(join(folder, "submissions"), {
      legacy: oldGroups || !version.startsWith("2025"),
      best: scored && better === "higher" ? groups.most : undefined,
      withConstants: (path) => withConstants(path, config),
    }),
    async includes(language) {
      const found = [language ?? "default", "default"].map((name) => join(folder, "include", name)).find(isFolder);
      return found ? [await withConstants(found, config)] : [];
    },
  };
}
