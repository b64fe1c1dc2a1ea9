// --ignore-prompts: a beginner's `input("Enter n: ")` prints text that no answer file has.
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { digest, hashOf } from "../cache/mod.ts";
import type { Built } from "./built.ts";

const STARTUP_FOLDER = fileURLToPath(new URL("ignore_prompts", import.meta.url));

/** The same program, with Python's `input()` silenced. A typed command or a script may start Python too. */
export function withoutPrompts(program: Built): Built {
  if (program.language !== undefined && program.language !== "python3") return program;
  const inherited = program.env?.PYTHONPATH ?? (program.reads ? undefined : process.env.PYTHONPATH);
  const searchPath = [STARTUP_FOLDER, inherited].filter(Boolean).join(delimiter);
  return {
    ...program,
    env: { ...program.env, PYTHONPATH: searchPath, PYTHONDONTWRITEBYTECODE: "1" },
    reads: program.reads && [...program.reads, STARTUP_FOLDER],
    fingerprint: digest([program.fingerprint, hashOf(join(STARTUP_FOLDER, "sitecustomize.py"))]),
  };
}
