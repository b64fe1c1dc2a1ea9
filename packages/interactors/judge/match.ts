// A game in progress against a referee that is a generator. The program's bytes go in, and the referee's replies
// come out. Processes, in-process solvers and people all play through a Match, so they are judged by the same rules.
import { createTokens, type Party, type ProtocolError, quote, READ } from "@pursuit/core";
import { InputError, toBytes } from "../files/mod.ts";
import type { Limits, Problem, Sheet } from "../problem/mod.ts";
import type { Game, Rejection, Watcher } from "./game.ts";
import { Transcript } from "./transcript.ts";

/** A referee that counts this many more moves than it has read tokens is probably putting a score in `moves`. */
const MAX_MOVES_BEYOND_TOKENS = 100_000;

const BYTE_ORDER_MARK = "\xef\xbb\xbf";

export const EXITED_EARLY = "the program exited early";

export function outputBytes({ outputMb = 1 }: Limits): number {
  return Math.floor(outputMb * 2 ** 20);
}

export function overOutputLimit({ outputMb = 1 }: Limits): Rejection {
  return { verdict: "OLE", message: `wrote more than the output limit of ${outputMb} MB (see --output-limit)` };
}

export class Match<Case = unknown, Scene = unknown> {
  readonly sheet: Sheet<Scene> = { moves: 0 };
  /** The referee has accepted the game. The program may write only white space from now on. */
  won = false;
  /** The first mistake in the program's output. Nothing after it counts. */
  violation: Rejection | undefined;
  /** How many tokens the referee has read since it last replied. */
  unanswered = 0;

  private readonly referee: Party;
  private readonly tokens = createTokens();
  private readonly transcript: Transcript;
  /** Both sides of the whole game. They are kept only for a problem with a `witness`, which replays them. */
  private readonly allTokens: string[] = [];
  private allReplies = "";
  private unsentReplies = "";
  private bytesReceived = 0;
  private tokenCount = 0;
  private refereeError: unknown;

  constructor(
    private readonly problem: Problem<Case, Scene>,
    private readonly gameCase: Case,
    private readonly watcher?: Watcher,
  ) {
    this.transcript = new Transcript(watcher?.line);
    this.referee = problem.referee(gameCase, this.sheet);
    this.resume(undefined);
    if (this.violation?.verdict === "JE") throw this.refereeError;
  }

  get unfinishedLine(): string {
    return this.transcript.unfinishedLine;
  }

  /** The program has written everything that the referee needs. */
  get complete(): boolean {
    return this.won || this.sheet.complete === true;
  }

  /** The judge will send nothing more, so the program's input can be closed. */
  get saidAll(): boolean {
    return this.won || this.problem.kind !== "interactive";
  }

  /** The judge's text that the program has not been sent yet. */
  takeReplies(): string {
    const replies = this.unsentReplies;
    this.unsentReplies = "";
    return replies;
  }

  /** Takes the program's next bytes, as one character each. How they are split between calls makes no difference. */
  feed(more: string): void {
    const limit = outputBytes(this.problem.limits);
    const bytes = more.slice(0, Math.max(0, limit - this.bytesReceived));
    this.bytesReceived += more.length;
    this.watcher?.output?.(more);
    for (let from = 0; from < bytes.length && !this.violation; ) {
      const newline = bytes.indexOf("\n", from);
      const to = newline < 0 ? bytes.length : newline + 1;
      this.feedLine(bytes.slice(from, to));
      from = to;
    }
    if (this.bytesReceived > limit) this.violation ??= overOutputLimit(this.problem.limits);
  }

  /** Takes a whole output. An answer may begin with a byte order mark, and a dialogue may not. */
  feedAnswer(bytes: string): void {
    const hasMark = this.problem.kind !== "interactive" && bytes.startsWith(BYTE_ORDER_MARK);
    const skipped = hasMark ? BYTE_ORDER_MARK.length : 0;
    this.bytesReceived += skipped;
    this.feed(bytes.slice(skipped));
  }

  /**
   * Ends the game, and returns its result. `failure` says how the program died, if it did not end cleanly.
   * If the referee itself failed, its error is thrown.
   */
  conclude(failure?: Rejection): Game<Case, Scene> {
    // A program that died may have been cut off inside a token, so its last token is not judged.
    const lastToken = !failure || this.complete ? this.tokens.rest() : undefined;
    if (lastToken !== undefined && !this.violation) this.readToken(lastToken);

    // A referee that still waits for a token is told that the output has ended.
    const isRefereeWaiting = (!failure || this.complete) && !this.won && !this.violation;
    const exitedEarly = isRefereeWaiting && !this.complete && this.problem.kind === "interactive";
    if (isRefereeWaiting) this.resume(undefined);
    if (this.violation?.verdict === "JE") throw this.refereeError;
    if (!failure && !this.won && !this.violation) throw this.fault("kept reading after the output ended");

    const { verdict, message } = this.violation ?? failure ?? { verdict: "AC", message: "accepted" };
    const circumstance = this.circumstanceOfViolation(exitedEarly);
    const { moves, scene } = this.sheet;
    return {
      verdict,
      message: circumstance ? `${circumstance}: ${message}` : message,
      moves,
      score: verdict === "AC" ? this.checkedScore() : undefined,
      ...this.transcript.conclude(),
      scene,
      witness: this.confirmedWitness(),
      timeMs: null,
      memoryKb: null,
      stderr: "",
    };
  }

  /** What the referee cannot know about the mistake that it reports: that the program exited, or printed nothing. */
  private circumstanceOfViolation(exitedEarly: boolean): string | undefined {
    if (this.violation?.verdict === "WA" && this.transcript.programLines === 0) {
      return exitedEarly ? "the program printed nothing and exited" : "the program printed nothing";
    }
    return this.violation && exitedEarly ? EXITED_EARLY : undefined;
  }

  /** A referee must set a score if its problem has `scoring`, and must not set one otherwise. */
  private checkedScore(): number | undefined {
    const { score } = this.sheet;
    if (this.problem.scoring ? Number.isFinite(score) : score === undefined) return score;
    throw this.fault(
      this.problem.scoring ? `accepted with sheet.score = ${score}` : 'set sheet.score without "scoring"',
    );
  }

  private fault(what: string): InputError {
    return new InputError(`the referee of ${this.problem.name} ${what}`);
  }

  private feedLine(piece: string): void {
    this.transcript.append(">", piece);
    this.tokens.push(piece);
    for (let token = this.tokens.next(); token !== undefined && !this.violation; token = this.tokens.next()) {
      this.readToken(token);
    }
  }

  /** Passes one of the program's tokens to the referee. */
  private readToken(token: string): void {
    const { moves } = this.sheet;
    if (this.won) {
      this.violation = { verdict: "PE", message: `wrote ${quote(token)} after the end of the game` };
    } else {
      if (this.problem.witness) this.allTokens.push(token);
      this.tokenCount++;
      this.unanswered++;
      this.resume(token);
    }
    // If the referee counted the move and then rejected, the move was legal and lost the game. No line is at fault.
    if (this.violation && this.sheet.moves === moves) this.transcript.markErrorLine();
  }

  /** Queues one of the referee's lines for the program. */
  private reply(text: string): void {
    if (this.problem.kind === "input-output" && this.tokenCount > 0) {
      throw this.fault("spoke after the input was closed");
    }
    this.unanswered = 0;
    const line = `${text}\n`;
    if (this.problem.witness) this.allReplies += line;
    this.unsentReplies += line;
    this.transcript.append("<", toBytes(line));
  }

  /** Runs the referee until it needs another token. A bug in the referee is a violation too, which stops the program. */
  private resume(token: string | undefined): void {
    try {
      let step = this.referee.next(token);
      while (!step.done && step.value !== READ) {
        this.reply(`${step.value}`);
        step = this.referee.next();
      }
      this.won = step.done === true;
      this.countMoves();
    } catch (error) {
      // A problem's folder is bundled with its own copy of ProtocolError, so `instanceof` would not recognise the error.
      const { kind, message } = (error ?? {}) as ProtocolError;
      this.violation = { verdict: kind === "format" ? "PE" : kind === "rule" ? "WA" : "JE", message };
      this.refereeError = error;
      if (this.violation.verdict !== "JE") this.countMoves();
    }
  }

  private countMoves(): void {
    const { moves } = this.sheet;
    if (!Number.isInteger(moves) || moves < 0 || moves > this.tokenCount + MAX_MOVES_BEYOND_TOKENS) {
      throw this.fault(`set sheet.moves to ${moves}, which is no count of moves; a score goes in sheet.score`);
    }
    this.transcript.reachMove(moves);
  }

  /** Checks that an adaptive opponent did not cheat: the fixed case that it names must give the very same replies. */
  private confirmedWitness(): Case | undefined {
    const { scene } = this.sheet;
    const witness = scene === undefined ? undefined : this.problem.witness?.(this.gameCase, scene);
    if (witness === undefined) return undefined;
    const replayed = new Match(this.problem, witness);
    for (const token of this.allTokens) if (!replayed.violation) replayed.readToken(token);
    if (replayed.allReplies === this.allReplies && replayed.won === this.won) return witness;
    throw new Error(`the opponent cheated: its replies do not fit the case ${this.problem.formatCase(witness)}`);
  }
}
