// A game that a person plays at the terminal. An illegal line is asked for again, and does not end the game.
import { toBytes } from "../files/mod.ts";
import type { Problem } from "../problem/mod.ts";
import { Match } from "./match.ts";

interface HumanGame {
  /** The game so far. `offer` replaces it after an illegal line. */
  match: Match;
  /** Plays a typed line if it is exactly one legal move. Otherwise changes nothing and returns what is wrong. */
  offer(line: string): string | undefined;
}

/** Feeds the words to the match, and returns why they are not exactly one legal move, if they are not. */
function mistakeIn(match: Match, words: string[]): string | undefined {
  const movesBefore = match.sheet.moves;
  for (const [index, word] of words.entries()) {
    match.feed(toBytes(`${word} `));
    const moved = match.sheet.moves > movesBefore || match.won;
    // A move that was counted is legal, even if it loses the game.
    if (moved) return index === words.length - 1 ? undefined : "that is more than one move";
    if (match.violation) return match.violation.message;
  }
  return "that is not a whole move";
}

export function startHumanGame(problem: Problem, gameCase: unknown): HumanGame {
  let acceptedLines = "";
  const game: HumanGame = {
    match: new Match(problem, gameCase),
    offer(line) {
      const mistake = mistakeIn(game.match, line.split(/\s+/).filter(Boolean));
      if (mistake === undefined) {
        acceptedLines += `${line.split(/\s+/).join(" ")}\n`;
        game.match.feed("\n");
      } else {
        // A generator cannot step back, so the game is replayed from its start without this line.
        game.match = new Match(problem, gameCase);
        game.match.feed(toBytes(acceptedLines));
        game.match.takeReplies();
      }
      return mistake;
    },
  };
  return game;
}
