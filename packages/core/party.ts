import { quote } from "./quote.ts";

/** Yielded to ask for the other side's next token. */
export const READ = null;

/**
 * One side of a conversation. It yields text to send as a line, or `READ` to be resumed
 * with a token, which is `undefined` once the other side's output has ended.
 */
export type Party<Result = void> = Generator<string | typeof READ, Result, string | undefined>;

/** Starts a fresh game. */
export type Solver = () => Party;

/** The other side broke the token format ("format") or a rule of the game ("rule"). */
export class ProtocolError extends Error {
  declare readonly kind: "format" | "rule";

  constructor(kind: "format" | "rule", message: string) {
    super(message);
    this.kind = kind;
  }
}

function missing(name: string): never {
  throw new ProtocolError("rule", `the dialogue ended where ${name} was expected`);
}

/** Reads one token; `name` says what it is in the error if none comes. */
export function* readToken(name: string): Party<string> {
  return (yield READ) || missing(name);
}

/** Reads an integer in [min, max] by testlib's rules: no "+1", "-0", "01", "1.0" or overflow. */
export function* readInt(name: string, min: number, max: number): Party<number> {
  const token = (yield READ) || missing(name);
  if (!/^(0|-?[1-9]\d*)$/.test(token)) {
    throw new ProtocolError("format", `${name} must be an integer, got ${quote(token)}`);
  }
  const value = Number(token);
  if (value >= min && value <= max) return value;
  const overflows = (min | 0) === min && (max | 0) === max ? (value | 0) !== value : !Number.isSafeInteger(value);
  throw new ProtocolError(overflows ? "format" : "rule", `${name} must be from ${min} to ${max}, got ${quote(token)}`);
}
