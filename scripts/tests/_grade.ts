import * as assert from "uvu/assert";
import { pursuit, read, TRUSTED_FLAGS } from "./_test_util.ts";

/** `marks` are the lines of the CSV, and `waiting` is what was said of the files to settle. */
export async function grade(cwd, words, ...more) {
  const result = await pursuit(cwd, ["grade", ...words.split(" "), "--csv", "marks.csv", ...TRUSTED_FLAGS, ...more]);
  assert.is(result.status, 0, result.all);
  const [others, ...waiting] = result.stdout.split("TO SETTLE");
  return { ...result, others, waiting: waiting.join(), marks: read(cwd, "marks.csv").trimEnd().split("\n") };
}
