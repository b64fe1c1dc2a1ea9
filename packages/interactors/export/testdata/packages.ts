// Small packages of every kind. In each, a program reads a number and prints its double.
const RIGHT = "print(2 * int(input()))\n";
const NEAR = "n = int(input())\nprint(2 * n + (n > 9))\n";
const SMALL = "n = int(input())\nprint(2 * n if n < 10 else 0)\n";
const LARGE = "n = int(input())\nprint(2 * n if n != 3 else 0)\n";
const CRASH = "n = int(input())\nassert n < 10\nprint(2 * n)\n";

/** Tests by their paths without an ending. */
function tests(numbers, endings = [".in", ".ans"]) {
  const files = Object.entries(numbers).flatMap(([path, n]) => [
    [path + endings[0], `${n}\n`],
    [path + endings[1], `${2 * n}\n`],
  ]);
  return Object.fromEntries(files);
}

const GROUPED = tests({
  "data/sample/1": 1,
  "data/secret/a/1": 2,
  "data/secret/a/2": 3,
  "data/secret/b/1": 50,
  "data/secret/b/2": 70,
});

/** An output validator that runs `ending` with `error`, the distance from the answer, and `words`, its own arguments. */
const validator = (ending) => `import sys
error, words = abs(int(input()) - int(open(sys.argv[2]).read())), sys.argv[4:]
def write(name, value): open(sys.argv[3] + "/" + name, "w").write(str(value))
${ending}
`;

/** A testlib checker that gives 50 points for an output that is off by one. */
const HALVING_CHECKER = `import sys
error = abs(int(open(sys.argv[2]).read()) - int(open(sys.argv[3]).read()))
if error == 1: print("points 50 close", file=sys.stderr)
sys.exit([0, 7, 1][min(error, 2)])
`;

function polygon({ judging = "", listed, groups = "", assets, solutions }) {
  const source = (path) => `<source path="${path}" type="python.3"/>`;
  return `<problem><names><name language="english" value="Double"/></names><judging ${judging}><testset name="tests">
    <time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
    <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests>${listed.map((attributes) => `<test method="manual" ${attributes}/>`).join("")}</tests><groups>${groups}</groups>
    </testset></judging><assets>${assets.map((role) => `<${role}>${source(`files/${role}.py`)}</${role}>`).join("")}
    <solutions>${Object.entries(solutions)
      .map(([name, tag]) => `<solution tag="${tag}">${source(`solutions/${name}`)}</solution>`)
      .join("")}</solutions>
    </assets></problem>`;
}

const POLYGON_FILES = {
  ...tests({ "tests/01": 1, "tests/02": 2, "tests/03": 3, "tests/04": 50, "tests/05": 70 }, ["", ".a"]),
  "solutions/right.py": RIGHT,
  "solutions/near.py": NEAR,
  "solutions/small.py": SMALL,
  "solutions/large.py": LARGE,
};

/** `results` are those of the package itself. `differences` has, by format, a refusal or what a warning says will change. */
export const PACKAGES = {
  "legacy, with a tolerance for each group": {
    files: {
      ...GROUPED,
      "problem.yaml": "name: Double\n",
      ".timelimit": "2\n",
      "data/secret/b/testdata.yaml": "output_validator_flags: float_absolute_tolerance 1\n",
      "submissions/accepted/near.py": NEAR,
      "submissions/wrong_answer/off.py": "print(2 * int(input()) + 1)\n",
      "submissions/run_time_error/crash.py": CRASH,
    },
    results: { "near.py": "AC", "off.py": "WA", "crash.py": "RE" },
  },
  "legacy, with subtasks": {
    files: {
      ...GROUPED,
      "problem.yaml": "name: Double\ntype: scoring\n",
      ".timelimit": "2\n",
      "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100\n",
      "data/sample/testdata.yaml": "grader_flags: first_error\naccept_score: 0\n",
      "data/secret/testdata.yaml": "grader_flags: first_error accept_if_any_accepted\n",
      "data/secret/a/testdata.yaml": "on_reject: break\ngrader_flags: min\naccept_score: 30\nrange: 0 30\n",
      "data/secret/b/testdata.yaml": "on_reject: break\ngrader_flags: min\naccept_score: 70\nrange: 0 70\n",
      "submissions/accepted/right.py": RIGHT,
      "submissions/partially_accepted/small.py": SMALL,
      "submissions/wrong_answer/zero.py": "print(0)\n",
    },
    results: { "right.py": "AC 100", "small.py": "AC 30", "zero.py": "WA 0" },
    differences: {
      "kattis-2025": { warning: /keeps its score, but gets their verdict/, changed: { "small.py": "WA 30" } },
      polygon: { warning: /keeps its score, but gets their verdict/, changed: { "small.py": "WA 30" } },
    },
  },
  "legacy, interactive": {
    files: {
      ...tests({ "data/secret/1": 2, "data/secret/2": 50 }),
      "problem.yaml": "name: Double\nvalidation: custom interactive\nvalidator_flags: 2\n",
      ".timelimit": "2\n",
      "data/sample/1.interaction": "<1\n>2\n",
      "output_validators/talk/codes.h": "enum { ACCEPTED = 42, REJECTED = 43 };\n",
      "output_validators/talk/talk.cpp": `#include <cstdio>
#include <cstdlib>
#include "codes.h"
int main(int, char** words) {
  int n, said = 0;
  if (std::fscanf(std::fopen(words[1], "r"), "%d", &n) != 1) return 1;
  std::printf("%d\\n", n), std::fflush(stdout);
  return std::scanf("%d", &said) == 1 && said == n * std::atoi(words[4]) ? ACCEPTED : REJECTED;
}
`,
      "submissions/accepted/right.py": RIGHT,
      "submissions/wrong_answer/small.py": SMALL,
    },
    results: { "right.py": "AC", "small.py": "WA" },
  },
  "2025 with multipliers": {
    files: {
      ...GROUPED,
      "problem.yaml": "problem_format_version: 2025-09\nname: Double\ntype: scoring\nlimits:\n  time_limit: 2\n",
      "data/secret/a/test_group.yaml": "max_score: 40\nscore_aggregation: sum\n",
      "data/secret/b/test_group.yaml": "max_score: 60\nscore_aggregation: min\noutput_validator_args: [0.25]\n",
      "output_validator/check.py": validator(
        'if error == 1: write("score_multiplier.txt", words[0])\nsys.exit(42 if error < 2 else 43)',
      ),
      "submissions/submissions.yaml": "accepted/near.py:\n  score: 55\n",
      "submissions/accepted/right.py": RIGHT,
      "submissions/accepted/near.py": NEAR,
      "submissions/wrong_answer/small.py": SMALL,
    },
    results: { "right.py": "AC 100", "near.py": "AC 55", "small.py": "WA 40" },
    differences: { kattis: { warning: /labels say of scores.*near\.py/ } },
  },
  "2025 with two passes": {
    files: {
      ...tests({ "data/secret/1": 2 }),
      "problem.yaml": "problem_format_version: 2025-09\nname: Double\ntype: multi-pass\nlimits:\n  time_limit: 2\n",
      "output_validator/check.py": `import sys
n, said = int(open(sys.argv[1]).read()), int(input())
if said == 2 * n and n < 10: open(sys.argv[3] + "/nextpass.in", "w").write("50\\n")
sys.exit(42 if said == 2 * n else 43)
`,
      "submissions/accepted/right.py": RIGHT,
      "submissions/wrong_answer/small.py": SMALL,
    },
    results: { "right.py": "AC", "small.py": "WA" },
    differences: {
      kattis: { refusal: /cannot express several passes/ },
      polygon: { refusal: /cannot express several passes/ },
    },
  },
  "Polygon with groups and points": {
    files: {
      ...POLYGON_FILES,
      "files/checker.py": HALVING_CHECKER,
      "problem.xml": polygon({
        judging: 'treat-points-from-checker-as-percent="true"',
        listed: [
          'sample="true" group="0" points="0"',
          'group="1" points="10"',
          'group="1" points="20"',
          'group="2" points="35"',
          'group="2" points="35"',
        ],
        groups: '<group name="1" points-policy="each-test"/><group name="2" points-policy="complete-group"/>',
        assets: ["checker"],
        solutions: { "right.py": "main", "near.py": "accepted", "small.py": "wrong-answer", "large.py": "rejected" },
      }),
    },
    results: { "right.py": "AC 100", "near.py": "AC 65", "small.py": "WA 30", "large.py": "WA 80" },
  },
  "Polygon, whose checker gives all the points": {
    files: {
      ...POLYGON_FILES,
      "files/checker.py": HALVING_CHECKER,
      "problem.xml": polygon({
        listed: ['sample="true"', "", 'points="1"', 'points="0"', 'points="0"'],
        assets: ["checker"],
        solutions: { "right.py": "main", "near.py": "accepted" },
      }),
    },
    results: { "right.py": "AC 1", "near.py": "AC 101" },
  },
  "legacy, with scores that have no bound": {
    files: {
      ...GROUPED,
      "problem.yaml": "name: Double\ntype: scoring\nvalidation: custom score\n",
      ".timelimit": "2\n",
      "data/testdata.yaml": "grader_flags: ignore_sample\n",
      "output_validators/check.py": validator('write("score.txt", 10 / (1 + error))\nsys.exit(42)'),
      "submissions/accepted/right.py": RIGHT,
      "submissions/accepted/near.py": NEAR,
    },
    results: { "right.py": "AC 40", "near.py": "AC 30" },
  },
  "Polygon, interactive, with dependencies": {
    files: {
      ...POLYGON_FILES,
      "files/interactor.py":
        'import sys\nprint(open(sys.argv[1]).read(), end="", flush=True)\nopen(sys.argv[2], "w").write(input())\n',
      "files/checker.py":
        "import sys\nsys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())\n",
      "problem.xml": polygon({
        listed: ['sample="true" group="1"', 'group="1"', 'group="1" points="30"', 'group="2"', 'group="2" points="70"'],
        groups: `<group name="1" points-policy="complete-group"/>
          <group name="2" points-policy="complete-group"><dependencies><dependency group="1"/></dependencies></group>`,
        assets: ["checker", "interactor"],
        solutions: { "right.py": "main", "small.py": "wrong-answer", "large.py": "wrong-answer" },
      }),
    },
    results: { "right.py": "AC 100", "small.py": "WA 30", "large.py": "WA 0" },
  },
};
