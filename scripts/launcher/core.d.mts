// Generated from packages/core/mod.ts by `pnpm types`. Do not edit.
/** Yielded to ask for the other side's next token. */
declare const READ: null;
/**
 * One side of a conversation. It yields text to send as a line, or `READ` to be resumed
 * with a token, which is `undefined` once the other side's output has ended.
 */
type Party<Result = void> = Generator<string | typeof READ, Result, string | undefined>;
/** Starts a fresh game. */
type Solver = () => Party;
/** The other side broke the token format ("format") or a rule of the game ("rule"). */
declare class ProtocolError extends Error {
  readonly kind: "format" | "rule";
  constructor(kind: "format" | "rule", message: string);
}
/** Reads one token; `name` says what it is in the error if none comes. */
declare function readToken(name: string): Party<string>;
/** Reads an integer in [min, max]. One that a number cannot hold exactly is refused, never rounded. */
declare function readInt(name: string, min: number, max: number): Party<number>;
/** Reads an integer in [min, max], by default any signed one of 64 bits. */
declare function readBigInt(name: string, min?: bigint, max?: bigint): Party<bigint>;
/** Shows a token (one character a byte) in a message: quoted, cut short, with what is invisible or not UTF-8 escaped. */
declare function quote(token: string): string;
/**
 * Plays a party on standard input and output, and exits with 1 on a failure. A `ProtocolError` is the other side's
 * fault, and takes one line on stderr. Anything else is a bug, and comes with its stack.
 */
declare function runOnStdio(party: Party): void;
/** Splits text that arrives in arbitrary pieces on space, tab, CR and LF, as testlib does. */
interface Tokens {
  push(text: string): void;
  /** The next whole token. One that touches the end of the text so far may still grow, and is held back. */
  next(): string | undefined;
  /** Gives up the token that is held back, if any. Call it when `next` has nothing and no more text will come. */
  rest(): string | undefined;
}
declare function createTokens(): Tokens;
export { type Party, ProtocolError, READ, type Solver, type Tokens, createTokens, quote, readBigInt, readInt, readToken, runOnStdio };
