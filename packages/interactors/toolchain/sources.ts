// Builds sources in a known language, once for each toolchain and contents.
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { cached, digest, hashOf, stampOf, withDraft, writeInto } from "../cache/mod.ts";
import { holds, isFile, linkOrCopy, makeFolder, shown } from "../files/mod.ts";
import { type Built, snapshot, toolEnvironment } from "./built.ts";
import { Unbuildable } from "./errors.ts";
import { type BuildJob, followMentions, type Language, type Sources } from "./language.ts";
import { placeFor } from "./run_compiler.ts";
import { mirrored, mirroredRoots } from "./tree.ts";
import { compileWithAsciiPaths } from "./windows_sources.ts";
import { type LargeStackStart, withLargeStack } from "./windows_stack.ts";

const IS_WINDOWS = process.platform === "win32";

/** The files that hold our own flags, which an update of Pursuit may change. */
const FILES_WITH_FLAGS = ["c_family", "rust", "native", "managed", "python", "node", "bundler", "run_compiler"].map(
  (name) => fileURLToPath(new URL(`${name}.ts`, import.meta.url)),
);

/** In a build's stored warnings, this stands for the source's path, because copies of a source share one build. */
const SOURCE_PLACEHOLDER = "\0";

/** A hash of the inputs' contents. It does not depend on their folder, nor on the name of the first one. */
function digestOfInputs({ folder, inputs: [first, ...rest] }: BuildJob): string {
  const nameOf = (path: string): string =>
    holds(folder, path) ? relative(folder, path).replaceAll("\\", "/") : basename(path);
  return digest([hashOf(first), ...rest.map((path) => `${nameOf(path)} ${hashOf(path)}`).sort()]);
}

/** Finds a build's libraries, inputs and checks. `extra` are the other files of the program's folder. */
async function plan(language: Language, sources: Sources, extra: readonly string[]): Promise<BuildJob> {
  const { files, folder, access, tools, includeDirs = [] } = sources;
  const libraries = [...includeDirs, ...(language.libraries?.(sources) ?? [])];
  const folders = [folder, ...libraries];
  const named = tools.flatMap(({ flags }) => flags.map((flag) => resolve(flag.replace(/^.*=/, ""))).filter(isFile));
  const found =
    (await language.inputs?.(sources, libraries)) ??
    followMentions(
      [...files, ...named],
      (text, path) => language.mentions?.(text, path, folders) ?? [],
      (path) => access.mayEnter(path, folders),
    );
  const inputs = new Set([...files, ...found, ...named, ...(language.mirrors ? extra : [])]);
  const job = { ...sources, libraries, inputs: [...inputs] };
  if (!job.debug || !language.debugChecks) return job;
  return { ...job, checks: await withDraft((draft) => language.debugChecks?.(job, placeFor(job, draft))) };
}

/** Links the allowed files into the build, so that a script's copy finds them by the same relative paths. */
function linkAllowed({ allow = [] }: BuildJob, draft: string): void {
  for (const path of allow.filter((one) => !existsSync(mirrored(draft, one)))) {
    makeFolder(dirname(mirrored(draft, path)));
    linkOrCopy(path, mirrored(draft, path));
  }
}

function compile(language: Language, job: BuildJob, draft: string): Promise<string> {
  const compileJob = (given: BuildJob): Promise<string> => language.compile(given, placeFor(given, draft));
  const usesMinGw = IS_WINDOWS && (language.name === "C" || language.name === "C++");
  return usesMinGw ? compileWithAsciiPaths(job, compileJob) : compileJob(job);
}

export async function buildSources(language: Language, sources: Sources, extra: readonly string[]): Promise<Built> {
  const job = await plan(language, sources, extra);
  const { tools, files, inputs, debug = false, unconfined, entry } = job;
  const chosen = tools.map((tool) => tool.chosen);
  const installed = tools.map(({ program, flags }) => [program.map(stampOf), flags]);
  const toolchain = [chosen, installed, FILES_WITH_FLAGS.map(stampOf), job.libraries];
  const contents = digestOfInputs(job);
  // Debug builds and mirrored copies contain the paths of their sources, so they are not shared between folders.
  const paths = language.mirrors ? [inputs, job.allow, job.isWhole] : debug && files;
  // An unconfined build must never be reused as a confined one, since it could read any file.
  const key = [language.name, debug, toolchain, entry, paths, contents, unconfined, job.plain, job.checks];
  if (job.afresh) key.push(randomUUID());
  const home = await cached(key, async (draft) => {
    const warnings = await compile(language, job, draft).catch((error) => {
      throw error instanceof Unbuildable ? Object.assign(error, { inputs }) : error;
    });
    if (digestOfInputs(job) !== contents) throw new Unbuildable(`${shown(files[0])} changed while it was built`);
    if (language.mirrors) linkAllowed(job, draft);
    writeInto(draft, "warnings", warnings.replaceAll(shown(files[0]), SOURCE_PLACEHOLDER));
  });

  const start = language.start(job, home);
  const { command, env, warning }: LargeStackStart = IS_WINDOWS
    ? await withLargeStack(start, home, job.memoryMb)
    : start;
  const log = readFileSync(join(home, "warnings"), "utf8").replaceAll(SOURCE_PLACEHOLDER, () => shown(files[0]));
  const needs = toolEnvironment(tools, job.access);
  const shared = language.mirrors ? job.libraries.filter(job.access.mayShare) : [];
  const inPlace = command.includes(files[0])
    ? inputs
    : inputs.filter((path) => shared.some((folder) => holds(folder, path)));
  return {
    command,
    // Programs in a language without a preprocessor look for ONLINE_JUDGE in the environment.
    env: { ONLINE_JUDGE: "true", ...(!unconfined && needs.env), ...env },
    reads: [home, ...needs.reads, ...shared],
    fingerprint: digest([language.name, debug, chosen, entry, contents]),
    inputs,
    live: snapshot(inPlace),
    runtime: digest([language.name, debug, toolchain, job.memoryMb, job.plain]),
    warnings: [log, warning].filter(Boolean).join("\n"),
    moved: mirroredRoots(home, inputs),
  };
}
