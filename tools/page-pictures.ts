// Plays the built page in Chromium, and saves the README's picture and the icon: npx tsx tools/page-pictures.ts
import { pathToFileURL } from "node:url";
import { launchChromium } from "./programs.ts";

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 340, height: 620 }, deviceScaleFactor: 1.5, locale: "en-GB" });
const shots: Buffer[] = [];
const shoot = async () => shots.push(await page.screenshot({ animations: "disabled" }));
const tap = (name: string) => page.getByRole("button", { name }).first().click();

async function press(keys: string): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(50);
  }
}

await page.goto(pathToFileURL("dist/solo/index.html").href);
const icon = await page.locator(".face").evaluate((face) => face.outerHTML);
await shoot();
await press("rprspsrsprpsrprspsprsrpsprsprs");
await tap("Finish");
await page.waitForTimeout(3000);
await shoot();
await tap("Ladder");
await page.waitForTimeout(500);
await tap("Lucky");
await press("rpsp");
await shoot();

await page.setViewportSize({ width: 400, height: 400 });
await page.evaluate((face) => {
  document.body.innerHTML = `<div>${face}</div>`;
  const { style } = document.body.firstElementChild as HTMLElement;
  style.cssText = "width: 341px; height: 341px; padding: 34px; background: #4636c9";
  (document.querySelector("svg") as SVGElement).style.cssText = "width: 100%; height: 100%";
}, icon);
await page.locator("div").screenshot({ path: "src/app/web/static/icon.png" });

const frame = "width: 340px; margin: 4px; border: 2px solid #8b8599; border-radius: 20px";
const sheet = await browser.newPage({ viewport: { width: 3 * 352, height: 632 }, deviceScaleFactor: 1.5 });
const images = shots.map((shot) => `<img style="${frame}" src="data:image/png;base64,${shot.toString("base64")}">`);
await sheet.setContent(`<body style="display: flex; margin: 0">${images.join("")}`);
await sheet.screenshot({ path: "docs/game/page.png", omitBackground: true });
await browser.close();
