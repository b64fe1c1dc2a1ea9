// The wait from saving a C++ solution to its verdict, against compiling it and no more.
import { withDraft } from "@pursuit/interactors/cache";
import { fs, path } from "zx";
import { LAUNCHER, printRatio, race, succeed } from "./_measure.ts";

const SOURCE = `#include <bits/stdc++.h>
using namespace std;

int main() {
  int count;
  cin >> count;
  vector<int> values(count);
  for (int &value : values) cin >> value;
  sort(values.begin(), values.end());
  map<int, int> times;
  for (int value : values) times[value]++;
  cout << times.size() << "\\n";
}
`;

/** The flags of docs/languages.md. Naming the standard gives both sides the same one. */
const STANDARD = "-std=gnu++2b";
const OPTIMISED = "-O2";
const SANITIZED = [
  "-O1 -g1 -DLOCAL -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer",
  "-fno-tree-pta -fno-dse -fno-forward-propagate -fno-cprop-registers -fira-region=one",
].join(" ");

async function measure(cwd: string): Promise<void> {
  fs.outputFileSync(path.join(cwd, "1.in"), "3\n1 2 1\n");
  fs.outputFileSync(path.join(cwd, "1.ans"), "2\n");
  // A cache of its own holds no build of an earlier run, and shows what the first wait costs.
  const pursuit = [
    "env",
    `PURSUIT_CACHE=${path.join(cwd, ".cache")}`,
    `CXXFLAGS=${STANDARD}`,
    process.execPath,
    LAUNCHER,
  ];
  let edits = 0;

  function afterEdit(command: string[]): () => void {
    return () => {
      fs.writeFileSync(path.join(cwd, "a.cpp"), `${SOURCE}int edits = ${edits++};\n`);
      succeed(cwd, command);
    };
  }

  for (const [options, flags] of [
    [[], OPTIMISED],
    [["--debug"], SANITIZED],
  ] as const) {
    const judging = afterEdit([...pursuit, "judge", "a.cpp", ...options]);
    const compiling = afterEdit([
      "g++",
      STANDARD,
      ...flags.split(" "),
      "-pipe",
      "-DONLINE_JUDGE",
      "a.cpp",
      "-o",
      ".plain",
    ]);
    const what = ["judge", ...options].join(" ");
    printRatio(`The very first ${what}, against plain g++`, "none", await race(1, judging, compiling), "ms");
    printRatio(`${what} after an edit, against plain g++`, "at most 0.4", await race(7, judging, compiling), "ms");
  }
}

export function run(): Promise<void> {
  return withDraft(measure);
}
