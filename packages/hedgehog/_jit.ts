// Most of a game's CPU time goes to start-up and to the JIT.

/** Builds a table on first use. */
export function once<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    if (value === undefined) value = build();
    return value;
  };
}

/** Hides a function from the JIT's inliner, which would compile it again in each caller. */
export function apart<Hot extends object>(hot: Hot): Hot {
  return new Proxy(hot, {});
}
