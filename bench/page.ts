// The game against the computer in Chromium, with the processor slowed four times.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { createRandom } from "../src/engine/random.ts";
import { classic } from "../src/engine/rules/built-in.ts";
import { doubleTap } from "../src/ui/web/hooks.ts";
import { findChromium, launchChromium } from "../tools/programs.ts";
import { median, report, size } from "./report.ts";

const file = "dist/solo/index.html";
report("the page, gzipped, in kB", gzipSync(readFileSync(file)).length / 1000, { atMost: 90 });
if (!findChromium()) {
  console.log("skipped the rest: it needs Chromium");
  process.exit(process.env.RPS_TEST_ALL ? 1 : 0);
}

const browser = await launchChromium();
const random = createRandom("page");

/** A phone that has loaded this many saved rounds. */
async function phoneWith(count: number) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, locale: "en-GB" });
  page.setDefaultTimeout(300_000);
  const lines = Array.from({ length: count }, (_, index) => {
    const place = {
      time: new Date(1e12 + 1000 * index).toISOString(),
      game: `${Math.floor(index / 50)}`,
      round: 1 + (index % 50),
    };
    return JSON.stringify({
      v: 1,
      ...place,
      rules: "classic",
      opponent: "reader",
      you: random.pick(classic.signs),
      computer: random.pick(classic.signs),
    });
  });
  await page.goto(pathToFileURL(file).href);
  await page.getByRole("button", { name: "You", exact: true }).click();
  await page.getByText("Save or move").click();
  await page
    .getByLabel("Load a file")
    .setInputFiles({ name: "rounds.jsonl", mimeType: "text/plain", buffer: Buffer.from(lines.join("\n")) });
  await page.getByText(`${count} rounds added`).waitFor();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // From the start of loading until the reader has taken in its rounds, and from each tap until the frame after it.
  await page.addInitScript(`window.taps = [];
    window.opened = new Promise((resolve) => new MutationObserver(() => document.querySelector(".bubble")?.textContent.includes("I remember") && resolve(performance.now())).observe(document, { childList: true, characterData: true, subtree: true }));
    addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - timeStamp))));`);
  return page;
}

const pages = [await phoneWith(100), await phoneWith(size(100_000, 200))];
const openings: number[][] = [[], []];
for (let repeat = 0; repeat < size(11, 1); repeat++) {
  for (const [index, page] of pages.entries()) {
    await page.reload();
    openings[index]?.push(await page.evaluate("opened"));
  }
}
const [few = 0, many = 0] = openings.map(median);
report("opening with 100,000 saved rounds against 100", many / few, { atMost: 1.5 }, `${many.toFixed(0)} ms`);

const page = pages[1] as (typeof pages)[number];
for (let tap = 0; tap < size(60, 2); tap++) {
  await page.locator(".signs button").nth(random.below(3)).click();
  await page.waitForTimeout(doubleTap);
}
const taps = (await page.evaluate<number[]>("taps")).sort((a, b) => a - b);
report(
  "from a tap to the next frame, the median in ms",
  median(taps),
  { atMost: 50 },
  `95th percentile ${taps[56]?.toFixed(0)} ms`,
);
await browser.close();
