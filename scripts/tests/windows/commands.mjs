// Tries each command of an installed Pursuit on Windows, in folders whose names have spaces and Cyrillic letters.
// It needs only Node, Python and MinGW, and runs under Wine as well. What every system must do is in ../systems.
//
//   node commands.mjs PATH\TO\pursuit.mjs [GROUP...]
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const [launcherPath, ...chosen] = process.argv.slice(2);
const launcher = resolve(launcherPath);
const root = fs.mkdtempSync(join(tmpdir(), "Иван Петров "));
const cwd = join(root, "мои задачи");
const env = { ...process.env, PURSUIT_CACHE: join(root, "кэш") };
const POLL_MS = 100;
const PATIENCE_MS = 60_000;

function write(files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(cwd, name)), { recursive: true });
    fs.writeFileSync(join(cwd, name), text);
  }
}

function read(name) {
  return fs.readFileSync(join(cwd, name), "utf8");
}

/** Runs a command, expects its exit code, and returns all that it printed. */
function pursuit(words, { exitCode = 0, input = "", variables } = {}) {
  const options = { cwd, env: { ...env, ...variables }, input, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [launcher, ...words], options);
  assert.equal(status, exitCode, `pursuit ${words.join(" ")}\n${stdout}${stderr}`);
  return stdout + stderr;
}

async function until(isDone, what) {
  for (const deadline = Date.now() + PATIENCE_MS; !isDone(); await sleep(POLL_MS))
    assert.ok(Date.now() < deadline, `waited in vain until ${what}`);
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Posts its input to a URL. Node cannot connect to a local port under Wine 8, and Python can. */
const POST = `import sys, urllib.request as web
web.build_opener(web.ProxyHandler({})).open(sys.argv[1], sys.stdin.buffer.read())`;

const SUM = "import sys\nprint(sum(map(int, sys.stdin.read().split())))\n";
write({ "sum/1.in": "1 2\r\n", "sum/1.out": "3\r\n", "sum.py": SUM });

const GROUPS = {
  bundle: {
    "the three problems are bundled"() {
      const table = pursuit(["bundle"]);
      for (const file of ["duck.cpp", "hedgehog.js", "thief.js"]) assert.match(table, new RegExp(`${file} .* ready`));
    },
    "dist/duck.cpp is AC when MinGW builds it as a judge would"() {
      const flags = ["-O2", "-static", "-Wall", "-Werror", "-Wl,--stack=67108864"];
      const build = spawnSync("g++", [...flags, "dist/duck.cpp", "-o", "duck.exe"], { cwd, encoding: "utf8" });
      assert.equal(build.status, 0, build.stderr);
      assert.match(pursuit(["judge", "duck", "duck.exe"]), /^AC: 15 of 15/m);
    },
  },

  judge: {
    "a C++ source, its header and a C++ checker may have any path"() {
      write({
        "сумма.cpp": '#include "lib/add.h"\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d", add(a, b)); }',
        "lib/add.h": "#include <cstdio>\nint add(int a, int b) { return a + b; }",
        "check.cpp": `#include <cstdio>
          int numberIn(char* path) { int n = 0; fscanf(fopen(path, "r"), "%d", &n); return n; }
          int main(int, char** words) { return numberIn(words[2]) != numberIn(words[3]); }`,
      });
      pursuit(["judge", "sum", "сумма.cpp", "--checker", "check.cpp"]);
    },
    "a compile error names the user's file"() {
      write({ "ошибка.cpp": "int main() { nonsense }" });
      const log = pursuit(["judge", "sum", "ошибка.cpp"], { exitCode: 1 });
      assert.match(log, /^\s*ошибка\.cpp:1:\d+: error/m);
      assert.doesNotMatch(log, /\\r/);
    },
    "Python's errors name the user's file"() {
      write({ "syntax.py": "def", "crash.py": "1 / 0" });
      for (const file of ["syntax.py", "crash.py"])
        assert.ok(pursuit(["judge", "sum", file], { exitCode: 1 }).includes(`File "${file}"`), file);
    },
    "--debug finds an index beyond a vector"() {
      write({ "index.cpp": "#include <vector>\nint main() { std::vector<int> v(1); return 0 * v[1]; }" });
      assert.match(pursuit(["judge", "sum", "index.cpp", "--debug"], { exitCode: 1 }), /^RE/m);
    },
    "Python's own C code may recurse deeply, and finds its libraries"() {
      const recursion = "import ctypes, functools, lzma, sys\nsys.setrecursionlimit(10**6)\n";
      write({ "deep.py": `${recursion}f = functools.cache(lambda n: n and f(n - 1))\nprint(3 + f(50000))` });
      pursuit(["judge", "sum", "deep.py"]);
    },
    "a rerun command is quoted for PowerShell"() {
      write({ "it's wrong.py": "print(4)" });
      assert.match(pursuit(["judge", "sum", "it's wrong.py"], { exitCode: 1 }), /rerun: .* 'it''s wrong\.py'/);
    },
    "a rerun command starts with the installed command, if that is on the PATH"() {
      // npm writes this line at the end of a batch file, in the folder of a global installation.
      const script = relative(join(cwd, "npm"), launcher);
      write({ "npm/pursuit.cmd": `"%_prog%" "%dp0%\\${script}" %*\r\n`, "four.py": "print(4)" });
      const variables = { PATH: `${join(cwd, "npm")};${process.env.PATH}` };
      assert.match(pursuit(["judge", "sum", "four.py"], { exitCode: 1, variables }), /rerun: pursuit judge /);
    },
    "a tester may start the solution twice, and close its input"() {
      write({
        "tester.py": `import subprocess, sys
test = input()
outputs = [subprocess.run(sys.argv[1:], input=test, text=True, stdout=subprocess.PIPE).stdout for _ in range(2)]
sys.exit(outputs != ["3\\n", "3\\n"])`,
      });
      pursuit(["judge", "sum", "sum.py", "--tester", "tester.py", "--protocol", "plain"]);
    },
    "a program that Windows cannot start is an error, and no verdict"() {
      write({ "broken.exe": "MZ\0", "wait.py": "input()" });
      const words = ["judge", "sum", "broken.exe", "--interactor", "wait.py"];
      assert.match(pursuit(words, { exitCode: 2 }), /cannot start .*: it is not a Windows program/);
    },
    async "a program's child ends when the judge is killed"() {
      const pidFile = JSON.stringify(join(cwd, "pid"));
      write({
        "parent.py": `import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"])
with open(${pidFile}, "w") as file: file.write(str(child.pid))
child.wait()`,
      });
      const words = [launcher, "judge", "sum", "parent.py", "--time-limit", "60000"];
      const judge = spawn(process.execPath, words, { cwd, env });
      await until(() => fs.existsSync(join(cwd, "pid")) && read("pid") !== "", "the child started");
      const pid = Number(read("pid"));
      assert.ok(isAlive(pid));
      judge.kill("SIGKILL");
      await until(() => !isAlive(pid), "the child ended");
    },
    "run uses the terminal's streams, in UTF-8"() {
      write({ "upper.py": "print(input().upper())" });
      assert.match(pursuit(["run", "upper.py"], { input: "ёж\n" }), /^ЁЖ\s[\s\S]*ms of CPU time, [\d.]+ MB/);
    },
  },

  others: {
    "batch writes results that can be resumed and merged"() {
      const batch = ["batch", "duck", "ours", "--jobs", "2", "--out", "итог 1.jsonl"];
      pursuit([...batch, "--games", "10", "--report", "report.html"]);
      pursuit([...batch, "--games", "20", "--resume"]);
      assert.match(pursuit(["merge", "итог 1.jsonl"]), /ours +20 AC/);
    },
    "replay and cases write their files"() {
      pursuit(["replay", "duck", "--case", "sample", "--out", "утка.html"]);
      assert.match(read("утка.html"), /<script/);
      assert.match(pursuit(["cases", "duck"]), /wrote 15 cases/);
    },
    "a new problem is tested and exported, and its package wants --unconfined"() {
      pursuit(["new", "fox"]);
      assert.match(pursuit(["test", "fox"]), / 0 failed/);
      pursuit(["export", "fox", "--format", "kattis", "--out", "fox.zip"]);
      assert.match(pursuit(["verify", "fox.zip"], { exitCode: 2 }), /WSL[\s\S]*--unconfined/);
      pursuit(["verify", "fox.zip", "--unconfined"]);
    },
    "grade wants --unconfined, and then marks a class"() {
      write({
        "class/Аня/src/sum.cpp": '#include "add.h"\nint main() { printf("%d", add(1, 2)); }',
        "class/Аня/src/add.cpp": '#include "add.h"\nint add(int a, int b) { return a + b; }',
        "class/Аня/include/add.h": "#include <cstdio>\nint add(int a, int b);",
        "class/Bo Kim/one.py": SUM,
        "class/Bo Kim/two.py": "print(4)",
      });
      assert.match(pursuit(["grade", "sum", "class"], { exitCode: 2 }), /WSL[\s\S]*--unconfined/);
      const outputs = ["--csv", "marks.csv", "--feedback", "feedback"];
      pursuit(["grade", "sum", "class", "--unconfined", "--assign", "Bo Kim\\two.py=sum", ...outputs]);
      assert.match(read("marks.csv"), /^Аня,.*100/m);
      assert.match(read("feedback/Bo Kim.html"), /WA/);
    },
    async "listen gives a problem a folder that Windows allows"() {
      const port = await freePort();
      const listener = spawn(process.execPath, [launcher, "listen", "round", "--port", `${port}`], { cwd, env });
      try {
        const [greeting] = await Promise.race([once(listener.stdout, "data"), once(listener.stderr, "data")]);
        assert.match(`${greeting}`, /^Listening/);
        for (const name of ['A. Что: "x" < y?', "CON"]) {
          const body = JSON.stringify({ name, tests: [{ input: "1 2\n", output: "3\n" }] });
          const sent = spawnSync("python", ["-c", POST, `http://127.0.0.1:${port}`], { input: body, encoding: "utf8" });
          assert.equal(sent.status, 0, sent.stderr);
        }
      } finally {
        listener.kill();
      }
      const folders = fs.readdirSync(join(cwd, "round"));
      assert.equal(folders.length, 2);
      for (const folder of folders) assert.doesNotMatch(folder, /[<>:"?]|^con$/i);
    },
  },
};

for (const group of chosen.length > 0 ? chosen : Object.keys(GROUPS)) {
  for (const [name, check] of Object.entries(GROUPS[group])) {
    try {
      await check();
      console.log(`ok   ${group}: ${name}`);
    } catch (error) {
      console.log(`FAIL ${group}: ${name}\n${error.message}`);
      process.exitCode = 1;
    }
  }
}
fs.rmSync(root, { recursive: true, force: true, maxRetries: 10 });
