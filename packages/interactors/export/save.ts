// Puts a package on the disk, as a folder or a zip.
import { createHash } from "node:crypto";
import { renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import {
  bytesOf,
  entryAt,
  type Files,
  modeOf,
  NEEDS_FORCE,
  NOT_OURS,
  refusal,
  saveFolder,
  withDrafts,
} from "../results/mod.ts";

/** A zip's comment, which is its end: this, with the format's version, and the hash of all the bytes before the hash. */
const SEAL = "pursuit-export 1 sha256:";
const HASH_LENGTH = 64;

function sealed(archive: Buffer): Buffer {
  const body = archive.subarray(0, -HASH_LENGTH);
  return Buffer.concat([body, Buffer.from(createHash("sha256").update(body).digest("hex"))]);
}

async function zip(files: Files): Promise<Buffer> {
  const archive = new ZipFile();
  // A zip holds local time, so this date is the same bytes in every zone. Deflate differs between zlib's builds.
  const settings = { mtime: new Date(2000, 0, 1, 12), forceDosTimestamp: true, compress: false };
  for (const path of Object.keys(files).sort())
    archive.addBuffer(Buffer.from(files[path]), path, { ...settings, mode: 0o100000 | modeOf(files[path]) });
  archive.end({ forceZip64Format: false, comment: SEAL + "0".repeat(HASH_LENGTH) });
  return sealed(await buffer(archive.outputStream));
}

function saveZip(archive: Buffer, out: string, force: boolean): void {
  const entry = entryAt(out);
  const earlier = entry?.isFile() ? bytesOf(out) : undefined;
  if (entry && !earlier?.equals(sealed(earlier))) throw refusal(out, NOT_OURS);
  if (entry && !force) throw refusal(out, NEEDS_FORCE);
  const drafts = join(dirname(out), `.${basename(out)}.pursuit-draft`);
  withDrafts(out, drafts, () => {
    writeFileSync(join(drafts, "zip"), archive);
    renameSync(join(drafts, "zip"), out);
  });
}

/** Returns warnings. Only an unedited export is replaced, and whatever else its folder holds stays. */
export async function savePackage(files: Files, out: string, force: boolean = false): Promise<string[]> {
  if (/\.zip$/i.test(out)) {
    saveZip(await zip(files), out, force);
    return [];
  }
  const edited = saveFolder("export", files, out, force);
  return edited.map((path) => `${join(out, path)} is no longer part of the export, and stays because it was edited`);
}
