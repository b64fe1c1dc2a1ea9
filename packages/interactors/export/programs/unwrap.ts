// Finds the testlib programs inside the scripts of an earlier export, so that a package can return to testlib's protocol.
import { join, parse } from "node:path";
import { entriesOf, isFile, readText } from "../../files/mod.ts";
import type { InputValidator, SettledPackage, Source } from "../../import/mod.ts";
import { isSource } from "../../toolchain/mod.ts";
import { TESTLIB_VALIDATOR_ENDING } from "./for_kattis.ts";
import { templateText } from "./referees.ts";

function runScriptEndsWith(folder: string, ending: string): boolean {
  const script = join(folder, "run");
  return isFile(script) && readText(script).replaceAll("\r\n", "\n").endsWith(ending);
}

function innerProgram(folder: string, role: string): (() => Promise<Source>) | undefined {
  const build = isFile(join(folder, "build")) ? readText(join(folder, "build")) : "";
  const name = entriesOf(folder).find((entry) => parse(entry).name === role && isSource(entry));
  if (name === undefined) return undefined;
  const standard = new RegExp(`(-std=[\\w+]+).*${role}\\.`).exec(build)?.[1];
  return async () => [join(folder, name), { flags: standard ? [standard] : undefined, includeDirs: [folder] }];
}

async function unwrapValidator(validator: InputValidator): Promise<InputValidator> {
  const [folder] = await validator.source();
  const source = runScriptEndsWith(folder, TESTLIB_VALIDATOR_ENDING) && innerProgram(folder, "validator");
  return source ? { ...validator, source } : validator;
}

export async function unwrapTestlib(found: SettledPackage): Promise<SettledPackage> {
  if (found.format !== "kattis") return found;
  const inputValidators = await Promise.all((found.inputValidators ?? []).map(unwrapValidator));
  const [folder] = (await (found.interactor ?? found.checker)?.()) ?? [];
  // A script that gets arguments also works out the scores, so it must stay.
  const getsArguments = found.tests.some(({ refereeWords }) => refereeWords?.length);
  if (folder === undefined || getsArguments || !runScriptEndsWith(folder, templateText("around_testlib.sh")))
    return { ...found, inputValidators };
  const [checker, interactor] = ["checker", "interactor"].map((role) => innerProgram(folder, role));
  return { ...found, inputValidators, protocol: "testlib", checker, interactor };
}
