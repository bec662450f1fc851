import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { always, folderOf, rockUntilRound4 } from "./support/bots.ts";
import { rps } from "./support/rps.ts";
import { describeWith, findChromium, launchChromium } from "./support/tools.ts";

const name = '=<img src=x>"\x1b[2J';

async function reports() {
  const cwd = folderOf({ [name]: rockUntilRound4("printf '<b>\\033[2J' >&2"), paper: always("paper") });
  const { stdout } = await rps(
    ["arena", name, "./paper", "copier", "--rounds", "10", "--csv", "out.csv", "--html", "out.html"],
    "",
    { cwd },
  );
  return { stdout, csv: readFileSync(join(cwd, "out.csv"), "utf8"), page: pathToFileURL(join(cwd, "out.html")).href };
}

test("names and logs stay text in the terminal and the spreadsheet", async () => {
  const { stdout, csv } = await reports();
  expect(stdout + csv).not.toContain("\x1b");
  expect(stdout).toContain("forfeited 40 matches");
  expect(csv).toContain(`\n"'=<img src=x>""\\u001b[2J",-`);
});

const chromium = findChromium();

describeWith("Chromium", chromium, "the arena's page", () => {
  test("shows standings, heat map and curves, loads nothing, and keeps names as text", async () => {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const url = (await reports()).page;
    await page.goto(url);

    expect(requests).toEqual([url]);
    expect(await page.locator(".standings td:nth-child(2)").allTextContents()).toEqual([
      "./paper",
      "copier",
      '=<img src=x>"\\u001b[2J',
    ]);
    expect(await page.locator("img, b, script").count()).toBe(0);
    expect(await page.locator("pre").textContent()).toContain("<b>");
    expect(await page.locator(".cross tbody tr:first-child td:last-child").textContent()).toBe("10*");
    const shades = await page
      .locator(".cross tbody tr:is(:first-child, :last-child) td[title]")
      .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).backgroundColor));
    expect(new Set(shades).size).toBe(4);
    expect([await page.locator(".standings circle").count(), await page.locator("figure polyline").count()]).toEqual([
      3, 3,
    ]);
  });
});
