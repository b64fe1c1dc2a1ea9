// Decides one student's marks from their programs' results. Where the results leave a mark in doubt, it is a "?".
import type { SubmittedFile } from "./archive/read_class.ts";
import type { Candidate, Work } from "./candidates.ts";
import { type Contest, problemsOf, winnerOf } from "./contest.ts";
import { doubtAbout, whyUnplaced } from "./doubts.ts";
import type { Assessment, Cell, Evidence, LeftOut } from "./types.ts";

const isDecided = ({ foundBy }: Candidate): boolean => foundBy === "the teacher's decision";

function cellOf(contest: Contest, work: Work, names: readonly string[]): Cell {
  const { problem, rivals } = contest;
  const found = rivals.length > 0 ? winnerOf(contest) : undefined;
  const winner = found && "entry" in found ? found : undefined;
  const isSettled = winner !== undefined && isDecided(winner);
  const doubt = isSettled ? undefined : doubtAbout({ ...contest, winner, work, names });
  const question = found && "advice" in found ? found : doubt;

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
