// A game against a person, whose slips are sent back instead of ending it.

import { toBytes } from "../files/mod.ts";
import type { Problem } from "../problem/mod.ts";
import { Match } from "./match.ts";

interface PersonsGame {
  /** The game so far; `offer` may replace it. */
  match: Match;
  /** Plays a typed line if it is exactly one legal move. Otherwise changes nothing and returns what is wrong. */
  offer(line: string): string | undefined;
}

function slipIn(match: Match, words: string[]): string | undefined {
  const movesBefore = match.sheet.moves;
  for (const [index, word] of words.entries()) {
    match.feed(toBytes(`${word} `));
    const moved = match.sheet.moves > movesBefore || match.won;
    // A violation that comes with a counted move is a lost game, not a slip.
    if (moved) return index === words.length - 1 ? undefined : "that is more than one move";
    if (match.violation) return match.violation.message;
  }
  return "that is not a whole move";
}

export function startHumanGame(problem: Problem, gameCase: unknown): PersonsGame {
  let accepted = "";
  const game: PersonsGame = {
    match: new Match(problem, gameCase),
    offer(line) {
      const slip = slipIn(game.match, line.split(/\s+/).filter(Boolean));
      if (slip === undefined) {
        accepted += `${line.split(/\s+/).join(" ")}\n`;
        game.match.feed("\n");
      } else {
        // A referee cannot step back, but a case always replays alike.
        game.match = new Match(problem, gameCase);
        game.match.feed(toBytes(accepted));
        game.match.takeReplies();
      }
      return slip;
    },
  };
  return game;
}
