// `npm run screenshot`: takes the README's picture, of one of our own samples.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "./support/workbench";

const PATH = "../docs/screenshot.png";
const SHRINK = `
import sys
from PIL import Image
Image.open(sys.argv[1]).convert("RGB").quantize(256, Image.Quantize.MEDIANCUT, 2).save(sys.argv[1], optimize=True)
`;

test("the README's screenshot", async ({ bench, page }) => {
  await bench.button("Izakaya").click();
  await bench.settled();
  await expect(bench.text).toHaveValue("銀だら西京焼き");
  await bench.button("焼").click();
  await page.locator(".peaks b", { hasText: "焼" }).hover();
  await page.screenshot({ path: PATH });
  execFileSync(resolve("../.venv/bin/python"), ["-c", SHRINK, PATH]);
});
