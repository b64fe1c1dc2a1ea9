// What a batch found, in plain words.
import {
  type Change,
  type Comparison,
  causeOf,
  compare,
  MIN_GAMES_PER_OPPONENT,
  passedGames,
  type Summary,
} from "../batch/mod.ts";
import { count } from "../files/mod.ts";
import { splitHeadline } from "../judge/mod.ts";
import type { GameRecord } from "../results/mod.ts";
import { describeUnchecked } from "../sandbox/mod.ts";
import { differenceUnit, rankedDifference, showRange, termsOf, unitOf } from "./figures.ts";

const MAX_LINE_LENGTH = 160;
const MAX_NAMES_LISTED = 5;
const ELLIPSIS = "...";

/** Shortens a message to one line. The replay has the whole message. */
export function oneLine(text: string = "", maxLength: number = MAX_LINE_LENGTH): string {
  const line = text
    .trim()
    .replace(/\s*\n\s*/g, "; ")
    .replace(/\s+/g, " ");
  if (line.length <= maxLength) return line;
  // The cause is cut, so that the place of a crash stays.
  const [cause, place] = splitHeadline(line);
  return `${cause.slice(0, Math.max(0, maxLength - place.length - ELLIPSIS.length))}${ELLIPSIS}${place}`;
}

export function runTitle(summary: Summary): string {
  const seed = summary.drawn || !summary.tests ? `, seed ${summary.seed}` : "";
  return `${summary.problem}: ${count(summary.games, termsOf(summary).game)}${seed}`;
}

/** Names a game for a reader, as in "game 3 (hidden-walk 30x30)". */
export function gameTitle({ tests }: Summary, record: GameRecord | Change): string {
  const { game, caseName, opponent, size } = record;
  if (tests) return caseName === undefined ? record.case : `test ${caseName}`;
  const about = `${opponent === "all" || opponent === caseName ? "" : opponent} ${size}`.trim();
  return `${caseName ?? `game ${game}`}${about && ` (${about})`}`;
}

export function failureLine(summary: Summary, record: GameRecord, width?: number): string {
  const cause = oneLine(causeOf(record), width);
  return `${record.verdict}${record.verdict === "CE" ? "" : ` in ${gameTitle(summary, record)}`}${cause && `: ${cause}`}`;
}

/** Where some outputs were not checked, a solution is only known not to have failed. */
function passedWord({ overall }: Summary): string {
  return overall.results.some(({ verdicts }) => verdicts.NC) ? "run without a failure" : "accepted";
}

/** Describes a comparison whose `solution` ranks at least as high as the other. */
function describeComparison(summary: Summary, comparison: Comparison): string {
  const { solution, against, accepted, reading } = comparison;
  const unit = differenceUnit(summary);
  const gap = rankedDifference(summary, comparison);
  const { game } = termsOf(summary);
  const both = `${solution} and ${against}`;
  const passed = passedWord(summary);
  if (accepted !== 0 && !summary.relative) {
    return `${solution} is better than ${against}: ${accepted} more of ${count(summary.games, game)} ${passed}.`;
  }
  if (reading === "mixed") return `${both} are accepted equally often but in different ${game}s, so neither is ahead.`;
  if (!unit || !gap) return `${both} are ${passed} equally often.`;
  const games = `${count(gap.games, game)}${gap.games < summary.games ? " in which both were accepted" : ""}`;
  if (reading === "same") return `${both} have the same ${unit.name} in ${gap.games > 1 ? "all " : ""}${games}.`;
  const gain = `${gap.mean > 0 ? unit.more : unit.less} ${unit.name}`;
  if (reading === "unknown") {
    return `${solution} is ahead of ${against}, with ${gain} (${unit.signed(gap.mean)}), but one ${game} is too few to be sure.`;
  }
  const evidence = `${unit.signed(gap.mean)} a ${game}, 95% interval ${showRange(unit, gap)}, ${games}`;
  if (reading === "noise") return `The difference in ${unit.name} between ${both} is only noise (${evidence}).`;
  return `${solution} is better than ${against}: ${gain} (${evidence}).`;
}

/** Says why each solution ranks where it does. For a lone solution, counts its rejections. */
export function conclusions(summary: Summary): string[] {
  const { ranking, overall, games } = summary;
  if (ranking.length === 1) {
    const [{ solution }] = ranking;
    const rejected = games - passedGames(overall.results[0]) - (overall.results[0].verdicts.JE ?? 0);
    return rejected > 0 ? [`${solution} was rejected in ${rejected} of ${count(games, termsOf(summary).game)}.`] : [];
  }
  return ranking.flatMap(({ slot, rival }) =>
    rival !== null && passedGames(overall.results[rival]) > 0
      ? [describeComparison(summary, compare(overall, rival, slot))]
      : [],
  );
}

function listed(names: readonly string[]): string {
  if (names.length <= MAX_NAMES_LISTED) return names.join(", ");
  const shown = names.slice(0, MAX_NAMES_LISTED - 1);
  return `${shown.join(", ")} and ${names.length - shown.length} more`;
}

/** What a reader needs to know of the ranking and the means. */
export function explanations(summary: Summary): string[] {
  const { ranking, games, scoring, relative } = summary;
  const unit = unitOf(summary);
  const { game } = termsOf(summary);
  const several = ranking.length > 1;
  const tieBreak = unit ? `, then by ${scoring?.better === "higher" ? unit.more : unit.less} ${unit.name}` : "";
  const ties = ranking.some(({ rank }, place) => rank <= place) ? '; "=" marks a tie' : "";
  const partial = unit && ranking.some(({ accepted }) => accepted > 0 && accepted < games);
  const passed = passedWord(summary) === "accepted" ? `accepted ${game}s` : `${game}s without a failure`;
  const hidden = several ? '; "-" stands for any that would flatter the solution with fewer of them' : "";
  return [
    several && `Ranked by ${relative ? "relative score" : passed + tieBreak}${ties}.`,
    several && unit && `Relative: 100 for the best result of each ${game}, others in proportion, 0 unless accepted.`,
    partial && `Figures of ${unit.name} cover accepted ${game}s${hidden}.`,
  ].filter((line) => typeof line === "string");
}

/** Warnings about what the run did not check or did not cover, with advice. */
export function cautions(summary: Summary): string[] {
  const { sparse, groups, overall, games, drawn } = summary;
  const { unplayed = [], few = [] } = sparse ?? {};
  const suggestedGames = Math.max(2 * games, 2 * MIN_GAMES_PER_OPPONENT * (groups.length + unplayed.length));
  const unjudged = overall.results.filter(({ verdicts }) => verdicts.JE).map(({ solution }) => solution);
  const notChecked = overall.results.reduce((sum, { verdicts }) => sum + (verdicts.NC ?? 0), 0);
  const why = summary.whyNotChecked
    ?.replace(/^not checked: /, "")
    .trim()
    .replace(/\s*\n\s*/g, " ");
  return [
    notChecked > 0 &&
      `NC: ${count(notChecked, "output")} ${notChecked > 1 ? "were" : "was"} not checked, and may be wrong${why ? ` (${why})` : ""}.`,
    summary.uncheckedLimits &&
      `Warning: ${describeUnchecked(summary.uncheckedLimits)}. A judge may reject what passed here.`,
    unjudged.length > 0 &&
      `JE: the referee failed on output of ${listed(unjudged)}. That is no fault of a solution, but counts as not accepted; mend the referee and run again.`,
    unplayed.length > 0 && `No game was played against ${listed(unplayed)}.`,
    few.length > 0 && `Under ${MIN_GAMES_PER_OPPONENT} games, too few to judge by, were played against ${listed(few)}.`,
    sparse &&
      (drawn
        ? `Try --games ${suggestedGames}, or choose opponents with the problem's options (see --help).`
        : `For more, draw random cases: --games ${suggestedGames} in place of --cases.`),
  ].filter((line) => typeof line === "string");
}

export function pointsNote({ overall }: Summary): string[] {
  const hasPoints = overall.results.some(({ points }) => points !== null);
  return hasPoints
    ? ["Points take J from our solver on the same case, as a local reference; they decide no rank."]
    : [];
}
