import { test } from "uvu";
import { expectOptimal } from "./_test_util.ts";

for (const cells of [14, 15, 16]) {
  test(`on ${cells} cells the worst case from every start is the exact value`, () => expectOptimal(cells));
}

test.run();
