// Restates what a problem.ts exports in the model that the readers of packages produce.
import { join } from "node:path";
import { cached, writeInto } from "../../cache/mod.ts";
import type { InputValidator, PackageSolution, Source } from "../../import/mod.ts";
import type { Test, TestGroup } from "../../judge/mod.ts";
import { rounded } from "../subtasks.ts";
import type { Referees, WholePackage } from "../whole_package.ts";
import type { Contents } from "./contents.ts";
import { joinCpp } from "./referee.ts";
import type { ExportedTest } from "./tests.ts";

/** A rejected test rejects the whole, and the samples earn nothing. */
function groupsOf({ problem, tests: secret }: Contents, tests: readonly Test[]): TestGroup {
  const most = problem.points && rounded(secret.reduce((sum, { worth = 0 }) => sum + worth, 0));
  const rules = { score: "sum", verdict: "worst", most, range: most ? ([0, most] as const) : undefined } as const;
  const groups = ["sample", "secret"].map((name) => ({
    ...rules,
    name,
    parts: tests.map((test) => test.name).filter((test) => test.startsWith(`${name}/`)),
    stopsAtRejection: true,
  }));
  return { ...rules, name: "", parts: groups.filter(({ parts }) => parts.length > 0), ignores: "sample" };
}

/** The model refers to files, so the tests and the programs are written into the cache. */
export async function packageOf(contents: Contents): Promise<WholePackage> {
  const { problem, referee, scored, submissions, forStudents } = contents;
  const interactive = problem.kind === "interactive";
  const named = (group: string, tests: readonly ExportedTest[]): ExportedTest[] =>
    tests.map((test) => ({ ...test, name: `${group}/${test.name}` }));
  const [samples, others] = [named("sample", contents.samples), named("secret", contents.tests)];
  const [refereeFile, validatorFile] = [`referee.${referee.extension}`, `validator.${referee.extension}`];
  const texts = [
    [refereeFile, referee.text],
    [`kattis/${validatorFile}`, referee.validators.kattis],
    [`testlib/${validatorFile}`, referee.validators.testlib],
    ["check.cpp", (scored ? "#define SCORED\n" : "") + joinCpp(new URL("polygon_checker.cpp", import.meta.url))],
    ...submissions.map(({ file, text }) => [`submissions/${file}`, text]),
    ...[...samples, ...others].flatMap(({ name, input, answer }) => [
      [`${name}.in`, input],
      [`${name}.ans`, answer],
    ]),
  ];
  const folder = await cached(["exported", texts], (draft) => {
    for (const [path, text] of texts) writeInto(draft, path, text);
  });

  const source = (path: string) => async (): Promise<[...Source]> => [join(folder, path), {}];
  const validators = (protocol: string): InputValidator[] => [
    { name: validatorFile, source: source(`${protocol}/${validatorFile}`), wordsFor: () => [] },
  ];
  // The referee finds out by itself under which protocol it is called.
  const kattis: Referees = {
    protocol: "kattis",
    [interactive ? "interactor" : "checker"]: source(refereeFile),
    inputValidators: validators("kattis"),
  };
  const testlib: Referees = {
    ...kattis,
    protocol: "testlib",
    checker: source(interactive ? "check.cpp" : refereeFile),
    inputValidators: validators("testlib"),
  };
  const tests = [...samples, ...others].map(
    ({ name, worth }): Test => ({
      name,
      input: join(folder, `${name}.in`),
      answer: join(folder, `${name}.ans`),
      worth: scored ? { most: worth } : undefined,
    }),
  );
  const labelled = submissions.map(({ file, verdict }, index): PackageSolution => {
    // Points are measured against the best solution, which comes first.
    const isPartial = scored && problem.points && index > 0;
    const label = verdict !== "AC" ? verdict : isPartial ? "partially_accepted" : "accepted";
    return {
      name: file,
      label,
      source: source(`submissions/${file}`),
      demands: [{ permitted: ["AC", verdict], required: [verdict] }],
    };
  });

  return {
    ...kattis,
    testlibReferees: testlib,
    name: problem.name,
    folder: problem.folder,
    format: "problem.ts",
    settings: {},
    limits: contents.limits,
    sparesRuntime: forStudents && problem.sparesRuntime,
    tests,
    samples: samples.map(({ name }) => name),
    practiceTests: forStudents ? others.map(({ name }) => name) : [],
    scoring: scored ? { name: "score", better: contents.lowerWins ? "lower" : "higher" } : undefined,
    groups: scored ? groupsOf(contents, tests) : undefined,
    labelled,
    statements: contents.statements,
    examples: samples,
    attachments: new Map(),
    credits: contents.packaging.source === undefined ? {} : { source: contents.packaging.source },
    unread: [],
    warnings: contents.warnings,
  };
}
