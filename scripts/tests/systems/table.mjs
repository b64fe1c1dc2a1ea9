// What Pursuit must do on every system. A suite is one `pursuit judge` of a file in programs/, and each of its rows is
// one test. A row's `input` tells the program what to do. Its `answer` is "ok" and its `verdict` AC, unless it gives
// others. A row with `needs` is left out on a system that lacks that ability.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const ABILITIES = {
  linux: ["measuring", "confining"],
  posix: ["measuring"],
  windows: ["measuring"],
  clock: ["clock"],
};

export const MEMORY_LIMIT_MB = 128;

async function assertEnds(pid) {
  assert.ok(pid > 0);
  const deadline = Date.now() + 10_000;
  for (; Date.now() < deadline; await sleep(50)) {
    try {
      process.kill(pid, 0);
    } catch {
      return;
    }
  }
  assert.fail(`process ${pid} is still there`);
}

/** `secret` is a file of the user's, and `timeLimitMs` is the limit of every suite. */
export const suites = ({ secret, timeLimitMs }) => ({
  native: {
    program: "native.cpp",
    rows: [
      { name: "a right program is AC", input: "nothing" },
      { name: "a wrong answer is WA", input: "err", verdict: "WA" },
      { name: "an exit code is named", input: "fail", verdict: "RE", message: /exited with code 3/ },
      { name: "a crash is named", input: "crash", verdict: "RE", message: /segmentation fault|access violation/i },
      { name: "an endless loop is TLE", input: "spin", verdict: "TLE" },
      { name: "too much output is OLE", input: "flood", verdict: "OLE" },
      { name: "the stack may grow to the memory limit", input: "recurse" },
      { name: "too much memory is MLE", needs: "measuring", input: "hold-200", verdict: "MLE" },
      {
        name: "CPU time and peak memory are measured",
        needs: "measuring",
        input: "hold-40",
        check({ timeMs, memoryKb, uncheckedLimits }) {
          assert.ok(timeMs > 0 && timeMs < timeLimitMs, `${timeMs} ms`);
          assert.ok(memoryKb > 40 * 1024 && memoryKb < 80 * 1024, `${memoryKb} KB`);
          assert.equal(uncheckedLimits, undefined);
        },
      },
      {
        name: "without measuring, the clock's time is given and the limits are said to be unchecked",
        needs: "clock",
        input: "hold-40",
        check({ timeMs, wallMs, memoryKb, uncheckedLimits }) {
          assert.deepEqual([timeMs, memoryKb, uncheckedLimits], [null, null, ["time", "memory"]]);
          assert.ok(wallMs >= 300, `${wallMs} ms`);
        },
      },
    ],
  },
  python: {
    program: "script.py",
    rows: [
      { name: "it writes UTF-8", input: "greet", answer: "привет" },
      { name: "its input is a file, which has a size", input: "measure_input", answer: "14" },
      { name: "it has an empty folder, and may change its own files", input: "use_own_folder" },
      { name: "it can kill its own child", input: "kill_child" },
      {
        name: "a child that is left behind is killed",
        input: "leave_child",
        verdict: "WA",
        check: ({ stderr }) => assertEnds(Number(stderr)),
      },
      { name: "an endless sleep is TLE", input: "sleep", verdict: "TLE" },
      { name: "a short sleep does no harm", input: "nap" },
      { name: "it can use a Unix socket of its own", needs: "confining", input: "use_own_socket" },
      { name: "it cannot read the user's file", needs: "confining", input: `read_file ${secret}`, answer: "refused" },
      {
        name: "it cannot change that file's mode",
        needs: "confining",
        input: `change_mode ${secret}`,
        answer: "refused",
      },
      {
        name: "it cannot signal the user's process",
        needs: "confining",
        input: `signal_process ${process.pid}`,
        answer: "refused",
      },
    ],
  },
  node: {
    program: "script.js",
    rows: [{ name: "it has a large stack, and writes UTF-8", input: "", answer: "100000 привет" }],
  },
  interactor: {
    program: "native.cpp",
    interactor: "interactor.py",
    rows: [
      { name: "a right dialogue is AC", input: "nothing" },
      { name: "the interactor's rejection is WA", input: "err", verdict: "WA" },
      { name: "a crash is RE, and not the interactor's WA", input: "crash", verdict: "RE" },
      { name: "the input ends when the interactor closes its output", input: "read-to-end" },
      { name: "a missing flush is ILE", input: "forget-to-flush", verdict: "ILE" },
    ],
  },
  referee: {
    program: "duck.py",
    problem: ["duck", "--start", "2,1"],
    rows: [{ name: "a dialogue with a built-in referee is AC" }],
  },
  headers: {
    program: "all_headers.cpp",
    rows: [{ name: "bits/stdc++.h can be included", input: "", answer: "ok 1" }],
  },
});
