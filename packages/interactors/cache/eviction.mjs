// Keeps the cache within its bound, by dropping the entries that were used longest ago. Only store.mjs calls it.
// Its records are: `sizes`, with a line "BYTES NAME" for each entry; `swept`, which is as old as the last sweep;
// `leases/PID@HOST`, with the names of the entries that a process is using; and `lock`, while a sweep takes entries
// away.
const fs = process.getBuiltinModule("fs");
const { hostname } = process.getBuiltinModule("os");
const { basename, join } = process.getBuiltinModule("path");

/**
 * @typedef {object} Policy
 * @property {number} boundBytes
 * @property {RegExp} entryName Matches the names that may be dropped.
 * @property {string} records The folder of the records.
 * @property {number} lockMs The age at which a sweep's lock counts as abandoned.
 *
 * @typedef {{ name: string, bytes: number, isExpired: boolean }} Entry
 */

/** Whatever has gone unused for this long is dropped, however small the cache is. */
const UNUSED_MS = 30 * 24 * 60 * 60 * 1000;

/** A sweep frees this share of the bound beyond what it must, so that sweeps are rare. */
const SLACK = 0.1;

/** These entries grow after they are made: Go's own cache, and modules, which gain V8's compiled code. */
const GROWING = /^(go|module)-/;

const BLOCK_BYTES = 512;

/**
 * What a file or a folder takes on the disk. Links are not followed.
 * @type {(path: string) => number}
 */
function sizeOf(path) {
  try {
    const found = fs.lstatSync(path);
    const inner = found.isDirectory() ? fs.readdirSync(path).map((name) => sizeOf(join(path, name))) : [];
    return inner.reduce((sum, bytes) => sum + bytes, found.blocks * BLOCK_BYTES || found.size);
  } catch {
    // It has just been removed, or a build script took away our right to read it.
    return 0;
  }
}

/** @type {(path: string) => string[]} */
const linesOf = (path) => (fs.existsSync(path) ? fs.readFileSync(path, "utf8").split("\n").filter(Boolean) : []);

/** @type {(folder: string) => string[]} */
const namesIn = (folder) => (fs.existsSync(folder) ? fs.readdirSync(folder) : []);

/** @type {(path: string) => number} */
const lastUsed = (path) => fs.lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();

/** @type {(path: string) => boolean} */
const isExpired = (path) => Date.now() - lastUsed(path) > UNUSED_MS;

/** @type {(records: string) => Map<string, number>} */
function readSizes(records) {
  const lines = linesOf(join(records, "sizes")).map((line) => line.split(" "));
  return new Map(lines.filter(([bytes, name]) => name && Number(bytes) > 0).map(([bytes, name]) => [name, +bytes]));
}

/** @type {(pid: number) => boolean} */
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "EPERM";
  }
}

/**
 * The names that running processes hold. Whether a process of another host runs cannot be asked, so its lease expires.
 * @param {string} records
 */
function heldNames(records) {
  const names = namesIn(join(records, "leases")).flatMap((owner) => {
    const lease = join(records, "leases", owner);
    const isLocal = owner.endsWith(`@${hostname()}`);
    if (isLocal ? isAlive(Number.parseInt(owner, 10)) : !isExpired(lease)) return linesOf(lease);
    fs.rmSync(lease, { force: true });
    return [];
  });
  return new Set(names);
}

/**
 * Releases up to 0.3 left a `written-` note for each output. It lets Pursuit replace that output, so it stays as long.
 * The output's path follows the note's first line.
 * @param {string} note
 */
function isOrphan(note) {
  if (!isExpired(note)) return false;
  const output = linesOf(note).slice(1).join("\n");
  return output !== "" && !fs.existsSync(output);
}

/**
 * The files that do not count towards the bound but should go: notes of deleted outputs, and what killed commands left.
 * @type {(root: string, names: readonly string[]) => string[]}
 */
function leftovers(root, names) {
  const notes = names.filter((name) => /^written-[\da-f]{24}$/.test(name) && isOrphan(join(root, name)));
  const abandoned = names.filter((name) => /^(lock|draft)-[\da-f]{24}/.test(name) && isExpired(join(root, name)));
  const runs = names
    .filter((name) => name.startsWith("scratch-"))
    .flatMap((host) => namesIn(join(root, host)).map((run) => ({ host, run })))
    .filter(({ host, run }) => {
      const pid = Number(/^(\d+)-\w{6}$/.exec(run)?.[1]);
      return pid > 0 && (host === `scratch-${hostname()}` ? !isAlive(pid) : isExpired(join(root, host, run)));
    });
  return [...notes, ...abandoned, ...runs.map(({ host, run }) => join(host, run))];
}

/**
 * Every entry, the least recently used first.
 * @type {(root: string, names: readonly string[], known: Map<string, number>) => Entry[]}
 */
function measure(root, names, known) {
  return names
    .map((name) => ({ name, usedAt: lastUsed(join(root, name)) }))
    .sort((one, other) => one.usedAt - other.usedAt)
    .map(({ name, usedAt }) => ({
      name,
      bytes: (!GROWING.test(name) && known.get(name)) || sizeOf(join(root, name)),
      isExpired: Date.now() - usedAt > UNUSED_MS,
    }));
}

/** @type {(sizes: Iterable<number>) => number} */
const total = (sizes) => [...sizes].reduce((sum, bytes) => sum + bytes, 0);

/**
 * Renaming takes an entry away whole and at once, whereas another process could see half of one that is being deleted.
 * @type {(root: string, name: string, trash: string) => boolean}
 */
function moveAway(root, name, trash) {
  try {
    fs.renameSync(join(root, name), join(trash, basename(name)));
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns the bytes that are left, or undefined if another process is sweeping.
 * @type {(root: string, policy: Policy) => number | undefined}
 */
function sweep(root, { boundBytes, entryName, records, lockMs }) {
  const lock = join(records, "lock");
  if (Math.abs(Date.now() - lastUsed(lock)) > lockMs) fs.rmSync(lock, { force: true });
  if (fs.existsSync(lock)) return undefined;
  fs.writeFileSync(join(records, "swept"), "");
  const names = fs.readdirSync(root);
  const entries = measure(
    root,
    names.filter((name) => entryName.test(name)),
    readSizes(records),
  );
  let left = total(entries.map(({ bytes }) => bytes));
  const goal = left > boundBytes ? boundBytes * (1 - SLACK) : boundBytes;
  // The trash is named like a scratch folder, so that it is cleared later if this process is killed.
  const scratch = join(root, `scratch-${hostname()}`);
  fs.mkdirSync(scratch, { recursive: true });
  const trash = fs.mkdtempSync(join(scratch, `${process.pid}-`));
  const kept = [];
  try {
    for (const name of leftovers(root, names)) moveAway(root, name, trash);
    fs.writeFileSync(lock, "", { flag: "wx" });
    try {
      const held = heldNames(records);
      for (const { name, bytes, isExpired } of entries) {
        if ((isExpired || left > goal) && !held.has(name) && moveAway(root, name, trash)) left -= bytes;
        else kept.push(`${bytes} ${name}\n`);
      }
      // A line that another process adds meanwhile is lost, and the next sweep measures that entry.
      fs.writeFileSync(join(records, "sizes"), kept.join(""));
    } finally {
      fs.rmSync(lock, { force: true });
    }
  } finally {
    fs.rmSync(trash, { recursive: true, force: true });
  }
  return left;
}

/**
 * By the cache's folder, the size that this process's last sweep left. It is over the bound if that much is in use.
 * @type {Map<string, number>}
 */
const leftBySweep = new Map();

/**
 * Notes the sizes of new entries, and sweeps if that `isDue` or the cache has outgrown its bound.
 * @type {(root: string, added: readonly string[], isDue: boolean, policy: Policy) => void}
 */
export function account(root, added, isDue, policy) {
  const { boundBytes, records } = policy;
  try {
    fs.mkdirSync(records, { recursive: true });
    fs.appendFileSync(join(records, "sizes"), added.map((entry) => `${sizeOf(entry)} ${basename(entry)}\n`).join(""));
    const threshold = Math.max(boundBytes, (leftBySweep.get(root) ?? 0) + SLACK * boundBytes);
    if (isDue || total(readSizes(records).values()) > threshold) leftBySweep.set(root, sweep(root, policy) ?? 0);
  } catch (error) {
    // No result depends on a sweep, so a full disk or a race with another judge only puts it off.
    if (!(/** @type {NodeJS.ErrnoException} */ (error).syscall)) throw error;
  }
}
