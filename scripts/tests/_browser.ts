// Pages in real browsers: one Chromium and one Firefox for a test file, on file:// pages only.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { which } from "@pursuit/interactors/toolchain";
import { launch } from "puppeteer-core";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch, testWith } from "./_test_util.ts";

export const LAPTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };

/** Neither looks up a host. */
const BROWSERS = {
  Chromium: {
    program: process.env.PURSUIT_CHROMIUM ?? "chromium",
    pipe: true,
    args: [
      ...["--disable-gpu", "--disable-quic", "--disable-component-update", "--force-prefers-reduced-motion"],
      "--host-resolver-rules=MAP * ~NOTFOUND",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  },
  Firefox: {
    program: process.env.PURSUIT_FIREFOX ?? (which("firefox-esr") ? "firefox-esr" : "firefox"),
    browser: "firefox",
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.ipc.processPrelaunch.enabled": false,
      "ui.prefersReducedMotion": 1,
    },
  },
};

const tabs = {};
test.after(() => Promise.all(Object.values(tabs).map((tab) => tab.browser().close())));

async function startTab({ program, ...options }) {
  const browser = await launch({ ...options, executablePath: which(program), timeout: 80_000 });
  const [tab] = await browser.pages();
  return tab;
}

/**
 * One test in each browser. `open(html, viewport)` gives a puppeteer page that shows the text.
 * A script error fails the test, and so does a request for anything but the page.
 */
export function testInBrowsers(name, body, browsers = Object.keys(BROWSERS), tools = []) {
  for (const browser of browsers) {
    testWith([BROWSERS[browser].program, ...tools], `${browser}: ${name}`, async () => {
      tabs[browser] ??= await startTab(BROWSERS[browser]);
      const page = tabs[browser];
      const trouble = [];
      page.removeAllListeners("pageerror").on("pageerror", (error) => trouble.push(error.message));
      page.removeAllListeners("request").on("request", (request) => {
        if (!/^data:|\/page\.html$/.test(request.url())) trouble.push(request.url());
      });
      await body(async (html, viewport = LAPTOP) => {
        await page.setViewport(viewport);
        await page.goto(pathToFileURL(join(scratch({ "page.html": html }), "page.html")).href);
        return page;
      }, browser);
      assert.equal(trouble, []);
    });
  }
}

export const text = (page, selector) => page.$eval(selector, (element) => element.textContent);
export const texts = (page, selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent));

/** Presses keys such as "End" and "Shift+ArrowRight". */
export async function press(page, ...chords) {
  for (const keys of chords.map((chord) => chord.split("+"))) {
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.reverse()) await page.keyboard.up(key);
  }
}

/** Firefox cannot be told the system's theme once it runs, so this switches the page's own dark rules on. */
export function darken(page) {
  return page.evaluate(() => {
    document.documentElement.style.colorScheme = "dark";
    for (const { media } of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
      if (media?.mediaText.includes("prefers-color-scheme: dark")) media.mediaText = "all";
    }
  });
}

/** Where the elements are in the window. */
export function boxes(page, selector) {
  return page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
}

/** How many pixels the page is wider than its window. */
export function overflow(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

/** The visible texts whose contrast with what lies behind them is under 4.5:1, by WCAG's formula. */
export async function faintTexts(page) {
  const found = await page.$$eval("body *", (all) =>
    all
      .filter((one) => one.checkVisibility() && [...one.childNodes].some((node) => node.data?.trim()))
      .map((one) => {
        const chain = [];
        for (let part = one; part; part = part.parentElement) chain.push(getComputedStyle(part));
        return {
          text: one.textContent,
          ink: one instanceof SVGElement ? chain[0].fill : chain[0].color,
          opacity: chain.reduce((product, { opacity }) => product * opacity, 1),
          grounds: chain.map(({ backgroundColor }) => backgroundColor),
        };
      }),
  );
  assert.ok(found.length > 0);
  const over = (below, color, opacity = 1) => {
    const [red, green, blue, alpha = 1] = color.match(/[\d.]+/g).map(Number);
    return [red, green, blue].map((part, index) => below[index] + (part - below[index]) * alpha * opacity);
  };
  const linear = (part) => (part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  return found.flatMap(({ text, ink, opacity, grounds }) => {
    const ground = grounds.reduceRight((below, color) => over(below, color), [255, 255, 255]);
    const ratio = light(ground) / light(over(ground, ink, opacity));
    return Math.max(ratio, 1 / ratio) < 4.5 ? [text] : [];
  });
}
