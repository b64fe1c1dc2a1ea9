// Writes the output validator and the input validators of a Kattis package.
import type { Test } from "../../judge/mod.ts";
import type { Files } from "../../results/mod.ts";
import {
  aroundScores,
  aroundTestlib,
  aroundTestlibValidator,
  asItIs,
  includesTestlib,
  scoreArguments,
} from "../programs/for_kattis.ts";
import { compareProgram, comparisonOf, mayGiveScores, readReferees } from "../programs/referees.ts";
import { readProgram } from "../programs/sources.ts";
import { fileName } from "../test_files.ts";
import { addFiles, type Output, type WholePackage } from "../whole_package.ts";
import type { TestArguments } from "./data.ts";
import { hasLegacyGroups } from "./legacy_data.ts";
import type { Dialect, Validation } from "./metadata.ts";

interface OutputValidator extends Validation {
  readonly wordsFor: TestArguments["output"];
  /** The referee may give an accepted test less than its full score. */
  readonly mayScore: boolean;
}

export async function writeOutputValidator(
  found: WholePackage,
  dialect: Dialect,
  output: Output,
): Promise<OutputValidator> {
  const write = (files: Files): void =>
    addFiles(output, dialect === "2025-09" ? "output_validator" : "output_validators/referee", files);
  const referees = await readReferees(found);
  const { checker, interactor } = referees;
  const referee = interactor ?? checker;
  if (!referee) {
    const { wordsFor, needsLayout } = comparisonOf(found.tests, output);
    if (needsLayout) write(compareProgram().files);
    return { isCustom: needsLayout, writesScores: false, mayScore: false, wordsFor };
  }

  const mayScore = (found.scoring !== undefined || found.dropsScores === true) && mayGiveScores(found, referees);
  const validation = { isCustom: true, writesScores: mayScore && found.scoring !== undefined, mayScore };
  const ownWords = (test: Test): string[] => [...(test.refereeWords ?? []), ...(test.checkerWords ?? [])];
  // A legacy validator scores every test or none. A later one may score some, or give a multiplier.
  const scoresEveryTest = found.tests.every(({ worth }) => worth?.usual === undefined);
  const scoresFit =
    dialect === "2025-09" ? !hasLegacyGroups(found) || scoresEveryTest : hasLegacyGroups(found) && scoresEveryTest;
  if (found.protocol === "kattis" && (!mayScore || (validation.writesScores && scoresFit))) {
    write(asItIs(referee));
    return { ...validation, wordsFor: ownWords };
  }
  write(found.protocol === "kattis" ? aroundScores(referee, output) : aroundTestlib(checker, interactor, output));
  const wordsFor: TestArguments["output"] = (test, subtask) =>
    subtask || ownWords(test).length > 0 ? [...scoreArguments(test, subtask), ...ownWords(test)] : [];
  return { ...validation, wordsFor };
}

export async function writeInputValidators(found: WholePackage, output: Output): Promise<TestArguments["input"]> {
  const validators = new Map<string, (test: Test) => readonly string[]>();
  for (const validator of found.inputValidators ?? []) {
    const program = await readProgram(await validator.source());
    const stem = fileName(validator.name.replace(/\.\w+$/, "")) || "validator";
    const name = validators.has(stem) ? `${stem}-${validators.size + 1}` : stem;
    validators.set(name, validator.wordsFor);
    const ending = /\.(ctd|viva)$/.exec(program.name)?.[0];
    const followsTestlib = found.format === "polygon" || includesTestlib(program);
    if (ending) output.files[`input_validators/${name}${ending}`] = program.files[program.name];
    else
      addFiles(
        output,
        `input_validators/${name}`,
        followsTestlib ? aroundTestlibValidator(program, output) : asItIs(program),
      );
  }
  if (validators.size === 0)
    output.warnings.push("there is no input validator, which problemtools and BAPCtools insist on");
  return (test) => Object.fromEntries([...validators].map(([name, wordsFor]) => [name, wordsFor(test)]));
}
