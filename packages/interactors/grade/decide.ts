// Decides one student's marks from their programs' results. Where the results leave a mark in doubt, it is a "?".

import { problemMentioned } from "./archive/names.ts";
import type { OtherFile } from "./archive/programs.ts";
import type { SubmittedFile } from "./archive/read_class.ts";
import { type Candidate, depthOf, type Work } from "./candidates.ts";
import { passes } from "./judge_candidates.ts";
import { type Assessment, type Cell, type Evidence, FULL_MARK, type LeftOut, type Question } from "./types.ts";

const ADVICE = {
  choose: "--assign FILE=PROBLEM chooses the file that counts",
  place: "--assign FILE=PROBLEM says what it is for, and --assign FILE=- leaves it out",
  read: "--assign FILE=PROBLEM.py reads it as a source with that ending, and --assign FILE=- leaves it out",
  byHand: "--mark STUDENT/PROBLEM=MARK gives the mark by hand, and --assign FILE=- leaves the file out",
};

/** The programs that compete for one problem. */
interface Contest {
  readonly problem: number;
  readonly rivals: readonly Candidate[];
}

const markOn = ({ results }: Candidate, problem: number): number | null => results[problem]?.mark ?? null;
const isDecided = ({ foundBy }: Candidate): boolean => foundBy === "the teacher's decision";

function ask(reason: string, advice: string, about: readonly Candidate[]): Question {
  return { reason, advice, files: about.map(({ entry }) => entry) };
}

/** A program without a name for its problem goes to those that it passes, or else to the one where it earns most. */
function problemsOf(candidate: Candidate, problemCount: number): number[] {
  if (candidate.problem !== undefined) return [candidate.problem];
  const all = Array.from({ length: problemCount }, (_, problem) => problem);
  const passed = all.filter((problem) => passes(candidate.results[problem]));
  const overHalf = all.filter((problem) => (markOn(candidate, problem) ?? 0) > FULL_MARK / 2);
  return passed.length > 0 ? passed : overHalf.length === 1 ? overHalf : [];
}

function isLaterVersion({ entry: { version: later } }: Candidate, { entry: { version: earlier } }: Candidate): boolean {
  return later !== undefined && later.original === earlier?.original && later.number > earlier.number;
}

/** The rival that earns the mark, if the rules leave no doubt. `rivals` has the surest names first. */
function winnerOf({ problem, rivals: all }: Contest): Candidate | Question {
  const rivals = all.filter((one) => !all.some((other) => isLaterVersion(other, one)));
  const marks = rivals.map((one) => markOn(one, problem));
  const best = Math.max(...marks.map((mark) => mark ?? 0));
  const exact = rivals.filter(({ foundBy }) => foundBy === "its exact name");
  const nearest = exact.filter((one) => depthOf(one) === depthOf(exact[0]) && markOn(one, problem) !== null);
  const doesExactDoBest = nearest.length > 0 && nearest.every((one) => markOn(one, problem) === best);

  const unjudged = rivals.find((one) => markOn(one, problem) === null);
  if (unjudged && !(doesExactDoBest && best === FULL_MARK))
    return ask(`${unjudged.results[problem]?.obstacle}`, ADVICE.byHand, [unjudged]);
  if (!doesExactDoBest && marks.some((mark) => mark !== best))
    return ask(`${rivals.length} programs compete, and earn different marks`, ADVICE.choose, rivals);
  const winner = nearest[0] ?? rivals[0];
  const better = all.find((one) => one.entry.version?.mayBeOwn && (markOn(one, problem) ?? 0) > best);
  if (better) return ask("what seems an earlier upload earns more than the last", ADVICE.choose, [better, winner]);
  return winner;
}

function whyUnplaced({ probes, results }: Candidate): string {
  const tried = probes.filter((one) => one !== undefined);
  if (tried.some(({ failure }) => failure?.verdict === "CE"))
    return "it is named after no problem, and does not compile";
  if (tried.every(({ mark }) => mark === null)) return `${tried[0]?.obstacle}`;
  const hasSome = results.some((one) => (one?.accepted ?? 0) > 0);
  return `it is named after no problem, and ${hasSome ? "its tests do not tell which it is for" : "fails the first tests of each"}`;
}

/** Whether a file that was not run could change this mark. `mark` is undefined where there is none. */
function mayMatter(
  { file, holdsWork }: OtherFile,
  names: readonly string[],
  problem: number,
  mark: number | undefined,
  work: Work,
): boolean {
  const mentioned = problemMentioned(names, file.name);
  if (mentioned !== undefined && mentioned !== problem) return false;
  if (holdsWork === "likely") return true;
  if (holdsWork === "perhaps") return mark === undefined;
  return holdsWork === "unlikely" && mark === undefined && (mentioned === problem || work.candidates.length === 0);
}

/** What else of the student's could earn more than the winner did, or was meant for this problem. */
function doubtAbout(
  { problem, rivals }: Contest,
  winner: Candidate | undefined,
  work: Work,
  names: readonly string[],
): Question | undefined {
  const mark = winner && (markOn(winner, problem) as number);
  const unplaced = work.candidates.filter((one) => !one.isOptional && problemsOf(one, names.length).length === 0);
  const successor = winner && unplaced.find((one) => isLaterVersion(one, winner));
  if (successor && winner)
    return ask("the last upload of its file does not solve it", ADVICE.choose, [successor, winner]);
  if (winner && passes(winner.results[problem])) return undefined;

  for (const candidate of work.candidates) {
    const { problem: own, results } = candidate;
    const solved = results.findIndex(passes);
    if (own === undefined || solved < 0 || passes(results[own])) continue;
    const concernsThis = own === problem ? rivals.includes(candidate) : passes(results[problem]);
    if (concernsThis)
      return ask(
        `it is named after ${names[own]}, and solves ${names[own === problem ? solved : problem]}`,
        ADVICE.place,
        [candidate],
      );
  }
  const isSurelyMeant = winner?.foundBy === "its exact name";
  const stray = unplaced.find(
    (one) =>
      !isSurelyMeant ||
      (markOn(one, problem) === null && one.probes[problem]?.mark === null) ||
      (markOn(one, problem) ?? 0) > (mark ?? 0),
  );
  if (stray) return ask(whyUnplaced(stray), ADVICE.place, [stray]);
  const other = work.others.find((one) => mayMatter(one, names, problem, mark, work));
  const isReadable = other && !other.file.flaw && /\.(txt|html?)$|^[^.]*$/i.test(other.file.name);
  return other && { reason: other.reason, advice: isReadable ? ADVICE.read : ADVICE.byHand, files: [other.file] };
}

function cellOf(contest: Contest, work: Work, names: readonly string[]): Cell {
  const { problem, rivals } = contest;
  const found = rivals.length > 0 ? winnerOf(contest) : undefined;
  const winner = found && "entry" in found ? found : undefined;
  const isSettled = winner !== undefined && isDecided(winner);
  const question =
    found && "advice" in found ? found : isSettled ? undefined : doubtAbout(contest, winner, work, names);

  function evidenceOf(file: SubmittedFile): Evidence {
    const { files = [file], results = [], probes = [] } = work.candidates.find(({ entry }) => entry === file) ?? {};
    return { files, assessment: results[problem] ?? probes[problem] ?? probes.find(Boolean) };
  }
  const involved = [...new Set([...(question?.files ?? []), ...rivals.map(({ entry }) => entry)])];
  if (question) return { mark: "?", question, others: involved.map(evidenceOf) };
  if (!winner) return { mark: "", others: [] };
  const assessment = winner.results[problem] as Assessment;
  return {
    mark: assessment.mark as number,
    counted: { files: winner.files, assessment },
    basis: `found by ${winner.foundBy ?? "its tests"}`,
    others: involved.filter((file) => file !== winner.entry).map(evidenceOf),
  };
}

/** Every file that is in no counted program, once, with the reason. */
function leftOutOf(work: Work, cells: readonly Cell[], names: readonly string[]): LeftOut[] {
  function reasonFor(candidate: Candidate): string {
    const [problem] = problemsOf(candidate, names.length);
    if (problem === undefined)
      return candidate.isOptional ? "it solves no problem, and no graded program uses it" : whyUnplaced(candidate);
    const counted = cells[problem].counted?.files[0];
    return counted
      ? `${counted.ownName} counts for ${names[problem]} in its place`
      : `it waits for the teacher's decision on ${names[problem]}`;
  }
  const reasons = new Map<SubmittedFile, string>(work.others.map(({ file, reason }) => [file, reason]));
  for (const candidate of work.candidates.toReversed())
    for (const file of candidate.files) reasons.set(file, reasonFor(candidate));
  for (const file of cells.flatMap(({ counted }) => counted?.files ?? [])) reasons.delete(file);
  return [...reasons].map(([file, reason]) => ({ file, reason }));
}

/** `names` are the problems'. A program that the teacher has chosen has no rivals but others so chosen. */
export function decide(work: Work, names: readonly string[]): { cells: Cell[]; leftOut: LeftOut[] } {
  const cells = names.map((_, problem) => {
    const rivals = work.candidates.filter((one) => problemsOf(one, names.length).includes(problem));
    return cellOf({ problem, rivals: rivals.some(isDecided) ? rivals.filter(isDecided) : rivals }, work, names);
  });
  return { cells, leftOut: leftOutOf(work, cells, names) };
}
