// Reading what users type. Every refusal is an InputError that names the offending value.
import { distance } from "fastest-levenshtein";
import { quoted } from "./text.ts";

/** Wrong usage: shown as one line, without a stack trace. */
export class InputError extends Error {
  override name = "InputError";

  /**
   * Compares names, as a problem's bundle has its own copy of this class, and errors from a worker lose their class.
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: subclasses inherit this method.
    return this === InputError ? (value as Error)?.name === "InputError" : super[Symbol.hasInstance](value);
  }
}

/** Reads a whole number from `min` to `max`, or throws an `InputError` that calls it by `name`. */
export function parseInteger(text: string | undefined, name: string, min: number, max: number): number {
  if (text === undefined) throw new InputError(`${name} is missing`);
  const value = /^[-+]?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value + 0; // Adding 0 turns -0 into 0.
  throw new InputError(`${name} must be a whole number from ${min} to ${max}, got ${JSON.stringify(text)}`);
}

/** Splits "3,4", "3 4" or "3x4"; `form` is how the option's help writes it. */
export function splitPair(text: string, form: string): [string, string] {
  const parts = text.trim().split(/\s*[,x×]\s*|\s+/i);
  if (parts.length !== 2) throw new InputError(`expected ${form}, got ${quoted(text)}`);
  return [parts[0], parts[1]];
}

const MAX_LISTED_NAMES = 40;

/** A known name is suggested if it is within this many edits, or within this share of its length. */
const CLOSE_EDITS = 2;
const CLOSE_SHARE = 1 / 3;

/** The error for a name that is not among the known ones, with a guess at what was meant. */
export function unknownName(kind: string, name: string, known: readonly string[], otherwise?: string): InputError {
  const gap = (other: string): number =>
    other.endsWith(`-${name}`) ? 0 : distance(name.toLowerCase().replace(/^\.\//, ""), other);
  const [nearest] = [...known].sort((first, second) => gap(first) - gap(second));
  const close = nearest !== undefined && gap(nearest) <= Math.max(CLOSE_EDITS, nearest.length * CLOSE_SHARE);
  const guess = close ? ` Did you mean ${quoted(nearest)}?` : "";
  const listed = known.length > MAX_LISTED_NAMES ? [...known.slice(0, MAX_LISTED_NAMES), "..."] : known;
  const choices = [listed.join(", "), otherwise].filter(Boolean).join("; ");
  return new InputError(`unknown ${kind} ${quoted(name)}.${guess} Choose from: ${choices}`);
}

/** Returns a name that is among the known ones, or throws an `InputError` that lists them. */
export function parseChoice<Name extends string>(name: string, kind: string, known: readonly Name[]): Name {
  if (!known.includes(name as Name)) throw unknownName(kind, name, known);
  return name as Name;
}

/** Refuses words left over at the end of a case. */
export function expectNoMore(words: readonly string[]): void {
  if (words.length > 0) throw new InputError(`unexpected ${quoted(words[0])} at the end of the case`);
}

/** For a promise's `catch`: handles errors of one kind, and lets the others through. */
export function only<Kind extends Error, Value>(
  kind: abstract new (...parts: never[]) => Kind,
  handle: (error: Kind) => Value,
): (error: unknown) => Value {
  return (error) => {
    if (error instanceof kind) return handle(error);
    throw error;
  };
}
