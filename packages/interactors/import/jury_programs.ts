// Builds the programs that judge a folder of tests or a package.
import { dirname } from "node:path";
import { InputError, isFile, only, readText } from "../files/mod.ts";
import { ROLES, type Role } from "../judge/mod.ts";
import type { PackageOptions, Rights } from "../options/mod.ts";
import { programIn } from "../options/mod.ts";
import { type Built, buildProgram, CompileError, expectConfinement, findProgram } from "../toolchain/mod.ts";
import type { Package } from "./package.ts";

/** Where a program may be named. The command line wins over pursuit.json, which wins over the package. */
interface Origins {
  readonly given: PackageOptions & Rights;
  readonly stored: PackageOptions & { readonly folder: string };
  readonly own: Partial<Pick<Package, "checker" | "interactor" | "grader">>;
}

async function buildRole(role: Role, { given, stored, own }: Origins): Promise<Built | undefined> {
  const { allow, unconfined } = given;
  const [named, remembered, source] = [given[role as "checker"], stored[role as "checker"], own[role as "checker"]];
  if (named !== undefined)
    return findProgram(named, { allow, unconfined, includeDirs: isFile(named) ? [dirname(named)] : [] });
  if (remembered === undefined && source === undefined) return undefined;
  if (!unconfined) await expectConfinement("the problem's own programs");
  const [file, ...words] = remembered === undefined ? [] : programIn(stored.folder, remembered);
  const [path, settings] =
    source && remembered === undefined ? await source() : [file, { includeDirs: [dirname(file)] }];
  const built = await buildProgram(path, { ...settings, unconfined });
  // Even unconfined, the program must leave nothing in the package or in the user's folder.
  const command = [...built.command, ...words];
  return { ...built, command, cwd: undefined, warnings: undefined, fingerprint: built.fingerprint + words.join(" ") };
}

function lacksTestlib({ inputs }: CompileError): boolean {
  const named = inputs.some((path) => /include\s*["<]testlib\.h/.test(readText(path)));
  return named && !inputs.some((path) => path.endsWith("testlib.h"));
}

function refusal(role: Role, error: InputError): never {
  const log = error.message.split("\n").slice(0, 30).join("\n");
  if (!(error instanceof CompileError)) throw new InputError(`the ${role}: ${log}`);
  const advice = "testlib.h is at https://github.com/MikeMirzayanov/testlib: put it beside the source, or on CPATH";
  throw new InputError(`the ${role} does not compile:\n${log}${lacksTestlib(error) ? `\n${advice}` : ""}`);
}

export async function buildJury(origins: Origins): Promise<Partial<Record<Role, Built>>> {
  const built = ROLES.map((role) => buildRole(role, origins).catch(only(InputError, (error) => refusal(role, error))));
  return Object.fromEntries((await Promise.all(built)).flatMap((one, index) => (one ? [[ROLES[index], one]] : [])));
}
