import { test } from "uvu";
import * as assert from "uvu/assert";
import { aim, FIRST_SPAN, narrow } from "./axis.ts";

test("every one of the 2,000,001 starts is hit within 21 shots, and stays hit", () => {
  let worst = 0;
  for (let start = -1_000_000; start <= 1_000_000; start++) {
    let [span, duck, shots] = [FIRST_SPAN, start, 1];
    for (; aim(span) !== duck && shots <= 21; shots++) {
      const flight = Math.sign(duck - aim(span));
      span = narrow(span, flight);
      duck += flight;
    }
    // The other axis may need more shots, and this one must not miss meanwhile.
    if (aim(narrow(span, 0)) !== duck) assert.unreachable(`start ${start}`);
    worst = Math.max(worst, shots);
  }
  assert.is(worst, 21);
});

test("replies that fit no duck are an error", () => {
  assert.throws(() => narrow({ low: 4, high: 4 }, 1), /fit no duck/);
  assert.throws(() => narrow({ low: 4, high: 5 }, -1), /fit no duck/);
});

test.run();
