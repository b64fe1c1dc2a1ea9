// Turns one test of generators.yaml into a recipe. Its seed is the one that BAPCtools would give it.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { split } from "shlex";
import { entriesOf, holds, InputError, isFile, isFolder, quoted, readText, withSlashes } from "../../files/mod.ts";
import { isSource } from "../../toolchain/mod.ts";
import type { GeneratorCall, PackageProgram, Recipe } from "../package.ts";
import { ENDINGS, GENERATORS_FILE, type Inherited, isMap, refusal, type TestEntry } from "./generators_schema.ts";
import { followLink } from "./read_links.ts";
import { fillConstants, generatorSourceOf, type KattisContext, sourceOf } from "./read_programs.ts";

const SEED_PLACEHOLDER = /\{seed(:\d+)?\}/g;
const SEED_BOUND = 2 ** 31;
/** What {name} stands for. A generator may write its files under this name in place of printing. */
const FILE_STEM = "testcase";

/** The seed is the low 31 bits of the SHA-512 of the salt, the copy's number from 0 (unless it is 0) and the command. */
function seedOf(salt: string, countValue: number, command: string): number {
  const copy = countValue === 1 ? "" : `:${countValue - 1}`;
  const hash = createHash("sha512").update(`${salt}${copy}${command.trim()}`).digest();
  return hash.readUInt32BE(hash.length - 4) % SEED_BOUND;
}

/** Rewrites an escape of Python's regular expressions for JavaScript's. */
function translateEscape(whole: string, character: string): string {
  if (character === "A") return "(?<![^])";
  if (character === "Z") return "(?![^])";
  return /\w/.test(character) ? whole : `\\u{${character.charCodeAt(0).toString(16)}}`;
}

/** Makes the recipe of one test. `place` is the test's name. */
export class TestReader {
  constructor(
    private readonly context: KattisContext,
    private readonly dependencies: Readonly<Record<string, readonly string[]>>,
    private readonly place: string,
  ) {}

  /** Also returns the text of the test's own YAML file, if it has one. */
  read(entry: TestEntry, inherited: Inherited, countValue: number): { recipe?: Recipe; settings?: string } {
    const { solution, random_salt: salt = "", retries = 1 } = { ...inherited, ...entry };
    const command = entry.generate && fillConstants(this.context, entry.generate);
    const counted = entry.count === undefined ? command : command?.replaceAll("{count}", `${countValue}`);
    const generator = counted ? this.callOf(counted, seedOf(salt, countValue, counted), retries) : undefined;
    const files = this.filesOf(entry);
    // A sample may exist only to be shown in the statement.
    const isOnlyShown = this.place.startsWith("sample/") && (files["in.statement"] ?? files.interaction);
    if (!generator && !files.in && isOnlyShown) return {};
    if (!generator && !files.in) {
      const missing =
        entry.copy === undefined
          ? undefined
          : withSlashes(relative(this.context.folder, this.pathOf(`${entry.copy}.in`)));
      throw this.refuse(missing ? `there is no file ${quoted(missing)}` : 'a test needs "generate", "copy" or "in"');
    }
    const answerFrom = this.context.answersAreOutputs ? this.solutionOf(solution) : "empty";
    const settings = isMap(entry.yaml) ? JSON.stringify(entry.yaml) : (entry.yaml ?? undefined);
    const copied = entry.copy === undefined ? undefined : this.copiedFile(entry.copy, "yaml");
    return {
      recipe: { generator, files, answerFrom, patterns: this.patternsOf(entry.match) },
      settings: settings ?? (copied && readText(copied)),
    };
  }

  private refuse(reason: string): InputError {
    return refusal(this.context, this.place, reason);
  }

  /** A path from generators/, or from the package's folder if it starts with "/". */
  private pathOf(name: string): string {
    const path = join(this.context.folder, name.startsWith("/") ? "" : "generators", name);
    if (!holds(this.context.folder, path)) throw this.refuse(`${quoted(name)} is outside the package`);
    return path;
  }

  private existingPathOf(name: string): string {
    if (existsSync(this.pathOf(name))) return this.pathOf(name);
    throw new InputError(`${GENERATORS_FILE} names ${quoted(name)}, which is missing`);
  }

  /** An empty `solution` switches answering off. Without the key, BAPCtools takes an accepted solution, as we do. */
  private solutionOf(stated: string | null | undefined): Recipe["answerFrom"] {
    if (stated !== undefined) return stated ? this.solutionAt(stated) : undefined;
    const accepted = join(this.context.folder, "submissions/accepted");
    const first = entriesOf(accepted).find((name) => isSource(name) || isFolder(join(accepted, name)));
    return first === undefined ? undefined : { ...this.solutionAt(`/submissions/accepted/${first}`), isUnstated: true };
  }

  private solutionAt(path: string): PackageProgram {
    const name = path.trim().replace(/^\/(submissions\/)?/, "");
    return { name, source: async () => sourceOf(this.context, this.existingPathOf(path.trim()), {}) };
  }

  private callOf(command: string, seed: number, retries: number): GeneratorCall {
    let words: string[];
    try {
      words = split(command);
    } catch {
      throw this.refuse(`the command ${quoted(command)} has an unclosed quote`);
    }
    const [name = "", ...args] = words;
    const parts = Object.hasOwn(this.dependencies, name) ? this.dependencies[name] : undefined;
    const source: PackageProgram["source"] = async () =>
      generatorSourceOf(this.context, parts?.map((part) => this.existingPathOf(part)) ?? this.existingPathOf(name));
    const attempts = Array.from({ length: retries }, (_, retry) =>
      args.map((word) =>
        word.replaceAll("{name}", FILE_STEM).replace(SEED_PLACEHOLDER, `${(seed + retry) % SEED_BOUND}`),
      ),
    );
    const [inputFile, answerFile, settingsFile] = ["in", "ans", "yaml"].map((ending) => `${FILE_STEM}.${ending}`);
    return { program: { name, source }, attempts, inputFile, answerFile, settingsFile };
  }

  private copiedFile(stem: string, ending: string): string | undefined {
    const path = this.pathOf(`${stem}.${ending}`);
    return isFile(path) ? followLink(this.context.folder, path) : undefined;
  }

  private filesOf(entry: TestEntry): Recipe["files"] {
    const files: Record<string, Recipe["files"][string]> = {};
    for (const ending of ENDINGS) {
      const given = entry[ending];
      const path = entry.copy === undefined ? undefined : this.copiedFile(entry.copy, ending);
      if (typeof given === "string")
        files[ending] = { text: given === "" || given.endsWith("\n") ? given : `${given}\n` };
      else if (path !== undefined) files[ending] = { path };
    }
    for (const ending of ENDINGS) {
      const given = entry[ending];
      if (isMap(given)) files[ending] = files[given.link];
    }
    return files;
  }

  private patternsOf(match: TestEntry["match"] = []): Recipe["patterns"] {
    const { in: input = [], ans: answer = [] } = Array.isArray(match) ? { in: match } : match;
    const compile = (source: string): RegExp => {
      try {
        // The strict "u" syntax refuses what only Python understands, which would otherwise be misread.
        return new RegExp(source.replace(/\\(.)/gs, translateEscape), "msu");
      } catch {
        throw this.refuse(`Pursuit does not support the pattern ${quoted(source)} under "match"`);
      }
    };
    return [
      ...input.map((source) => ({ file: "input" as const, pattern: compile(source) })),
      ...answer.map((source) => ({ file: "answer" as const, pattern: compile(source) })),
    ];
  }
}
