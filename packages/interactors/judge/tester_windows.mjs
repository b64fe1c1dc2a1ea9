// The stand-in and the wrapper of tester.ts for Windows, which has no shell and no FIFOs. They work as the shell
// scripts there do, through three named pipes. It is JavaScript because Node runs it as it is.
//
//   node tester_windows.mjs wrapper INPUT OUTPUT TESTER...
//   node tester_windows.mjs stand-in
import { spawn } from "node:child_process";
import { createReadStream, createWriteStream, existsSync, openSync, writeFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { connect, createServer } from "node:net";
import { join } from "node:path";

const { PURSUIT_TESTER_FOLDER: folder = "", PURSUIT_TESTER_PIPES: pipes = "" } = process.env;
const STDOUT = 1;
/** What GetStdHandle takes for the standard output. */
const STD_OUTPUT_HANDLE = -11;
const NOT_STARTED = 127;

/** Either side may stop reading at any time, and what was written before still counts. */
const ignore = () => {};

/** @param {Buffer} bytes */
function writeOutput(bytes) {
  try {
    for (let sent = 0; sent < bytes.length; ) sent += writeSync(STDOUT, bytes, sent);
  } catch {
    // The reader has gone.
  }
}

/** Node refuses to close a standard stream on Windows. */
function closeOutput() {
  const kernel32 = createRequire(import.meta.url)(`@koromix/koffi-win32-${process.arch}`).load("kernel32.dll");
  kernel32.func("int CloseHandle(intptr)")(kernel32.func("intptr GetStdHandle(int)")(STD_OUTPUT_HANDLE));
}

/**
 * A named pipe cannot be closed in one direction, so it is closed whole.
 * @param {import("node:net").Socket} pipe
 */
function closeWhenWritten(pipe) {
  pipe.write("", () => pipe.destroy());
}

function claimStartNumber() {
  for (let start = 0; ; start++) {
    try {
      writeFileSync(join(folder, `start-${start}`), "", { flag: "wx" });
      return start;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
    }
  }
}

function standIn() {
  const start = claimStartNumber();
  const recording = join(folder, `wrote-${start}`);
  if (existsSync(recording)) {
    process.stdin.pipe(createWriteStream(join(folder, `sent-${start}`)));
    createReadStream(recording)
      .on("close", () => process.exit())
      .pipe(process.stdout);
  } else if (start === 0 || existsSync(join(folder, `wrote-${start - 1}`))) {
    const to = connect(`${pipes}-to`).on("error", ignore);
    process.stdin.on("end", () => closeWhenWritten(to)).pipe(to, { end: false });
    connect(`${pipes}-from`)
      .on("data", writeOutput)
      .on("error", ignore)
      .on("end", () => process.exit());
  } else connect(`${pipes}-over`).resume();
}

/** @param {string[]} words */
function wrap([input, output, program, ...words]) {
  const inputEnded = new Promise((resolve) => process.stdin.on("end", resolve));
  createServer((to) => to.on("data", writeOutput).on("error", ignore).on("end", closeOutput)).listen(`${pipes}-to`);
  createServer((from) => {
    // `pipe` would touch process.stdout, for which Node opens a second handle that `closeOutput` cannot close.
    from.on("error", ignore);
    process.stdin.on("data", (bytes) => from.write(bytes));
    inputEnded.then(() => closeWhenWritten(from));
  }).listen(`${pipes}-from`);
  createServer(() => inputEnded.then(() => process.exit(1))).listen(`${pipes}-over`);
  spawn(program, words, { stdio: [openSync(input, "r"), openSync(output, "w"), "inherit"] })
    .on("exit", (code) => process.exit(code ?? 1))
    .on("error", (error) => {
      console.error(error.message);
      process.exit(NOT_STARTED);
    });
}

const [role, ...rest] = process.argv.slice(2);
if (role === "wrapper") wrap(rest);
else standIn();
