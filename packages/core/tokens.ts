/** Longer tokens are cut here, so that an endless one cannot fill the memory. */
const MAX_TOKEN = 65536;

/** Splits text that arrives in arbitrary pieces on space, tab, CR and LF, as testlib does. */
export interface Tokens {
  push(text: string): void;
  /** The next whole token. One that touches the end of the text so far may still grow, and is held back. */
  next(): string | undefined;
  /** Gives up the token that is held back, if any. Call it when `next` has nothing and no more text will come. */
  rest(): string | undefined;
}

export function createTokens(): Tokens {
  let text = "";
  let position = 0;
  let held = "";

  function rest(): string | undefined {
    const token = held;
    held = "";
    return token === "" ? undefined : token;
  }

  function next(): string | undefined {
    while (position < text.length) {
      const code = text.charCodeAt(position++);
      if (code === 32 || code === 10 || code === 13 || code === 9) {
        if (held !== "") return rest();
      } else {
        held += text[position - 1];
        if (held.length === MAX_TOKEN) return rest();
      }
    }
    return undefined;
  }

  function push(more: string): void {
    text = text.slice(position) + more;
    position = 0;
  }

  return { push, next, rest };
}
