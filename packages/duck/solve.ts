import { type Party, readInt } from "@pursuit/core";
import { aim, FIRST_SPAN, narrow } from "./axis.ts";

/** Hits the duck in at most 21 shots by searching both axes at once. */
export function* solve(): Party {
  let rows = FIRST_SPAN;
  let columns = FIRST_SPAN;
  for (;;) {
    yield `${aim(rows)} ${aim(columns)}`;
    const di = yield* readInt("di", -1, 1);
    const dj = yield* readInt("dj", -1, 1);
    if (di === 0 && dj === 0) return;
    rows = narrow(rows, di);
    columns = narrow(columns, dj);
  }
}
