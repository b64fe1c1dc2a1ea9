import { playInProcess } from "pursuit";
import { duck } from "pursuit/problems";
import { test } from "uvu";
import * as assert from "uvu/assert";

function* shootAtOrigin() {
  yield "0 0";
}

test("one shot hits a duck at the origin, and no other", () => {
  assert.is(playInProcess(duck, duck.parseCase(["0", "0"]), shootAtOrigin).verdict, "AC");
  assert.is(playInProcess(duck, duck.parseCase(["3", "4"]), shootAtOrigin).verdict, "WA");
});

test.run();
