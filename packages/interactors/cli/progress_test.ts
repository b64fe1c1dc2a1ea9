import { test } from "uvu";
import * as assert from "uvu/assert";
import { showProgress } from "./progress.ts";

/** What is written to a pipe as a run of 10 games reports each `[seconds, played]`. The clock is set by hand. */
function piped(steps) {
  const { stderr } = process;
  const [{ isTTY, write }, { now }] = [stderr, performance];
  let text = "";
  Object.assign(stderr, { isTTY: false, write: (more) => (text += more) });
  try {
    const progress = showProgress();
    for (const [seconds, played] of steps) {
      performance.now = () => 1000 * seconds;
      progress.update(played, 10);
    }
    progress.stop();
  } finally {
    Object.assign(stderr, { isTTY, write });
    performance.now = now;
  }
  return text;
}

test("a pipe gets a line every few seconds, and no line twice", () => {
  const text = piped([
    [0, 0],
    [1, 1],
    [6, 2],
    [7, 3],
    [12, 4],
    [20, 4],
  ]);
  assert.is(text, "2/10 games, 20%, 24 s left\n4/10 games, 40%, 18 s left\n");
});

test.run();
