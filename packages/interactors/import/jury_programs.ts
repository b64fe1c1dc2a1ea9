// Builds a package's own programs, and those that the user names to judge a folder of tests or a package.
import { dirname } from "node:path";
import { InputError, isFile, only } from "../files/mod.ts";
import { ROLES, type Role } from "../judge/mod.ts";
import type { PackageOptions, Rights } from "../options/mod.ts";
import { programIn } from "../options/mod.ts";
import { type Built, buildProgram, CompileError, expectConfinement, findProgram } from "../toolchain/mod.ts";
import type { Package, Source } from "./package.ts";
import { lacksTestlib, TESTLIB_ADVICE } from "./testlib.ts";

const LOG_LINES = 30;

/** Where a program may be named. The command line wins over pursuit.json, which wins over the package. */
export interface Origins {
  readonly given: PackageOptions & Rights;
  readonly stored: PackageOptions & { readonly folder: string };
  readonly own: Partial<Pick<Package, "checker" | "interactor" | "grader">>;
}

/** Builds a program that came with a problem. Such a program runs only confined, unless the user says otherwise. */
export async function buildOwnProgram([path, settings]: Source, { unconfined }: Rights): Promise<Built> {
  if (!unconfined) await expectConfinement("the problem's own programs");
  const built = await buildProgram(path, { ...settings, unconfined });
  // Even unconfined, the program must leave nothing in the package or in the user's folder.
  return { ...built, cwd: undefined, warnings: undefined };
}

/** For a promise's `catch`: says which program failed to build. `what` names it, as in "checker". */
export function blamingBuildOf(what: string): (error: unknown) => never {
  return only(InputError, (error): never => {
    const log = error.message.split("\n").slice(0, LOG_LINES).join("\n");
    if (!(error instanceof CompileError)) throw new InputError(`the ${what}: ${log}`);
    throw new InputError(`the ${what} does not compile:\n${log}${lacksTestlib(error) ? `\n${TESTLIB_ADVICE}` : ""}`);
  });
}

async function findAndBuild(role: Role, { given, stored, own }: Origins): Promise<Built | undefined> {
  const { allow, unconfined } = given;
  // Not every origin can name every role. A role that it cannot name is undefined there.
  const key = role as "checker";
  const [typed, remembered, ownSource] = [given[key], stored[key], own[key]];
  if (typed !== undefined)
    return findProgram(typed, { allow, unconfined, includeDirs: isFile(typed) ? [dirname(typed)] : [] });
  if (remembered === undefined) return ownSource && buildOwnProgram(await ownSource(), given);
  const [file, ...words] = programIn(stored.folder, remembered);
  const built = await buildOwnProgram([file, { includeDirs: [dirname(file)] }], given);
  return { ...built, command: [...built.command, ...words], fingerprint: built.fingerprint + words.join(" ") };
}

/** Returns undefined if nothing names a program for the role. */
export function buildRole(role: Role, origins: Origins): Promise<Built | undefined> {
  return findAndBuild(role, origins).catch(blamingBuildOf(role));
}

export async function buildJury(origins: Origins): Promise<Partial<Record<Role, Built>>> {
  const built = await Promise.all(ROLES.map((role) => buildRole(role, origins)));
  return Object.fromEntries(built.flatMap((one, index) => (one ? [[ROLES[index], one]] : [])));
}
