import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inflateRawSync } from "node:zlib";
import axe from "axe-core";
import { expect, onTestFinished, test } from "vitest";
import { classic } from "../../src/app/library.ts";
import { rps } from "../support/rps.ts";
import { describeWith, findChromium, launchChromium } from "../support/tools.ts";
import { folderOf, moduleOf } from "./support/bots.ts";

const name = process.platform === "win32" ? "=&lt;$&.js" : '=<img src=x>"$&\x1b[2J.js';
const shown = name.replace("\x1b", "\\u001b");

async function reports(files, args) {
  const cwd = folderOf(files);
  const outputs = ["--seed", "1", "--csv", "out.csv", "--html", "out.html"];
  const { stdout } = await rps(["arena", ...args(cwd), ...outputs], "", { cwd });
  const read = (file) => readFileSync(join(cwd, file), "utf8");
  return { cwd, stdout, csv: read("out.csv"), html: read("out.html"), url: pathToFileURL(join(cwd, "out.html")).href };
}

const untidy = () =>
  reports(
    {
      [name]: `let round = 0; ${moduleOf('++round < 4 ? "rock" : console.error("<b>\\x1b[2J")')}`,
      "class/paper.js": moduleOf('"paper"'),
      "class/typo.js": "(",
    },
    () => [name, "class", "copier", "--rounds", "10"],
  );

test("names and logs stay text in the terminal and the spreadsheet", async () => {
  const { stdout, csv } = await untidy();
  expect(stdout + csv).not.toContain("\x1b");
  expect(stdout).toContain("forfeited 40 matches");
  expect(csv).toMatch(/\n"?'=.*\.js"?,-/);
});

test("the page holds no absolute path", async () => {
  const logsPath = `import os from "os"; let round = 0; ${moduleOf('++round < 2 ? "rock" : console.error(os.tmpdir(), process.execPath)')}`;
  const files = {
    "Some One/class/a.js": moduleOf('"rock"'),
    "Some One/class/b.js": "(",
    "c.js": logsPath,
    "r.json": JSON.stringify(classic).replace("classic", "mine"),
  };
  const { cwd, html } = await reports(files, (cwd) => [
    join(cwd, "Some One/class"),
    join(cwd, "c.js"),
    "--rules",
    join(cwd, "r.json"),
    "--matches",
    "1",
  ]);
  const whole = html + inflateRawSync(Buffer.from(/data-packed="([^"]*)"/.exec(html)[1], "base64"));
  expect(html).toContain("<summary>b.js</summary>");
  for (const path of [cwd, process.execPath]) expect(whole).not.toContain(path);
});

describeWith("Chromium", findChromium(), "the arena's page", () => {
  async function open(url, options) {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage(options);
    const events = [];
    page.on("request", (request) => events.push(request.url()));
    page.on("pageerror", (error) => events.push(error)).on("console", (message) => events.push(message.text()));
    // The oldest browsers that we support lack this.
    await page.addInitScript("delete window.DecompressionStream");
    await page.goto(url);
    return { page, events };
  }
  const texts = (page, selector) => page.locator(selector).allTextContents();

  test("with no script, shows standings, causes and the cross-table, and keeps names as text", async () => {
    const { page } = await open((await untidy()).url, { javaScriptEnabled: false });
    expect(await texts(page, ".standings tbody th a")).toEqual(["paper.js", "copier", shown]);
    expect(await page.locator("img, b").count()).toBe(0);
    expect(await page.locator("pre").textContent()).toContain("<b>");
    expect(await page.locator("details").first().textContent()).toContain("it doesn't compile");
    expect(await page.locator("main").innerText()).not.toMatch(/compile|answered|<b>/);
    expect(await texts(page, ".cross tbody tr:is(:first-child, :last-child) td a")).toEqual([
      expect.any(String),
      "+3",
      "-10*",
      expect.any(String),
    ]);
  });

  test("a chosen bot shows its opponents from its own side, and a match can be stepped through", async () => {
    const scripted = `let round = 0; ${moduleOf('["paper", "scissors", "scissors"][round++] ?? "scissors"')}`;
    const files = { "a.js": scripted, "rock.js": moduleOf('"rock"'), "paper.js": moduleOf('"paper"') };
    const { url } = await reports(files, () => ["a.js", "rock.js", "paper.js", "--rounds", "20", "--matches", "2"]);
    const { page, events } = await open(url);
    await page.locator(".standings").getByRole("link", { name: "rock.js" }).click();
    await expect.poll(() => texts(page, ".opponents a")).toEqual(["paper.js-20.0", "a.js+18.0"]);
    await page.locator(".opponents a", { hasText: "a.js" }).click();
    const current = () => texts(page, ".rounds [aria-current=true] td");
    await expect.poll(current).toEqual(["1", "rock", "paper", "-1"]);
    await page.getByRole("button", { name: "Next round" }).click();
    await expect.poll(current).toEqual(["2", "rock", "scissors", "0"]);
    await page.getByRole("button", { name: "Next change of lead" }).click();
    await expect.poll(() => texts(page, ".change")).toEqual(["rock.js takes the lead"]);
    await page.getByRole("slider").press("End");
    await expect.poll(current).toEqual(["20", "rock", "scissors", "+18"]);
    expect(await texts(page, ".pairing > :nth-child(2) text.score")).toEqual(["-5", "0", "+5", "+10", "+15", "+20"]);
    expect(await texts(page, ".pairing pre")).toEqual([
      "rps match rock.js a.js --rounds 20 --seed 1 --number 1 --without out.csv out.html paper.js",
    ]);
    expect(events).toEqual([url]);
    await page.evaluate(axe.source);
    expect(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id))).toEqual([]);
  });

  test("on a phone, tapping an opponent shows its charts, and no name breaks in mid-word", async () => {
    const names = ["vanderberghewilhelmina.js", "Maximilian Oppenheimer.js", "li.js"];
    const files = Object.fromEntries(names.map((one) => [`submissions/${one}`, moduleOf('"rock"')]));
    const { url } = await reports(files, () => ["submissions", "markov", "--rounds", "50", "--matches", "2"]);
    const { page } = await open(url, { viewport: { width: 360, height: 640 } });
    const heightOf = async (name) => (await page.locator(".standings a", { hasText: name }).boundingBox()).height;
    expect(await heightOf("vander")).toBe(await heightOf("li.js"));
    await page.locator(".opponents a").last().click();
    const chartEnds = () =>
      page
        .locator(".chart")
        .first()
        .boundingBox()
        .then(({ y, height }) => [y > 0, y + height < 640]);
    await expect.poll(chartEnds).toEqual([true, true]);
  });

  test("in French on a phone, a command's words and the punctuation stay whole, and a forfeiter isn't counted", async () => {
    const fragile = `let round = 0; ${moduleOf('++round < 3 ? "rock" : "R"')}`;
    const args = ["paper.js", "fragile.js", "cycler", "--rounds", "5", "--matches", "2", "--lang", "fr"];
    const { url } = await reports({ "paper.js": moduleOf('"paper"'), "fragile.js": fragile }, () => args);
    const { page } = await open(url, { viewport: { width: 375, height: 640 } });
    expect(await texts(page, ".opponents span:first-child")).toContain("fragile.js (ne compte pas)");
    expect((await texts(page, "p, td, th, h4")).join()).not.toMatch(/ [:%»]/);
    const boxes = await page.locator(".rounds ~ pre span").evaluateAll((all) => all.map((one) => one.offsetHeight));
    expect(new Set(boxes).size).toBe(1);
  });

  test("100 bots fit a phone, with their names in view", async () => {
    const many = Array.from({ length: 100 }, (_, index) => ["random", "markov", "copier", "cycler"][index % 4]);
    const { url } = await reports({}, () => [...many, "--rounds", "20", "--matches", "1", "--lang", "fr"]);
    const { page } = await open(url, { viewport: { width: 320, height: 640 } });
    await page.locator(".cross tbody tr:nth-child(90) td:nth-child(80) a").click();
    await page.locator(".rounds").waitFor();
    const seen = await page.evaluate(() => {
      const box = (selector) => document.querySelector(selector).getBoundingClientRect();
      const frame = document.querySelector(".cross").parentElement.getBoundingClientRect();
      const { scrollWidth, scrollHeight, lang } = document.documentElement;
      const offsets = [box(".cross thead").top - frame.top, box(".cross tbody th").left - frame.left].map(Math.round);
      return { scrollWidth, isShort: scrollHeight < 8000, lang, offsets };
    });
    expect(seen).toEqual({ scrollWidth: 320, isShort: true, lang: "fr", offsets: [0, 0] });
  });
});
