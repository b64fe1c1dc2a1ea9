// The cache's folder: where it is, which of its entries this process is using, and values that are remembered in it.
// It is JavaScript because TypeScript is loaded through it. Import it by way of modules.mjs, which is never bundled.

// An ES import of a built-in module also loads its lazy parts, which would slow every start.
const { createHash } = process.getBuiltinModule("crypto");
const fs = process.getBuiltinModule("fs");
const { homedir, hostname, tmpdir } = process.getBuiltinModule("os");
const { dirname, join, resolve, sep } = process.getBuiltinModule("path");

const DAY_MS = 24 * 60 * 60 * 1000;
const DEFAULT_BOUND_MB = 4096;

/** A sweep holds its lock only to rename entries, so an older lock was left by a process that was killed. */
const LOCK_MS = 10_000;

/** How often a process looks whether a sweep has released its lock. */
const LOCK_POLL_MS = 5;

/** A file's times may lag behind the clock by this much. */
const FILE_TIME_LAG_MS = 10;

/** The names of entries, which can all be made again. Nothing else is ever dropped: not games/, nor a user's files. */
const ENTRY = /^((module-|built-|go-)?[\da-f]{24}|note-[\da-f]{24}\.json)$/;

/** The folder, inside the cache, of the records that eviction.mjs describes. */
const RECORDS = ".eviction";

/** @type {(parts: readonly unknown[]) => string} */
export const digest = (parts) => createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);

/**
 * The cache's folder, if the usual one could not be written.
 * @type {string | undefined}
 */
let temporaryRoot;

/** The cache's folder, made if need be. Without a writable home, as in many containers, it lasts for one command. */
export function cacheRoot() {
  const { PURSUIT_CACHE, XDG_CACHE_HOME } = process.env;
  if (temporaryRoot) return temporaryRoot;
  try {
    const usual = resolve(PURSUIT_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "pursuit"));
    // This repeats `makeFolder`, because importing its module would slow every start.
    if (!fs.existsSync(usual)) fs.mkdirSync(usual, { recursive: !usual.startsWith("/proc/") });
    fs.accessSync(usual, fs.constants.W_OK);
    return usual;
  } catch (error) {
    if (PURSUIT_CACHE) throw error;
    const folder = fs.mkdtempSync(join(tmpdir(), "pursuit-"));
    import("signal-exit").then(({ onExit }) => onExit(() => fs.rmSync(folder, { recursive: true, force: true })));
    temporaryRoot = folder;
    return folder;
  }
}

/**
 * A short text that changes whenever the file does.
 * @param {string} path
 */
export function stampOf(path) {
  const found = fs.statSync(path, { throwIfNoEntry: false });
  return `${found?.ino} ${found?.size} ${found?.mtimeMs} ${found?.ctimeMs}`;
}

/**
 * The time since a file was changed; infinite if there is none.
 * @param {string} path
 */
function ageMs(path) {
  return Math.abs(Date.now() - (fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Number.NEGATIVE_INFINITY));
}

/**
 * Sets an entry's modification time, from which eviction learns when the entry was last used.
 * @param {string} entry
 */
export function markUsed(entry) {
  try {
    const now = new Date();
    fs.utimesSync(entry, now, now);
  } catch {
    // The entry is yet to be made, or belongs to another user of a shared cache.
  }
}

/** @type {Set<string>} */
const leases = new Set();

/**
 * The file that lists the entries which this process, with all its threads, is using.
 * @param {string} root
 */
function leaseIn(root) {
  const lease = join(root, RECORDS, "leases", `${process.pid}@${hostname()}`);
  if (leases.has(lease) && fs.existsSync(lease)) return lease;
  fs.mkdirSync(dirname(lease), { recursive: true });
  leases.add(lease);
  return lease;
}

/** A command calls this as it exits. The lease of a user's own script is removed by the next sweep. */
export function releaseLeases() {
  for (const lease of leases) fs.rmSync(lease, { force: true });
}

/** @type {Set<string>} */
const held = new Set();

/**
 * Keeps an entry from being dropped for as long as this process lives. Call it before looking whether the entry exists.
 * A sweep takes its lock and then reads the leases, and this does the reverse, so one of the two always sees the other.
 * @param {string} entry
 */
export function hold(entry) {
  markUsed(entry);
  if (held.has(entry)) return;
  const root = dirname(entry);
  try {
    fs.appendFileSync(leaseIn(root), `${entry.slice(root.length + 1)}\n`);
    held.add(entry);
  } catch {
    // On a full disk, the entry is still the most recently used, and so the last to go.
  }
  const lock = join(root, RECORDS, "lock");
  while (ageMs(lock) < LOCK_MS) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCK_POLL_MS);
}

function boundBytes() {
  const given = process.env.PURSUIT_CACHE_MB || `${DEFAULT_BOUND_MB}`;
  if (!/^\d+$/.test(given)) throw new Error(`PURSUIT_CACHE_MB must be a whole number of megabytes, got "${given}"`);
  return Number(given) * 2 ** 20;
}

/**
 * Counts new entries towards the cache's bound, and sweeps the cache if that is passed or a day has gone by.
 * With no new entries and no sweep due, it costs one `stat`.
 * @type {(root: string, added?: readonly string[]) => Promise<void>}
 */
export async function keepBounded(root, added = []) {
  const policy = { boundBytes: boundBytes(), entryName: ENTRY, records: join(root, RECORDS), lockMs: LOCK_MS };
  const isDue = ageMs(join(root, RECORDS, "swept")) > DAY_MS;
  if (isDue || added.length > 0) (await import("./eviction.mjs")).account(root, added, isDue, policy);
}

/**
 * The entry that a path is, or lies in.
 * @type {(root: string, path: string) => string | undefined}
 */
function entryOf(root, path) {
  const [name] = path.startsWith(root + sep) ? path.slice(root.length + 1).split(sep) : [""];
  return ENTRY.test(name) ? join(root, name) : undefined;
}

/**
 * The stamp of a path, whose cache entry is also held. Each use touches an entry's folder, so the stamp of that folder
 * says only whether it exists.
 * @type {(root: string, path: string) => string}
 */
function heldStampOf(root, path) {
  const entry = entryOf(root, path);
  if (entry) hold(entry);
  return entry === path ? `${fs.existsSync(path)}` : stampOf(path);
}

/**
 * The plain data that `find` gave for this key last time, unless one of the files that it depends on has changed.
 * A value that names a folder in the cache must depend on that folder or a file in it, since
 * that keeps the folder from being dropped.
 * @template Value
 * @param {readonly unknown[]} key
 * @param {() => Promise<{ value: Value, dependsOn: readonly string[], doNotCache?: boolean }>} find
 * @param {{ refresh?: boolean }} [options] With `refresh`, the value is found again and replaces the one that was kept.
 * @returns {Promise<Value>}
 */
export async function memoizeOnDisk(key, find, { refresh = false } = {}) {
  const root = cacheRoot();
  const note = join(root, `note-${digest(key)}.json`);
  if (refresh) fs.rmSync(note, { force: true });
  await keepBounded(root);
  try {
    const { value, stamps } = JSON.parse(fs.readFileSync(note, "utf8"));
    if (Object.keys(stamps).every((path) => stamps[path] === heldStampOf(root, path))) {
      markUsed(note);
      return value;
    }
  } catch {
    // The note is missing or half written, so the value is found again.
  }
  const started = Date.now();
  const { value, dependsOn, doNotCache } = await find();
  const stamps = Object.fromEntries(dependsOn.map((path) => [path, heldStampOf(root, path)]));
  try {
    // A file saved meanwhile may have been read before the save. The cache's entries never change.
    const isSettled = (/** @type {string} */ path) =>
      entryOf(root, path) ? fs.existsSync(path) : fs.statSync(path).ctimeMs < started - FILE_TIME_LAG_MS;
    if (dependsOn.every(isSettled) && !doNotCache) fs.writeFileSync(note, JSON.stringify({ value, stamps }));
  } catch {
    // A note only saves time, so a failure to write it is no error.
  }
  await keepBounded(root, [note]);
  return value;
}
