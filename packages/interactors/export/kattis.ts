// A Kattis package in three dialects, because no two of problemtools, BAPCtools and DOMjudge take the same one.
import { v5 } from "uuid";
import { stringify } from "yaml";
import type { Verdict } from "../problem/mod.ts";
import type { Files } from "../results/mod.ts";
import type { Contents } from "./contents.ts";
import { expectHigherWins } from "./plan.ts";
import type { Statement } from "./statement.ts";
import { spokenBy } from "./tests.ts";
import { toHtml } from "./to_html.ts";
import { escapeTex, toTex } from "./to_tex.ts";

type Dialect = "legacy" | "2025-09" | "domjudge";

const LABELS: Partial<Record<Verdict, string>> = {
  AC: "accepted",
  TLE: "time_limit_exceeded",
  ILE: "time_limit_exceeded",
  RE: "run_time_error",
  MLE: "run_time_error",
};

function metadata({ problem, packaging, statements, limits, scored, lowerWins }: Contents, dialect: Dialect): object {
  const interactive = problem.kind === "interactive" ? " interactive" : "";
  const type = scored ? "scoring" : "pass-fail";
  const sizes = { memory: Math.ceil(limits.memoryMb), output: Math.ceil(limits.outputMb ?? 1) };
  const timeMs = Math.ceil(limits.timeMs);
  const timed = { time_limit: timeMs / 1000, ...sizes };
  // From the name, so that a problem keeps its identity from one export to the next.
  const uuid = v5(`pursuit:${problem.name}`, v5.URL);
  const common = { name: statements[0].title, uuid, source: packaging.source, type };
  // DOMjudge does not take "custom interactive score" for interactive.
  if (dialect === "domjudge") return { ...common, validation: `custom${interactive}`, limits: timed };
  if (dialect === "legacy") {
    const grading = scored ? { objective: lowerWins ? "min" : "max" } : undefined;
    return { ...common, validation: `custom${interactive}${scored ? " score" : ""}`, grading, limits: sizes };
  }
  const name = Object.fromEntries(statements.map(({ language, title }) => [language, title]));
  // The limit must be a multiple of the resolution, which is a second unless given.
  const stepMs = [1000, 100, 10].find((step) => timeMs % step === 0) ?? 1;
  return {
    problem_format_version: dialect,
    ...common,
    name,
    type: interactive ? [type, "interactive"] : type,
    limits: { ...timed, time_resolution: stepMs < 1000 ? stepMs / 1000 : undefined },
  };
}

function statementTex({ title, limits, parts }: Statement, dialect: Dialect): string {
  // problemtools' font for headings has no Cyrillic, and drops it silently.
  const heading = (text: string): string =>
    dialect === "legacy" && /[^ -~]/.test(text) ? `\\textrm{${escapeTex(text)}}` : escapeTex(text);
  const name = `${dialect === "legacy" ? `%% plainproblemname: ${title}\n` : ""}\\problemname{${heading(title)}}`;
  return `${name}\n\n${limits}\n\n${toTex(parts.flat(), (text) => `\\section*{${heading(text)}}`).trimEnd()}\n`;
}

/** Scores are summed over the secret tests. */
function scoring({ problem, tests }: Contents, dialect: Dialect): Files {
  const total = problem.points && Number(tests.reduce((sum, { worth = 0 }) => sum + worth, 0).toFixed(6));
  if (dialect === "2025-09")
    return { "data/secret/test_group.yaml": stringify({ max_score: total ?? "unbounded", score_aggregation: "sum" }) };
  const range = total ? `0 ${total}` : undefined;
  const group = stringify({ on_reject: "break", grader_flags: "sum", range });
  return {
    "data/testdata.yaml": stringify({ on_reject: "continue", grader_flags: "sum ignore_sample", range }),
    "data/sample/testdata.yaml": group,
    "data/secret/testdata.yaml": group,
  };
}

/** Judges build C++ by themselves. Anything else needs scripts, and problemtools wants both. */
function program(folder: string, file: string, text: string): Files {
  const source = { [`${folder}/${file}`]: text };
  if (file.endsWith(".cpp")) return source;
  const run = `#!/bin/sh\nexec node "$(dirname "$0")/${file}" "$@"\n`;
  return { ...source, [`${folder}/build`]: "#!/bin/sh\n", [`${folder}/run`]: run };
}

export function writeKattis(contents: Contents, dialect: Dialect): Files {
  const { statements, samples, tests, referee, submissions, scored } = contents;
  const modern = dialect === "2025-09";
  if (dialect !== "legacy") expectHigherWins(contents, modern ? "kattis-2025" : dialect);
  const files: Files = {
    "problem.yaml": stringify(metadata(contents, dialect)),
    ...program(modern ? "output_validator" : "output_validators/referee", `referee.${referee.extension}`, referee.text),
    ...program("input_validators/validator", `validator.${referee.extension}`, referee.validators.kattis),
    ...(scored && scoring(contents, dialect)),
  };
  if (samples.length === 0) delete files["data/sample/testdata.yaml"];
  if (!modern) files[".timelimit"] = `${contents.limits.timeMs / 1000}\n`;
  if (dialect === "domjudge") files["problem.html"] = toHtml(statements, samples);
  for (const statement of dialect === "domjudge" ? [] : statements)
    files[`${modern ? "" : "problem_"}statement/problem.${statement.language}.tex`] = statementTex(statement, dialect);

  for (const test of [...samples, ...tests]) {
    const stem = `data/${samples.includes(test) ? "sample" : "secret"}/${test.name}`;
    files[`${stem}.in`] = test.input;
    files[`${stem}.ans`] = test.answer;
    if (!test.dialogue) continue;
    files[`${stem}.interaction`] = `${test.dialogue.join("\n")}\n`;
    if (!modern) continue;
    files[`${stem}.in.download`] = spokenBy("<", test.dialogue);
    files[`${stem}.ans.download`] = spokenBy(">", test.dialogue);
  }
  for (const [index, { file, text, verdict }] of submissions.entries()) {
    const partial = dialect === "legacy" && scored && contents.problem.points && verdict === "AC" && index > 0;
    files[`submissions/${partial ? "partially_accepted" : (LABELS[verdict] ?? "wrong_answer")}/${file}`] = text;
  }
  return files;
}
