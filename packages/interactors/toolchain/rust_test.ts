import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch, testWith } from "../_test_util.ts";
import { CompileError, MissingTool } from "./errors.ts";
import { buildProgram } from "./program.ts";

const PACKAGE = '[package]\r\nname = "my-task" # A comment.\r\nversion = "0.1.0"\r\nedition = "2021"\r\n';
const SAYS = (value) => `fn main() { print!("{}", ${value}); }`;
const printedBy = async (...place) =>
  spawnSync((await buildProgram(join(...place))).command[0], { encoding: "utf8" }).stdout;
const failureOf = (...place) => buildProgram(join(...place)).then(assert.unreachable, (error) => error);

testWith(["rustc"], "a Cargo project builds with its modules and its library, whatever else lies there", async () => {
  const built = Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`target/debug/${index}.rs`, ""]));
  const folder = scratch({
    ...built,
    "Cargo.toml": `${PACKAGE}[dependencies]\nunused = "1"\n`,
    "naive.cpp": "int main() {}",
    "src/main.rs": `mod one;\n${SAYS("one::two::N + my_task::N")}`,
    "src/one.rs": "pub mod two;",
    "src/one/two.rs": "pub const N: i32 = 1;",
    "src/lib.rs": "mod inner; pub use inner::N;",
    "src/inner.rs": "pub const N: i32 = 10;",
  });
  assert.is(await printedBy(folder), "11");
  writeFileSync(join(folder, "src/inner.rs"), "pub const N: i32 = 20;");
  assert.equal([await printedBy(folder), await printedBy(folder, "src/main.rs")], ["21", "21"]);
});

testWith(["rustc"], "the edition is the project's, or its workspace's", async () => {
  // Before 2021, an array's `into_iter` gave references.
  const main = SAYS("std::mem::size_of_val(&[1u8].into_iter().next().unwrap()) == 1");
  const folder = scratch({
    "Cargo.toml": '[workspace]\n[workspace.package]\nedition = "2018"\n',
    "a/Cargo.toml": PACKAGE,
    "b/Cargo.toml": PACKAGE.replace('edition = "2021"', "edition.workspace = true"),
    "a/src/main.rs": main,
    "b/src/main.rs": main,
  });
  assert.equal([await printedBy(folder, "a"), await printedBy(folder, "b")], ["true", "false"]);
});

testWith(["rustc"], "of several programs, the default one is built, or else one must be named", async () => {
  const files = { "src/bin/a.rs": SAYS(1), "other/b.rs": SAYS(2) };
  const listed = '[[bin]]\nname = "b"\npath = "other/b.rs"\n';
  const folder = scratch({ ...files, "Cargo.toml": PACKAGE + listed });
  assert.match(await errorOf(() => printedBy(folder)), /has 2 programs: name one, such as .*src\/bin\/a\.rs/);
  assert.is(await printedBy(scratch({ ...files, "Cargo.toml": `${PACKAGE}default-run = "b"\n${listed}` })), "2");
  assert.match(await errorOf(() => printedBy(scratch({ "Cargo.toml": PACKAGE, "src/lib.rs": "" }))), "has no program");
});

testWith(["rustc"], "what only Cargo can build gets advice, and a mistake gets none", async () => {
  const main = "use proconio::input;\nfn main() { input! { n: usize } }";
  for (const more of [
    { "Cargo.toml": `${PACKAGE}[dependencies]\nproconio = { version = "0.4" }\n` },
    { "Cargo.toml": `${PACKAGE}[dependencies.proconio]\nversion = "0.4"\n` },
    {
      "Cargo.toml": `${PACKAGE}[dependencies]\nproconio = "0.4"\n`,
      "src/main.rs": "fn main() { proconio::input! {} }",
    },
    { "Cargo.toml": `${PACKAGE}[features]\ndefault = [\n  "fast",\n]\n` },
    { "Cargo.toml": PACKAGE, "build.rs": "fn main() {}" },
  ]) {
    const error = await failureOf(scratch({ "src/main.rs": main, ...more }));
    assert.instance(error, MissingTool, error.message);
    assert.match(error.message, "cargo build --release");
  }
  for (const text of [
    main,
    "#[macro_use]\nextern crate proconio;\nfn main() {}",
    "fn main() { proconio::input! {} }",
  ]) {
    const error = await failureOf(scratch({ "a.rs": text }), "a.rs");
    assert.instance(error, CompileError);
    assert.match(error.message, /If proconio is a crate.*cargo build --release/);
  }
  for (const text of ["fn main() { io::stdin(); }", "use std::nothing;\nfn main() {}"])
    assert.not.match((await failureOf(scratch({ "a.rs": text }), "a.rs")).message, "cargo build");
});

test.run();
