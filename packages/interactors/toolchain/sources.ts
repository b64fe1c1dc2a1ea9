// Builds sources in a known language, once for each toolchain and contents.
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { cached, digest, hashOf, stampOf, writeInto } from "../cache/mod.ts";
import { holds, isFile, makeFolder, shown } from "../files/mod.ts";
import { type Built, snapshot, toolEnvironment } from "./built.ts";
import { Unbuildable } from "./errors.ts";
import { follow, type Job, type Language, type Sources } from "./language.ts";
import { placeFor } from "./run_compiler.ts";
import { mirrored } from "./tree.ts";

/** The files that hold our own flags, which an update of Pursuit may change. */
const RECIPES = ["c_family", "rust", "native", "managed", "python", "node", "bundler", "run_compiler"].map((name) =>
  fileURLToPath(new URL(`${name}.ts`, import.meta.url)),
);

/** Of the contents of the inputs, wherever they lie and whatever the first is called. */
function digestOfInputs({ folder, inputs: [first, ...rest] }: Job): string {
  const nameOf = (path: string): string =>
    holds(folder, path) ? relative(folder, path).replaceAll("\\", "/") : basename(path);
  return digest([hashOf(first), ...rest.map((path) => `${nameOf(path)} ${hashOf(path)}`).sort()]);
}

/** `extra` are the other files of a program's folder. */
async function plan(language: Language, sources: Sources, extra: readonly string[]): Promise<Job> {
  const { files, folder, access, tools, includeDirs = [] } = sources;
  const libraries = [...includeDirs, ...(language.libraries?.(sources) ?? [])];
  const folders = [folder, ...libraries];
  const named = tools.flatMap(({ flags }) => flags.map((flag) => resolve(flag.replace(/^.*=/, ""))).filter(isFile));
  const found =
    (await language.inputs?.(sources, libraries)) ??
    follow(
      [...files, ...named],
      (text, path) => language.mentions?.(text, path, folders) ?? [],
      (path) => access.mayEnter(path, folders),
    );
  const inputs = new Set([...files, ...found, ...named, ...(language.mirrors ? extra : [])]);
  return { ...sources, libraries, inputs: [...inputs] };
}

/** A script finds an allowed file beside its copy too. */
function linkAllowed({ allow = [] }: Job, draft: string): void {
  for (const path of allow.filter((one) => !existsSync(mirrored(draft, one)))) {
    makeFolder(dirname(mirrored(draft, path)));
    symlinkSync(path, mirrored(draft, path));
  }
}

export async function buildSources(language: Language, sources: Sources, extra: readonly string[]): Promise<Built> {
  const job = await plan(language, sources, extra);
  const { tools, files, inputs, debug = false, unconfined, entry } = job;
  const chosen = tools.map((tool) => tool.chosen);
  const installed = tools.map(({ program, flags }) => [program.map(stampOf), flags]);
  const toolchain = [chosen, installed, RECIPES.map(stampOf), job.libraries];
  const contents = digestOfInputs(job);
  // A debug build holds the paths of its sources, and a copy keeps them.
  const paths = language.mirrors ? [inputs, job.allow, job.isWhole] : debug && files;
  // A build that could read anything must never stand in for one that could not.
  const key = [language.name, debug, toolchain, entry, paths, contents, unconfined, job.plain];
  if (job.afresh) key.push(randomUUID());
  const home = await cached(key, async (draft) => {
    const warnings = await language.compile(job, placeFor(job, draft)).catch((error) => {
      throw error instanceof Unbuildable ? Object.assign(error, { inputs }) : error;
    });
    if (digestOfInputs(job) !== contents) throw new Unbuildable(`${shown(files[0])} changed while it was built`);
    if (language.mirrors) linkAllowed(job, draft);
    // A copy of the source shares this build.
    writeInto(draft, "warnings", warnings.replaceAll(shown(files[0]), "\0"));
  });

  const { command, env } = language.start(job, home);
  const needs = toolEnvironment(tools, job.access);
  const shared = language.mirrors ? job.libraries.filter(job.access.mayShare) : [];
  const inPlace = command.includes(files[0])
    ? inputs
    : inputs.filter((path) => shared.some((folder) => holds(folder, path)));
  return {
    command,
    // A language without a preprocessor looks for it here.
    env: { ONLINE_JUDGE: "true", ...(!unconfined && needs.env), ...env },
    reads: [home, ...needs.reads, ...shared],
    fingerprint: digest([language.name, debug, chosen, entry, contents]),
    inputs,
    live: snapshot(inPlace),
    runtime: digest([language.name, debug, toolchain, job.memoryMb, job.plain]),
    warnings: readFileSync(join(home, "warnings"), "utf8").replaceAll("\0", () => shown(files[0])),
    moved: [[mirrored(home), ""]],
  };
}
