import { spawnSync } from "node:child_process";
import { EOL } from "node:os";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch, testWith } from "../../_test_util.ts";
import { buildProgram } from "../../toolchain/mod.ts";
import { includesOf, sourceOf } from "./read_programs.ts";

testWith(["python3"], "a driver in a subfolder of include/ starts a solution that is a file or a folder", async () => {
  const home = {
    folder: scratch({
      "include/python3/harness/main.py": "print('driver')",
      "file.py": "print('file')",
      "folder/one.py": "print('one')",
      "folder/two.py": "print('two')",
    }),
  };
  for (const name of ["file.py", "folder"]) {
    const [path, settings] = await sourceOf(home, join(home.folder, name), {});
    const { command, env } = await buildProgram(path, { ...settings, alongside: await includesOf(home, "python3") });
    assert.is(
      spawnSync(command[0], command.slice(1), { encoding: "utf8", env: { ...process.env, ...env } }).stdout,
      `driver${EOL}`,
      name,
    );
  }
});

test.run();
