// A batch's report, in real browsers.
import { runBatch } from "@pursuit/interactors";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { darken, faintTexts, overflow, PHONE, testInBrowsers, text, texts } from "./_browser.ts";
import { pursuit, read, scratch } from "./_test_util.ts";

const MARKUP = "<img src=x onerror=alert(1)></script>";
const LONG = `${"long".repeat(30)}/<b>.js`;

process.chdir(scratch({ [LONG]: `console.log("${MARKUP}")`, "broken.js": `) ${MARKUP}` }));
await runBatch({
  problem: "hedgehog",
  solutions: ["broken.js", LONG, "snake", "nearest"],
  cases: { horse: "hidden-walk,phantom-still", board: "6x6" },
  games: 8,
  jobs: 1,
  report: "report.html",
});
const REPORT = read(".", "report.html");

testInBrowsers(
  "a report ranks, compares any two by opponent, keeps users' text as text and fits a phone",
  async (open) => {
    const page = await open(REPORT, PHONE);
    const ranked = await texts(page, ".ranking td:nth-child(2)");
    assert.equal(
      [ranked.slice(0, 2).sort(), ranked.slice(2)],
      [
        ["nearest", "snake"],
        ["broken.js", LONG],
      ],
    );
    assert.match(await text(page, ".log pre"), MARKUP);
    assert.ok((await texts(page, "svg rect title")).length > 0);

    const overall = () => texts(page, ".pair tr:last-child td");
    const [, accepted, difference] = await overall();
    assert.equal([accepted, difference[0]], ["8 vs 8", "-"]);
    await page.select(".pair select", ranked[1]);
    await page.select(".pair select + select", ranked[0]);
    assert.is((await overall())[2], difference.replace("-", "+"));
    await page.select(".pair select", "broken.js");
    assert.equal(await overall(), ["all", "0 vs 8", "-", "-", `${ranked[0]}: more accepted`]);
    assert.is(
      await text(page, ".counts"),
      `broken.js against ${ranked[0]}: better in 0 games, worse in 8, the same in 0.`,
    );
    assert.equal(await texts(page, ".changes .worse td:nth-child(2)"), Array(8).fill("CE"));
    assert.equal(await texts(page, ".pair td:first-child"), ["hidden-walk 6x6", "phantom-still 6x6", "all"]);

    const titles = await texts(page, "details:not(.more) > summary");
    for (const worst of (await texts(page, ".more tr td:nth-child(6)")).slice(-4, -2)) {
      assert.match(titles.join(), `: ${worst} moves (its worst)`);
    }
    assert.match(titles[3], /^AC game \d \((hidden-walk|phantom-still) 6x6\): \d+ moves/);
    assert.ok(titles.some((title) => title.endsWith("worse than the others' mean")));
    assert.match(titles[2], /^PE game 2 .*<img/);
    assert.match(await text(page, ".ranking a"), /^CE: line 1: .*Unexpected token/);
    await page.click(".ranking tr:last-child a");
    assert.match(await text(page, ":target[open] summary"), /^PE game 0 /);
    await page.waitForFunction(
      (markup) => document.querySelector("[open] .dialogue").textContent.includes(markup),
      {},
      MARKUP,
    );
    assert.equal(await texts(page, "img, td b, h3 b"), []);

    // On a phone nothing scrolls sideways, and all text has contrast in both themes.
    await page.$$eval(".more", (folds) => folds.map((fold) => fold.toggleAttribute("open")));
    assert.is(await overflow(page), 0);
    assert.equal(
      await page.$$eval(".table", (all) => all.map((one) => one.scrollWidth - one.clientWidth)),
      [0, 0, 0, 0],
    );
    assert.equal(await faintTexts(page), []);
    await darken(page);
    assert.equal(await faintTexts(page), []);
  },
);

testInBrowsers("a gradebook's cell opens its submission, and names and sources stay text on a phone", async (open) => {
  const student = "<img src=x onerror=alert(1)>";
  const cwd = scratch({
    "sum/1.in": "2 3",
    "sum/1.ans": "5",
    [`class/${student}/sum.sh`]: `#!/bin/sh\necho 6 # ${MARKUP} ${LONG}`,
    [`class/${"Long".repeat(20)}/sum.rar`]: "",
  });
  await pursuit(cwd, "grade sum class --report report.html --feedback pages");
  const page = await open(read(cwd, "report.html"), PHONE);
  assert.equal(await texts(page, "tr + tr > *"), [student, "WA 0", "0", "Long".repeat(20), "?", "?"]);
  assert.match(await text(page, "#settle"), "sum.rar");
  const isOpen = () => page.$eval(".work", (work) => work.checkVisibility());
  assert.equal([await isOpen(), await overflow(page), await faintTexts(page)], [false, 0, []]);
  await page.click("td a");
  assert.equal([await isOpen(), await texts(page, ".tests li, img"), await faintTexts(page)], [true, ["1 WA"], []]);
  for (const part of ['expected "5"', MARKUP]) assert.match(await text(page, ".work"), part);
  await page.click(".work a");
  assert.not.ok(await isOpen());

  await open(read(cwd, "pages/_img src_x onerror_alert(1)_.html"), PHONE);
  await darken(page);
  assert.equal([await text(page, "h1"), await overflow(page), await faintTexts(page)], [`${student}: 0 of 100`, 0, []]);
});

test.run();
