// What a test may need of the machine: a program, or an ability that some systems lack.
import { lstatSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { which } from "@pursuit/interactors/toolchain";

export const IS_WINDOWS = process.platform === "win32";
/** Wine sets this variable for every program that it runs. */
const IS_WINE = IS_WINDOWS && process.env.WINEHOMEDIR !== undefined;
const IS_LINUX = process.platform === "linux";

/** Windows allows symbolic links only in its developer mode. Wine 8 reports success, and makes none. */
function canLink() {
  const folder = mkdtempSync(join(tmpdir(), "pursuit-link-"));
  try {
    symlinkSync("target", join(folder, "link"));
    return lstatSync(join(folder, "link")).isSymbolicLink();
  } catch {
    return false;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each ability has its name in a message, and a function that tells whether this system has it. */
const ABILITIES = {
  // A `sh` on the PATH is not enough on Windows, which does not start a script by its "#!" line.
  shell: ["a POSIX shell", () => !IS_WINDOWS],
  signals: ["POSIX signals", () => !IS_WINDOWS],
  helper: ["a runner that is built with a C compiler, as on POSIX systems", () => !IS_WINDOWS],
  sanitizers: ["sanitizers, which MinGW lacks", () => !IS_WINDOWS],
  links: ["symbolic links", () => !IS_WINDOWS || canLink()],
  // Windows and macOS keep names as Unicode.
  rawNames: ["file names that are not UTF-8", () => IS_LINUX],
  finalPeak: ["the peak memory of a process that has ended, which Wine forgets", () => !IS_WINE],
  atomicAppends: ["atomic appends to a file, which Wine lacks", () => !IS_WINE],
  linux: ["Linux", () => IS_LINUX],
  confinement: ["confinement", () => IS_LINUX && !process.env.PURSUIT_RUNNER],
};

export const PYTHON = IS_WINDOWS ? "python" : "python3";

/** The names that these programs have on this system. */
const PROGRAMS = { python3: PYTHON, cc: IS_WINDOWS ? "gcc" : "cc" };

export function has(need) {
  return need in ABILITIES ? ABILITIES[need][1]() : which(PROGRAMS[need] ?? need) !== undefined;
}

export function describeMissing(needs) {
  return needs.filter((need) => !has(need)).map((need) => ABILITIES[need]?.[0] ?? PROGRAMS[need] ?? need);
}

/** What a user must add to run a package's programs or a class's on this system. */
export const TRUSTED = has("confinement") ? {} : { unconfined: true };
export const TRUSTED_FLAGS = has("confinement") ? [] : ["--unconfined"];
