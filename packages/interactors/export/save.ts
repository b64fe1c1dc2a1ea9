// Puts a package on the disk, as a folder or a zip.
import { join } from "node:path";
import { type PassThrough, Readable } from "node:stream";
import { ZipFile } from "yazl";
import { bytesOf, type Files, modeOf, saveFile, saveFolder } from "../results/mod.ts";

/** The bits of a Unix mode that mean a plain file. */
const PLAIN_FILE = 0o100000;

/** A zip holds local time, so this date is the same bytes in every zone. Deflate differs between zlib's builds. */
const REPRODUCIBLE = { mtime: new Date(2000, 0, 1, 12), forceDosTimestamp: true, compress: false };

const LARGE_BYTES = 1 << 18;

function zipOf(files: Files): AsyncIterable<Buffer> {
  const archive = new ZipFile();
  for (const path of Object.keys(files).sort()) {
    const content = files[path];
    const bytes = bytesOf(content);
    const settings = { ...REPRODUCIBLE, mode: PLAIN_FILE | modeOf(path, bytes) };
    // A large file is read again when its turn comes, so that only one is in memory at a time.
    if (bytes.length < LARGE_BYTES) archive.addBuffer(bytes, path, settings);
    else archive.addReadStreamLazy(path, settings, (give) => give(null, Readable.from([bytesOf(content)])));
  }
  archive.on("error", (error) => (archive.outputStream as PassThrough).destroy(error));
  archive.end();
  return archive.outputStream as PassThrough;
}

/** Returns warnings. Only an unedited export is replaced, and whatever else its folder holds stays. */
export async function savePackage(files: Files, out: string, force: boolean = false): Promise<string[]> {
  if (/\.zip$/i.test(out)) {
    await saveFile(out, force, () => zipOf(files));
    return [];
  }
  const edited = saveFolder("export", files, out, force);
  return edited.map((path) => `${join(out, path)} is no longer part of the export, and stays because it was edited`);
}
