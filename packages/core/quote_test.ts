import { test } from "uvu";
import * as assert from "uvu/assert";
import { quote } from "./quote.ts";

const quoted = (text) => quote(Buffer.from(text).toString("latin1"));

test("UTF-8 is shown as text, and cut between characters", () => {
  assert.is(quoted('Да € 😀 "\\'), '"Да € 😀 \\"\\\\"');
  assert.is(quoted("ж".repeat(40)), `"${"ж".repeat(40)}"`);
  assert.is(quoted("😀".repeat(41)), `"${"😀".repeat(40)}"...`);
});

test("what is invisible or invalid is escaped", () => {
  assert.is(
    quoted("\n\x9b\xa0\ufeff\u202e\u3164"),
    '"\\x0a\\xc2\\x9b\\xc2\\xa0\\xef\\xbb\\xbf\\xe2\\x80\\xae\\xe3\\x85\\xa4"',
  );
  assert.is(quote("\xc4\xe0 \xe0\x80\xaf \xed\xa0\x80"), '"\\xc4\\xe0 \\xe0\\x80\\xaf \\xed\\xa0\\x80"');
});

test.run();
