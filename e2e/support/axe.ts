import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { PHONE } from "./site";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/**
 * What axe finds on a page, and whether the page scrolls sideways. Motion is stopped meanwhile, since
 * text that is fading in lacks contrast.
 */
export async function violationsOn(page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};undefined`);
  const found = await page.evaluate(async () => {
    for (const animation of document.getAnimations()) animation.finish();
    const { violations } = await window.axe.run({ resultTypes: ["violations"], selectors: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  if (width > page.viewportSize().width) found.push(`scrolls sideways: ${width} px wide`);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  return found;
}

/** What axe finds at a phone's size in light, and then at the page's own size in dark. */
export async function violationsInBothLooks(page) {
  const found = [];
  for (const [colorScheme, viewport] of [
    ["light", PHONE.viewport],
    ["dark", page.viewportSize()],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize(viewport);
    found.push(...(await violationsOn(page)).map((violation) => `${colorScheme}, ${violation}`));
  }
  return found;
}
