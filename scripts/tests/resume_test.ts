// Resuming the batch command after a signal, or on a better machine.
import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { commandOf, LAUNCHER, pursuit, read, scratch, start, testWith, until } from "./_test_util.ts";

const untimed = (text) => text.replace(/"(timeMs|meanTimeMs|memoryKb)": ?[\d.e-]+/g, "");
const records = (folder, name) => read(folder, name).trim().split("\n").map(JSON.parse);

for (const signal of ["SIGINT", "SIGKILL"]) {
  testWith(
    signal === "SIGINT" ? ["signals"] : [],
    `${signal} loses no finished game, and the run resumes to the same result`,
    async () => {
      // The 7th start blocks until the test lets it go, so exactly six games have finished.
      const solution = commandOf(
        'fs.appendFileSync("starts", "\\n"); if (text("starts").length === 7) sleep(999000); print(0, 0)',
      );
      const words = [
        ..."batch duck --games 20 --jobs 1 --idle-limit 999000 --save none --out out.jsonl --csv out.csv".split(" "),
      ];
      const [cwd, whole] = [scratch({ starts: "" }), scratch({ starts: "\n".repeat(7) })];
      const { child, done } = start([process.execPath, LAUNCHER, ...words, "--", ...solution], { cwd });
      await until(() => read(cwd, "starts").length === 7);
      assert.is(records(cwd, "out.jsonl").length, 6);
      child.kill(signal);
      const { status, stderr } = await done;
      if (signal === "SIGINT") assert.equal([status, stderr.includes("--resume goes on")], [130, true]);

      appendFileSync(join(cwd, "out.jsonl"), '{"version":2,"run":"12');
      await pursuit(cwd, [...words, "--resume", "--", ...solution]);
      await pursuit(whole, [...words, "--", ...solution]);
      assert.is(read(cwd, "starts").length, 21);
      assert.is(untimed(read(cwd, "out.jsonl")), untimed(read(whole, "out.jsonl")));
      assert.equal(readdirSync(cwd).sort(), [".written-by-pursuit.jsonl", "out.csv", "out.jsonl", "starts"]);
    },
  );
}

testWith(
  ["cc", "helper"],
  "a run whose limits went unchecked says so, and is run again once they can be checked",
  async () => {
    const cwd = scratch({ "t/1.in": "", "t/1.ans": "" });
    const batch = async (env) =>
      JSON.parse((await pursuit(cwd, "batch t true --out out.jsonl --resume --json", { env })).stdout);
    assert.equal((await batch({ CC: "false" })).uncheckedLimits, ["time", "memory"]);
    assert.equal(records(cwd, "out.jsonl")[0].uncheckedLimits, ["time", "memory"]);
    assert.is((await batch({})).uncheckedLimits, undefined);
    assert.ok(records(cwd, "out.jsonl")[0].memoryKb > 0);
  },
);

test.run();
