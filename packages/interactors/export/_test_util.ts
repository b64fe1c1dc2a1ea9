import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../_test_util.ts";
import { bytesOf } from "../results/mod.ts";
import { ROOT } from "../toolchain/mod.ts";
import { loadWholePackage, savePackage, writePackage } from "./mod.ts";

/** A package's files in a format, each as text, with the warnings. */
export async function written(found, format) {
  const { files, warnings } = await writePackage(found, format);
  return {
    files: Object.fromEntries(Object.entries(files).map(([path, content]) => [path, `${bytesOf(content)}`])),
    warnings,
  };
}

export async function exported(place, format, options = {}) {
  const found = await loadWholePackage(place, { forStudents: format === "students", ...options });
  return { ...found, ...(await written(found, format)) };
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
    for (const name of readdirSync(folder))
      files[name.slice(0, -4)] = readFileSync(join(folder, name), "utf8").replaceAll("__NAME__", "fox");
  for (const [name, edit] of Object.entries(edits)) files[name] = edit(files[name]);
  return scratch(Object.fromEntries(Object.entries(files).filter(([, text]) => text !== undefined)));
}
