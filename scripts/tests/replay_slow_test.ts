import { findFolder, loadFolder } from "@pursuit/interactors/import";
import { playAnswer, playInProcess } from "@pursuit/interactors/judge";
import { replayPage } from "@pursuit/interactors/report";
import { parseSavedGame, toSavedGame } from "@pursuit/interactors/results";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { hunter } from "../../packages/interactors/problems/duck/_test_util.ts";
import { html } from "../../packages/interactors/report/html.ts";
import { replaySection, page as wholePage } from "../../packages/interactors/report/page.ts";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { boxes, darken, faintTexts, LAPTOP, overflow, PHONE, press, testInBrowsers, text, texts } from "./_browser.ts";
import { errorOf, pursuit, read, scratch } from "./_test_util.ts";

/** A game of one of the problem's named solvers, of a given one, or of a finished answer. */
async function played(name, player, words) {
  const problem = await loadFolder(name);
  const gameCase = problem.parseCase(words.split(" "));
  const solve = problem.wrong[player]?.solve ?? problem.strategies?.[player] ?? (player.call && player);
  const game = solve ? playInProcess(problem, gameCase, solve) : playAnswer(problem, gameCase, player);
  return toSavedGame(problem, { caseRun: { solution: { name: "mine" }, gameCase }, game });
}

const early = (name) => parseSavedGame(read(ROOT, `scripts/tests/testdata/version_1/${name}.json`), name);
const pageOf = (game) => replayPage(game, findFolder(game.problem));

const out = Array.from({ length: 998 }, (_, index) => `${index + 2} 1 ${index + 2} 2`);
const PLAN = [1996, ...out, ...out.toReversed()];
const planned = (lines) => played("thief", lines.join("\n"), "1000");
const THIEF = await planned(PLAN.with(0, 1995).toSpliced(1500, 1));
const DUCK = await played("duck", "forgets-the-flight", "adaptive 3722039276");
const CALLER = await played("hedgehog", "ignores-the-horse", "30 30 8 18 phantom-walk 1");
const FINDER = await played("hedgehog", "nearest", "2 30 30 1 phantom-still 1");
const MARKUP = "</script><img src=x onerror=alert(1)><!--";
/** A test of somebody else's package. */
const FOREIGN = {
  problem: "sums",
  folder: "/sums",
  solution: `${"/a-long-folder".repeat(40)}/${MARKUP}`,
  case: "x".repeat(500),
  verdict: "WA",
  message: `line 2: ${MARKUP}\n${"expected 3, got 4\n".repeat(40)}`,
  stderr: MARKUP,
  moves: 0,
  linesByMove: [0],
  score: { name: "length", value: 1.5 },
  dialogue: [`<${MARKUP.repeat(20)}`, "… 9 more lines", ">3", ">4", "---", ...Array(100_000).fill("<1 2"), ">last"],
};

/** For what does not hang on the browser. */
const testInOne = (name, body) => testInBrowsers(name, body, ["Chromium"]);
const move = async (page) => Number.parseInt(await text(page, ".counter"), 10);
const slide = (page, to) =>
  page.$eval(".slider", (slider, value) => Object.assign(slider, { value }).dispatchEvent(new Event("input")), to);
const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
/** The rows as a reader sees them. */
const rows = (page, selector) =>
  page.$$eval(`.rows > ${selector}`, (all) =>
    all.map(({ dataset, textContent }) =>
      `${dataset.margin ?? ""}${textContent} ${dataset.flag ?? ""}`.trim().replace(/ +/g, " "),
    ),
  );

/** How many pixels of the picture have exactly this colour. */
const pixels = (page, color) =>
  page.$eval(
    "canvas",
    (canvas, wanted) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length;
    },
    Buffer.from(`${color}ff`, "hex").readUInt32LE(),
  );
const [FOG, HUNTER, QUARRY, WASTE] = ["6f93b8", "6fe0a8", "ffd75e", "ff8a5c"];

testInBrowsers("duck: opens on the shot that lost the duck, and points to later ones", async (open) => {
  const page = await open(await pageOf(DUCK));
  assert.match(await text(page, ".outcome"), "Wrong answer · 50 moves");
  assert.match(await text(page, ".moments"), /Shot 21 lost track of the row.* rows 1000001 to 1000020/);
  assert.equal(await rows(page, ".now"), ["21 program > 1000000 1000000 cannot hit", "21 judge < 1 1"]);
  assert.equal([await texts(page, ".error"), await page.$eval(".pin", ({ style }) => style.left)], [[], "42%"]);
  for (const shot of [20, 25, 50]) {
    await slide(page, shot);
    assert.is((await pixels(page, WASTE)) > 80, shot > 20, `shot ${shot}`);
    assert.ok((await pixels(page, QUARRY)) > 80, `shot ${shot}`);
  }
  await page.click(".jump");
  assert.is(await move(page), 21);
});

testInOne("duck: a search of one axis at a time is blamed where it errs, and a slow one is told so", async (open) => {
  const inTurn = ({ shot, low, middle, high }) =>
    low[0] < high[0] ? [middle[0], 1e9] : [low[0], shot < 37 ? middle[1] : high[1] + 3];
  const page = await open(await pageOf(await played("duck", hunter(inTurn), "adaptive 1")));
  assert.equal([await move(page), (await text(page, ".moments")).includes("lost track of the column")], [37, true]);
  await slide(page, 1);
  assert.equal([(await rows(page, ".now"))[0], await pixels(page, WASTE)], ["1 program > 0 1000000000", 0]);

  const byTenths = ({ low, high }) => low.map((from, axis) => from + Math.floor((high[axis] - from) / 10));
  await open(await pageOf(await played("duck", hunter(byTenths), "adaptive 1")));
  assert.match(await text(page, ".moments"), /Shot 35 left 50059 rows, .* enough for 32767: the search is too slow/);
  assert.match((await rows(page, ".now"))[0], /^35 program > .* slow$/);
});

testInOne("thief: a lost or doubled row opens at the slip, and a bad or missing end where that is", async (open) => {
  const lost = await planned(PLAN.toSpliced(500, 1));
  const savedEarlier = { ...lost, message: lost.message.split(";")[0], scene: { ...lost.scene, escape: [] } };
  const plans = [
    [lost, 500, /the count disagrees.*at hour 500 he slips through at column 500/s],
    [savedEarlier, 500, /the count disagrees.*At hour 500 he slips through at column 500/s],
    [await planned(PLAN.toSpliced(500, 0, PLAN[500])), 501, /the count disagrees.*at hour 501 he slips through/s],
    [await planned(PLAN.with(700, "701 1 701 3")), 699, /Y2 of hour 700 .*Go to the error[^.]*\.$/s],
    [await planned(PLAN.slice(0, -1)), 1995, /the plan has 1995.*hour 1995 with him still free/s],
  ];
  for (const [game, hour, reason] of plans) {
    const page = await open(await pageOf(game));
    assert.match((await texts(page, ".message, .moments")).join("\n"), reason);
    assert.equal([await move(page), (await pixels(page, WASTE)) > 150], [hour, hour !== 699]);
  }
});

/** Each makes two moves, after much chatter, and dies. */
const CHATTER = "debug: no Error here\\n".repeat(90);
const CRASHES = [
  [
    "python3",
    "a.py",
    /line 4.*assert 1 > 2.*AssertionError$/s,
    `import sys
sys.stderr.write("${CHATTER}")
print("0 0\\n5 5", flush=True)
assert 1 > 2`,
  ],
  [
    "node",
    "a.js",
    /^RangeError: no <b>cell\n +at .*a\.js:3/,
    `console.error("${CHATTER}");
console.log("0 0\\n5 5");
throw new RangeError("no <b>cell");`,
  ],
  [
    "g++",
    "a.cpp",
    /Assertion .1 > 2. failed at a\.cpp:3/,
    `#include <cassert>
#include <cstdio>
int main() { fputs("${CHATTER}", stderr); puts("0 0\\n5 5"); fflush(stdout); assert(1 > 2); }`,
  ],
];

for (const [tool, file, cause, source] of CRASHES) {
  const body = async (open) => {
    const folder = scratch({ [file]: source });
    assert.match((await pursuit(folder, `replay duck ${file} --case sample --time-limit 9000`)).stdout, "RE after 2");
    const page = await open(read(folder, "replay.html"), PHONE);
    // A cause of one line is a part of the message.
    const place = tool === "g++" ? ".message" : ".cause";
    assert.match(await text(page, place), cause);
    const [{ bottom }] = await boxes(page, place);
    assert.equal([bottom < PHONE.height / 2, await move(page), await texts(page, "pre b")], [true, 2, []]);
  };
  testInBrowsers(`a crash under ${tool} has its cause beside the verdict`, body, ["Chromium"], [tool]);
}

testInOne(
  "a thread that dies without an exit code has its cause shown too, and mere chatter is no cause",
  async (open) => {
    const ended = await played("duck", "0 0\n", "2 1");
    const report = 'Exception in thread "solver" java.lang.IllegalStateException\n  at Main.run(Main.java:7)';
    const page = await open(
      await pageOf({ ...ended, stderr: `${report}\n  at java.lang.Thread.run(Thread.java:840)` }),
    );
    assert.is(await text(page, ".cause"), report);
    await open(await pageOf({ ...ended, stderr: "low 1, high 2" }));
    assert.equal(await texts(page, ".cause"), []);
  },
);

testInBrowsers("thief: opens zoomed on the slip, though the saved route was another", async (open) => {
  const page = await open(
    await pageOf({ ...THIEF, message: "he escapes", scene: { ...THIEF.scene, escape: [[1, 1]] } }),
  );
  assert.match(await text(page, ".moments"), "At hour 1500 he slips through at column 498");
  assert.match(await text(page, ".caption"), /^Hour 1500: \(497, 1\).* the thief is at \(498, 1\)/);
  assert.ok((await pixels(page, WASTE)) > 150 && (await pixels(page, QUARRY)) > 500);
});

testInBrowsers("hedgehog: a wasted move shows in the picture, the dialogue and the slider", async (open) => {
  const page = await open(await pageOf(CALLER));
  assert.match(await text(page, ".legend"), /reconstructed.*wasted move: no call/);
  assert.match((await rows(page, ".error")).join(), /^901 program > \S+ \S+ 1 error$/);
  const first = CALLER.scene.frames.findIndex(({ wasted }) => wasted);
  await page.click(".moments li:last-child .jump");
  assert.match((await rows(page, ".now"))[0], new RegExp(`^${first} program > .* wasted call$`));
  assert.match(await text(page, ".caption"), "calls where the horse cannot be");
  assert.ok((await pixels(page, WASTE)) > 300 && (await page.$(".marks[style*=stripe]")));
  await page.click(".rows > .now + .future");
  assert.is(await move(page), first + 1);
  await slide(page, first - 1);
  assert.is(await pixels(page, WASTE), 0);
});

testInOne("hedgehog: a game that stops with moves to spare opens where it stops", async (open) => {
  const page = await open(await pageOf(await played("hedgehog", "0 0 0\n".repeat(40), "30 30 3 3 hidden-still 1")));
  assert.equal([await move(page), await texts(page, ".jump")], [40, ["Go to the end", "Go to move 1"]]);
});

testInOne("hedgehog: sharing a cell with the horse does not look like a find", async (open) => {
  const page = await open(await pageOf(await played("hedgehog", "0 0 1\n0 0 0\n0 0 1\n", "8 8 3 3 fixed 4 3 L")));
  await press(page, "t");
  const seen = [];
  for (const to of [1, 2, 3]) {
    await slide(page, to);
    seen.push({ caption: await text(page, ".caption"), horse: await pixels(page, QUARRY) });
  }
  const [steppedIn, silent, found] = seen;
  assert.match(steppedIn.caption, "no find: the horse stepped in after the call");
  assert.match(silent.caption, "no find: same cell, but no call");
  assert.match(found.caption, /\(3, 3\) · the horse answers/);
  assert.ok(found.horse > 3 * steppedIn.horse);
});

testInOne("a game of 10,000 moves keeps the document small", async (open) => {
  const page = await open(await pageOf(await played("hedgehog", "never-calls", "30 30 1 1 hidden-still 1")));
  assert.match(await text(page, ".moments"), "10000 moves in a row are wasted: the hedgehog never calls");
  assert.is(await move(page), 1);
  await press(page, "End");
  assert.match(await text(page, ".caption"), "wasted moves: 10000");
  assert.ok((await texts(page, "*")).length < 120);
});

testInBrowsers("keys do the same wherever the focus is, but Space ticks a checkbox", async (open, browser) => {
  const page = await open(await pageOf(FINDER));
  const fogAtFirst = await pixels(page, FOG);
  for (const control of [".step", ".speed", ".slider", ".reveal input"]) {
    await page.focus(control);
    await press(page, "Home", "Shift+ArrowRight", "ArrowLeft");
    assert.is(await move(page), 9, control);
    await press(page, " ");
    const isTicked = await page.$eval(".reveal input", ({ checked }) => checked);
    // A driven Firefox has no window focus, without which Space ticks no checkbox on any page.
    const expected = control.includes("reveal") ? ["Play", browser === "Chromium"] : ["Pause", false];
    assert.equal([await text(page, ".play"), isTicked], expected, control);
    await press(page, " ");
    const others = await page.$$eval(".speed, .reveal input", ([speed, reveal]) => [speed.value, reveal.checked]);
    assert.equal([await text(page, ".play"), ...others], ["Play", "2", false], control);
  }
  await press(page, "Shift+T");
  assert.ok((await pixels(page, QUARRY)) > 0);
  await press(page, "t");
  assert.is(await pixels(page, QUARRY), 0);
  await page.select(".speed", "1000");
  await page.click(".play");
  await page.waitForFunction(() => document.querySelector(".caption").textContent.includes("the horse answers"));
  assert.ok((await pixels(page, FOG)) < 0.1 * fogAtFirst);
});

testInBrowsers("a click on a row lands during playback", async (open) => {
  const page = await open(await pageOf(THIEF));
  await page.select(".speed", "10");
  await press(page, "Home", " ");
  await page.waitForFunction(() => document.querySelector(".dialogue").scrollTop > 0);
  const [{ x, y }] = await boxes(page, ".dialogue");
  await page.evaluate(() => addEventListener("pointerdown", ({ target }) => (window.pressed = target.dataset.margin)));
  await page.mouse.move(x + 200, y + 40);
  await page.mouse.down();
  await frames(page, 20);
  await page.mouse.up();
  const pressed = Number.parseInt(await page.evaluate(() => window.pressed), 10);
  assert.equal([await move(page), await text(page, ".play")], [pressed, "Play"]);
});

testInBrowsers(
  "selected rows stay selected on scrolling, and a selection can span more than is in sight",
  async (open) => {
    const page = await open(await pageOf(THIEF));
    const selected = () => page.evaluate(() => `${getSelection()}`.trim().split(/\s*\n/));
    await press(page, "Home");
    await page.$$eval(".rows > *", (all) => getSelection().setBaseAndExtent(all[1], 0, all[2], 1));
    await page.$eval(".dialogue", (panel) => panel.scrollTo(0, 22 * 300));
    await page.setViewport({ ...LAPTOP, height: 700 });
    await frames(page, 3);
    assert.equal(await selected(), PLAN.slice(1, 3));
    const row = await page.$('[data-margin^="  305 "]');
    const [panel] = await boxes(page, ".dialogue");
    assert.is(Math.round((await row.boundingBox()).y - panel.y), 1 + 22 * 5);
    await row.evaluate((one) => getSelection().extend(one, 1));
    await frames(page, 3);
    assert.equal(await selected(), PLAN.slice(1, 306));
  },
);

testInBrowsers("among folded replays, Space plays the open one, and closing it stops it", async (open) => {
  const folds = ["one", "two"].map(
    (id) => html`<details id="${id}"><summary>game</summary>${replaySection(DUCK)}</details>`,
  );
  const page = await open(await wholePage("folds", html`${folds}`, findFolder("duck")));
  for (const id of ["#one", "#two"]) {
    await page.click(`${id} summary`);
    await page.waitForSelector(`${id} .jump`);
  }
  await press(page, " ");
  assert.equal(await texts(page, "[open] .play"), ["Play", "Pause"]);
  await page.click("#two summary");
  await page.waitForFunction(() => document.querySelector("#two .play").textContent === "Play");
  await page.click("h1");
  await press(page, "End");
  assert.is(await text(page, "#one .counter"), "50 / 50");
});

testInBrowsers("pages fit a phone and a laptop, and read in both themes", async (open) => {
  for (const game of [DUCK, THIEF, { ...CALLER, solution: FOREIGN.solution, message: FOREIGN.message }, FOREIGN]) {
    const page = await open(await pageOf(game));
    for (const { bottom } of await boxes(page, "button, select, input, .now"))
      assert.ok(bottom <= LAPTOP.height, game.problem);
    assert.equal([await overflow(page), await faintTexts(page)], [0, []], game.problem);
    await darken(page);
    await page.setViewport(PHONE);
    assert.equal([await overflow(page), await faintTexts(page)], [0, []], game.problem);
    if (game.moves === 0) continue;
    // As the page opens, the buttons and the current line are in sight; a scroll brings the whole picture too.
    await open(await pageOf(game), PHONE);
    const [bar, panel, picture] = await boxes(page, ".bar, .dialogue, canvas");
    const current = await boxes(page, ".now");
    assert.ok(current.length > 0 && current.every(({ top, bottom }) => top >= panel.top && bottom <= panel.bottom));
    assert.ok(panel.bottom <= PHONE.height && picture.bottom - bar.top <= 664, game.problem);
  }
});

testInOne("no statement scrolls sideways on a phone, nor any part of it", async (open) => {
  const folder = scratch();
  for (const name of ["duck", "hedgehog", "thief"]) {
    await pursuit(folder, `export ${name} --format students --out ${name}`);
    for (const language of ["en", "ru"]) {
      const page = await open(read(folder, `${name}/statement.${language}.html`), PHONE);
      const spare = await page.$$eval("html, p, pre, table", (all) =>
        all.map((one) => one.scrollWidth - one.clientWidth),
      );
      assert.is(Math.max(...spare), 0, `${name} ${language}`);
    }
  }
});

testInBrowsers("without a view: numbered rows, a jump to the end, and users' text as text", async (open) => {
  const page = await open(await replayPage(FOREIGN, undefined));
  assert.match(await text(page, ".outcome"), "Wrong answer · length 1.5");
  assert.equal([await text(page, ".message"), await text(page, "pre")], [FOREIGN.message.trim(), MARKUP]);
  const start = [`1 judge < ${MARKUP.repeat(20)}`, "… 9 more lines", "1 program > 3", "2 program > 4", "next pass"];
  assert.equal((await rows(page, "*")).slice(0, 6), [...start, "1 judge < 1 2"]);
  await page.click(".jump");
  assert.equal((await rows(page, "*")).slice(-2), ["100000 judge < 1 2", "1 program > last"]);
  assert.equal(await texts(page, "img, .error"), []);
});

testInOne("early saves: only a line that broke a rule is the error", async (open) => {
  const expected = { duck: ["22 program > done error"], hedgehog: [], thief: [] };
  for (const [name, errors] of Object.entries(expected)) {
    const page = await open(await pageOf(early(name)));
    assert.equal(await rows(page, ".error"), errors, name);
    assert.ok((await pixels(page, HUNTER)) > 0, name);
    assert.match(await text(page, ".moments"), /Go to (shot|move|hour) \d/);
  }
});

testInOne("a scene of the wrong shape leaves the dialogue, with a note", async (open) => {
  const changed = (game, scene) => ({ ...game, scene: { ...game.scene, ...scene } });
  const damaged = [
    { ...DUCK, scene: null },
    changed(DUCK, { frames: DUCK.scene.frames.slice(0, 5) }),
    changed(FINDER, { rows: 1e9 }),
    changed(early("thief"), { width: "4" }),
  ];
  for (const game of damaged) {
    const page = await open(await pageOf(game));
    assert.match(await text(page, ".plain .fault:not([hidden])"), "There is no picture");
    await press(page, "Home", "ArrowRight", "ArrowRight");
    assert.match((await rows(page, ".now"))[0], /^2 program > /);
  }
});

const VIEW = `import { COLORS, dot, type View } from "pursuit/view";
export const view: View<unknown> = () => ({
  height: 100,
  caption: (move) => "round " + move,
  draw(pen, at) {
    if (at === 1) throw new Error("no ink");
    dot(pen, [50, 50], COLORS.quarry, 20);
  },
});`;

testInOne("a user's view draws, and its faults cost only the picture", async (open) => {
  const withView = (view) => replayPage(FINDER, scratch({ "view.ts": view, "problem.ts": "throw 1" }));
  const page = await open(await withView(VIEW));
  assert.ok((await text(page, ".caption")) === "round 0" && (await pixels(page, QUARRY)) > 500);
  await press(page, "ArrowRight", "ArrowRight");
  assert.equal([await move(page), /no ink/.test(await text(page, ".fault"))], [2, true]);
  await open(await withView(`throw new Error("at once"); ${VIEW}`));
  assert.match(await text(page, ".fault"), "at once");
});

// Last, as puppeteer loses track of a Firefox tab that has gone back.
testInBrowsers("a failed test opens at its differing line, marked and level with the expected one", async (open) => {
  const lines = Array.from({ length: 2000 }, (_, index) => (index === 1497 ? "long ".repeat(300) : `${index} ok`));
  const cwd = scratch({
    "t/1.in": `\n${lines.with(1499, `1499 ${MARKUP}`).join("\n")}\n`,
    "t/1.ans": `${lines.join("\n")}\n`,
  });
  const { saved } = JSON.parse((await pursuit(cwd, "judge t --save failed --json -- cat")).stdout).cases[0];
  await pursuit(cwd, ["replay", saved]);
  for (const viewport of [LAPTOP, PHONE]) {
    const page = await open(read(cwd, "replay.html"), viewport);
    assert.equal(await texts(page, "tr:has(mark) td"), ["1501", `1499 ${MARKUP}`, "1500", "1499 ok"]);
    assert.equal(await texts(page, "mark, img"), [MARKUP.split(" ")[0], "ok"]);
    assert.match((await texts(page, ".outputs td")).join("\n"), /before line 1001 are left out.*long …$/ms);
    const isInSight = async () => {
      const [panel, ...marks] = await boxes(page, ".outputs, mark");
      return marks.every(({ top, bottom }) => top > panel.top && bottom < Math.min(panel.bottom, viewport.height));
    };
    assert.equal([await isInSight(), await overflow(page), await faintTexts(page)], [true, 0, []]);
    await page.$eval(".outputs", (panel) => panel.scrollTo(0, 0));
    assert.not.ok(await isInSight());
    await page.click(".to-difference");
    assert.ok(await isInSight());
  }
});

testInOne("a test that an earlier release saved opens with all its lines", async (open) => {
  const game = parseSavedGame(read(ROOT, "scripts/tests/testdata/release_0_2/test.json"), "test.json");
  const page = await open(await replayPage(game, undefined));
  assert.equal(
    await texts(page, ".rows > div"),
    game.dialogue.map((line) => line.slice(1)),
  );
});

testInOne("a missing line is marked below the last one, beside the line that was expected", async (open) => {
  const cwd = scratch({ "t/1.in": "1\n2\n", "t/1.ans": "1\n2\n3\n" });
  await pursuit(cwd, "replay t --case 1 -- cat");
  const page = await open(read(cwd, "replay.html"));
  assert.equal(await texts(page, ".outputs td:not(.number)"), ["1", "1", "2", "2", "", "3"]);
  assert.equal(await texts(page, "mark"), ["", "3"]);
});

testInBrowsers("after Back, slider and picture agree", async (open) => {
  const page = await open(await pageOf(FINDER));
  await slide(page, 30);
  await open("<p>elsewhere");
  await page.evaluate(() => void setTimeout(() => history.back()));
  await page.waitForSelector(".slider");
  await page.waitForFunction(() => document.readyState === "complete");
  assert.is(await page.$eval(".slider", ({ value }) => Number(value)), await move(page));
});

test("a view that does not compile is refused with its file and line", async () => {
  const refusal = (view) => errorOf(() => replayPage(FINDER, scratch({ "view.ts": view })));
  assert.match(await refusal(`${VIEW}\nconst = 1;`), /view\.ts:10: Expected identifier/);
  assert.match(await refusal(VIEW.replace("dot,", "dot as unused, spot as dot,")), /view\.ts:1: .*"spot"/);
  assert.match(await refusal(VIEW.replace("export ", "")), /view\.ts: .*export.*view/);
});

test.run();
