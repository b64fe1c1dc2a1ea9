// The programs that compete for one problem, and which of them earns the mark.
import { type Candidate, depthOf } from "./candidates.ts";
import { passes } from "./judge_candidates.ts";
import { FULL_MARK, type Question } from "./types.ts";

export const ADVICE = {
  choose: "--assign FILE=PROBLEM chooses the file that counts",
  place: "--assign FILE=PROBLEM says what it is for, and --assign FILE=- leaves it out",
  read: "--assign FILE=PROBLEM.py reads it as a source with that ending, and --assign FILE=- leaves it out",
  byHand: "--mark STUDENT/PROBLEM=MARK gives the mark by hand, and --assign FILE=- leaves the file out",
};

/** The programs that compete for one problem. */
export interface Contest {
  readonly problem: number;
  readonly rivals: readonly Candidate[];
}

export const markOn = ({ results }: Candidate, problem: number): number | null => results[problem]?.mark ?? null;

export function ask(reason: string, advice: string, about: readonly Candidate[]): Question {
  return { reason, advice, files: about.map(({ entry }) => entry) };
}

/** A program without a name for its problem goes to those that it passes, or else to the one where it earns most. */
export function problemsOf(candidate: Candidate, problemCount: number): number[] {
  if (candidate.problem !== undefined) return [candidate.problem];
  const all = Array.from({ length: problemCount }, (_, problem) => problem);
  const passed = all.filter((problem) => passes(candidate.results[problem]));
  const overHalf = all.filter((problem) => (markOn(candidate, problem) ?? 0) > FULL_MARK / 2);
  return passed.length > 0 ? passed : overHalf.length === 1 ? overHalf : [];
}

export function isLaterVersion(
  { entry: { version: later } }: Candidate,
  { entry: { version: earlier } }: Candidate,
): boolean {
  return later !== undefined && later.original === earlier?.original && later.number > earlier.number;
}

/** The rival that earns the mark, if the rules leave no doubt. `rivals` has the surest names first. */
export function winnerOf({ problem, rivals: all }: Contest): Candidate | Question {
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
