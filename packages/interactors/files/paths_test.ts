import { test } from "uvu";
import * as assert from "uvu/assert";
import { legalFileName } from "./paths.ts";

test("a name that Windows refuses is changed, and any other stays", () => {
  const changed = { 'a:b*c?"<>|': "a_b_c_____", "a/b\\c\n": "a_b_c_", "Jr.": "Jr_", "..": "._", "": "_" };
  const devices = { CON: "CON_", "nul.txt": "nul_.txt", "com1.in": "com1_.in" };
  for (const [name, legal] of Object.entries({ ...changed, ...devices })) assert.is(legalFileName(name), legal);
  for (const name of ["Иван Петров", "console.txt", "a.b.c", "A+B"]) assert.is(legalFileName(name), name);
});

test.run();
