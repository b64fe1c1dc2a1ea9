import { readdirSync } from "node:fs";
import { join } from "node:path";
import { contentsOf, savePackage, WRITERS } from "@pursuit/interactors/export";
import { loadFolder } from "@pursuit/interactors/import";
import { ROOT } from "../../packages/interactors/toolchain/mod.ts";
import { read, scratch } from "./_test_util.ts";

export async function exported(place, format, options = {}) {
  const contents = await contentsOf(await loadFolder(place), {
    seed: 1,
    forStudents: format === "students",
    ...options,
  });
  return { ...contents, files: WRITERS[format](contents) };
}

export async function saved(files, name = "package") {
  const out = join(scratch(), name);
  await savePackage(files, out);
  return out;
}

/** What `pursuit new` writes, with these files changed. */
export function folderOf(kind, edits = {}) {
  const files = {};
  for (const folder of ["common", kind].map((name) => join(ROOT, "scripts/templates", name)))
    for (const name of readdirSync(folder)) files[name.slice(0, -4)] = read(folder, name).replaceAll("__NAME__", "fox");
  for (const [name, edit] of Object.entries(edits)) files[name] = edit(files[name]);
  return scratch(Object.fromEntries(Object.entries(files).filter(([, text]) => text !== undefined)));
}
