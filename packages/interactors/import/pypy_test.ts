import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch, withEnvironment } from "../_test_util.ts";
import { readKattis } from "./kattis/read.ts";
import { pypyWarnings } from "./pypy.ts";

test("the lack of PyPy is said if a solution is meant for it, unless the user chose a Python", async () => {
  const warnings = (name, PURSUIT_PYTHON = "") => {
    const { labelled } = readKattis(scratch({ [`submissions/accepted/${name}`]: "" }));
    return withEnvironment({ PATH: scratch(), PURSUIT_PYTHON }, () => pypyWarnings(labelled));
  };
  assert.match((await warnings("a.py"))[0], "pypy3 is not installed");
  assert.equal([await warnings("a.cpp"), await warnings("a.py", "python3")], [[], []]);
});

test.run();
