// Most of a game's CPU time goes to start-up and to the JIT compiler. These two helpers keep both short.
// For the same reason, a field or an array that will hold fractions starts as NaN: were it to start as a whole number,
// the JIT would compile its readers a second time.

/** Builds a table on first use, so that a game which never needs the table does not pay for it. */
export function once<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    if (value === undefined) value = build();
    return value;
  };
}

/** Hides a function from the JIT's inliner, which would otherwise compile it again inside each caller. */
export function noInline<Hot extends object>(hot: Hot): Hot {
  return new Proxy(hot, {});
}
