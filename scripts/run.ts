#!/usr/bin/env tsx
import { dirname } from "node:path";
import { addOptions, defineCommand, givenOptions, main, tellBuilds, warn } from "@pursuit/interactors/cli";
import { entriesOf, printable } from "@pursuit/interactors/files";
import { type GivenLimits, RIGHTS_OPTIONS, type Rights, readSettings } from "@pursuit/interactors/formats";
import { Desk, limitsFor } from "@pursuit/interactors/judge";
import { buildProgram, CompileError, openRunner } from "@pursuit/interactors/toolchain";

/** A person may take any time to type. */
const FOR_EVER = { timeMs: 1e9, idleMs: 1e9 };

const cli = defineCommand("run", "Build a program as the judge does, and run it on this terminal's input and output.", [
  "a.cpp",
  "a.cpp --debug < big.in",
  "gen.py 7",
])
  .argument("<file>", "a source, or a folder with one program")
  .argument("[argument...]", "the program's own");
addOptions(cli, "limits.debug", "limits.memoryMb", RIGHTS_OPTIONS);

main(async () => {
  const [file, ...words] = cli.parse().args;
  const { limits: given, ...rights } = givenOptions<Rights & { limits: GivenLimits }>(cli);
  const memoryMb = readSettings(dirname(file)).limits?.memoryMb ?? 1024;
  const limits = { ...limitsFor({ timeMs: 1, memoryMb, outputMb: 1 << 20 }, given), ...FOR_EVER };
  const program = await buildProgram(file, { ...rights, memoryMb: limits.memoryMb, debug: limits.debug }).catch(
    (error) => {
      if (!(error instanceof CompileError)) throw error;
      console.error(printable(`CE: does not compile\n${error.message.replaceAll("\t", "    ")}`));
    },
  );
  if (!program) return 1;
  await tellBuilds([{ name: file, fingerprint: "", kind: "process", program: { ...program, baselineKb: null } }]);

  const desk = new Desk(limits, () => openRunner(true));
  try {
    const run = desk.runOf(program, { words });
    const before = entriesOf(run.folder);
    const rejection = desk.rejectionOf(program, await (await desk.runner()).attend(run));
    const written = entriesOf(run.folder).filter((name) => !before.includes(name));
    if (written.length > 0)
      warn(`it wrote ${written.join(", ")} in a folder of its own, which is gone; see --unconfined`, "note");
    if (rejection) console.error(printable(`${rejection.verdict}: ${rejection.message}`));
    return rejection ? 1 : 0;
  } finally {
    desk.close();
  }
});
