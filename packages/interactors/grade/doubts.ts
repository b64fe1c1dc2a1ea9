// The reasons to doubt a mark that lie outside its contest: another file of the student's may have been meant for it.
import { problemMentioned } from "./archive/names.ts";
import type { OtherFile } from "./archive/programs.ts";
import type { Candidate, Work } from "./candidates.ts";
import { ADVICE, ask, type Contest, isLaterVersion, markOn, problemsOf } from "./contest.ts";
import { passes } from "./judge_candidates.ts";
import type { Question } from "./types.ts";

/** A text, a page or a file without an ending may be a source under the wrong name. */
const MAY_BE_SOURCE = /\.(txt|html?)$|^[^.]*$/i;

interface Situation extends Contest {
  /** Undefined if no program competes. */
  readonly winner: Candidate | undefined;
  readonly work: Work;
  /** The names of all the problems. */
  readonly names: readonly string[];
}

/** The programs that compete for no problem. */
function unplacedIn({ work, names }: Situation): Candidate[] {
  return work.candidates.filter((one) => !one.isOptional && problemsOf(one, names.length).length === 0);
}

export function whyUnplaced({ probes, results }: Candidate): string {
  const tried = probes.filter((one) => one !== undefined);
  if (tried.some(({ failure }) => failure?.verdict === "CE"))
    return "it is named after no problem, and does not compile";
  if (tried.every(({ mark }) => mark === null)) return `${tried[0]?.obstacle}`;
  const hasSome = results.some((one) => (one?.accepted ?? 0) > 0);
  return `it is named after no problem, and ${hasSome ? "its tests do not tell which it is for" : "fails the first tests of each"}`;
}

function failedLastUpload(situation: Situation): Question | undefined {
  const { winner } = situation;
  const later = winner && unplacedIn(situation).find((one) => isLaterVersion(one, winner));
  return winner && later && ask("the last upload of its file does not solve it", ADVICE.choose, [later, winner]);
}

/** A program that fails its own problem and passes another puts both marks in doubt. */
function misnamedProgram({ problem, rivals, work, names }: Situation): Question | undefined {
  for (const candidate of work.candidates) {
    const { problem: own, results } = candidate;
    if (own === undefined || passes(results[own])) continue;
    const solved = results.findIndex(
      (result, other) => passes(result) && (other === problem || rivals.includes(candidate)),
    );
    if (solved >= 0)
      return ask(`it is named after ${names[own]}, and solves ${names[solved]}`, ADVICE.place, [candidate]);
  }
  return undefined;
}

/** A file with the problem's exact name is surely the student's answer, so only a program that may beat it matters. */
function unplacedProgram(situation: Situation): Question | undefined {
  const { problem, winner } = situation;
  const mayBeat = (one: Candidate, named: Candidate): boolean =>
    (one.results[problem] ?? one.probes[problem])?.mark === null ||
    (markOn(one, problem) ?? 0) > (markOn(named, problem) ?? 0);
  const found = unplacedIn(situation).find((one) => winner?.foundBy !== "its exact name" || mayBeat(one, winner));
  return found && ask(whyUnplaced(found), ADVICE.place, [found]);
}

function fileThatWasNotRun({ problem, winner, work, names }: Situation): Question | undefined {
  function mayMatter({ file, holdsWork }: OtherFile): boolean {
    const mentioned = problemMentioned(names, file.name);
    if (holdsWork === "no" || (mentioned !== undefined && mentioned !== problem)) return false;
    if (holdsWork === "likely") return true;
    return winner === undefined && (holdsWork === "perhaps" || mentioned === problem || work.candidates.length === 0);
  }
  const { file, reason = "" } = work.others.find(mayMatter) ?? {};
  const advice = file && !file.flaw && MAY_BE_SOURCE.test(file.name) ? ADVICE.read : ADVICE.byHand;
  return file && { reason, advice, files: [file] };
}

/** Nothing can earn more than a program that passes every test, so only its own later upload puts it in doubt. */
export function doubtAbout(situation: Situation): Question | undefined {
  const { winner, problem } = situation;
  const isPerfect = passes(winner?.results[problem]);
  const checks = isPerfect
    ? [failedLastUpload]
    : [failedLastUpload, misnamedProgram, unplacedProgram, fileThatWasNotRun];
  return checks.map((check) => check(situation)).find(Boolean);
}
