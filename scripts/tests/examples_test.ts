// The manual's examples. In a "console" block, each line that starts with "$ " is run, and the lines after it are its
// output. A page's commands run in order, in a copy of docs/examples/PAGE.
import { chmodSync, cpSync, existsSync, readdirSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { LAUNCHER, read, run, scratch, testWith } from "./_test_util.ts";

const bin = scratch({ pursuit: `#!/bin/sh\nexec "${process.execPath}" "${LAUNCHER}" "$@"\n` }, "bin-");
chmodSync(join(bin, "pursuit"), 0o755);

function examplesIn(page) {
  const blocks = [...read(ROOT, page).matchAll(/^```console\n(.*?)^```/gms)].map(([, text]) => text);
  return blocks.flatMap((text) =>
    [...text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, command, shown]) => ({ command, shown })),
  );
}

/** Without what differs from run to run: times, memory, progress, what the cache held, and the padding that follows them. */
function steady(text) {
  return text
    .replace(/^\d+\/\d+ \w+, \d+%.*\n/gm, "")
    .replace(/\d+\.\d+ (ms|s|MB)\b|(?<=used )\d+ ms/g, "MEASURED")
    .replace(/(?<=^ *=?\d+ .* \d+\/\d+ .* )\d+\.\d\d$/gm, "MEASURED")
    .replace(/\d+ programs? judged now/, "SOME judged now")
    .replaceAll(`node ${LAUNCHER}`, "pursuit")
    .split("\n")
    .map((line) => line.trim().replace(/\s+/g, " "))
    .filter(Boolean);
}

/** A line of "..." stands for any lines. */
function shows(shown, actual) {
  const escaped = (line) => line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = steady(shown).map((line) => (line === "..." ? "(?:.*\\n)*?" : `${escaped(line)}\\n`));
  return new RegExp(`^${pattern.join("")}$`).test(`${steady(actual).join("\n")}\n`.trimStart());
}

test("an example that shows another output is caught", () => {
  assert.ok(shows("a  1.5 ms\n...\nd\n", "a 12.0 ms\nb\nc\nd\n"));
  for (const actual of ["a 1.5 ms\n", "a 1.5 ms\nd\ne\n", "x\na 1.5 ms\nd\n"])
    assert.not.ok(shows("a 1.5 ms\n...\nd\n", actual));
});

for (const page of ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)]) {
  const examples = page.endsWith(".md") ? examplesIn(page) : [];
  if (examples.length === 0) continue;
  const cwd = scratch({}, "example-");
  const files = join(ROOT, "docs/examples", basename(page, ".md"));
  if (existsSync(files)) cpSync(files, cwd, { recursive: true });
  for (const { command, shown } of examples) {
    // The manual shows a POSIX shell, and the output of a system that confines programs.
    testWith(["shell", "confinement", "python3", "g++"], `${page}: ${command}`, async () => {
      const env = { PATH: bin + delimiter + process.env.PATH };
      const { stdout } = await run(["sh", "-c", `exec 2>&1; ${command}`], { cwd, env });
      assert.ok(shows(shown, stdout), `it printed:\n${stdout}`);
    });
  }
}

test.run();
