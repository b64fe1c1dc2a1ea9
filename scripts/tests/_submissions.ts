// The built-in problems' files, bundled under a package.json that would make them ES modules.
import { join } from "node:path";
import { playInProcess } from "@pursuit/interactors";
import { loadFolder } from "@pursuit/interactors/import";
import { pursuit, scratch } from "./_test_util.ts";

const folder = scratch({ "package.json": '{ "type": "module" }' });
export const bundled = await pursuit(folder, "bundle hedgehog duck thief");
export const dist = (name) => join(folder, "dist", name);

export async function dialogueOf(name, text) {
  const problem = await loadFolder(name);
  const { solve } = await import(problem.solver);
  const { dialogue } = playInProcess(problem, problem.parseCase(text.split(" ")), solve);
  const side = (mark) => dialogue.flatMap((line) => (line[0] === mark ? [`${line.slice(1)}\n`] : [])).join("");
  return { input: side("<"), output: side(">") };
}
