import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { expect, image, test, type Spot } from "./support/workbench";

async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] });
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    return serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
  expect(faults).toEqual([]);
}

for (const [colorScheme, locale, viewport, title] of [
  ["light", "en-GB", { width: 1280, height: 800 }, /Read a Japanese menu/],
  ["dark", "ja-JP", { width: 375, height: 700 }, /メニューを読み取り/],
] as const) {
  test.describe(`${colorScheme}, ${locale}, ${viewport.width} wide`, () => {
    test.use({ colorScheme, locale, viewport });

    test("no view has a serious axe finding, or overflows", async ({ bench, page }) => {
      await expect(page.getByRole("heading", { name: title })).toBeVisible();
      await expectAccessible(page);
      await bench.doubt("ビ");
      await page.locator("input[type=file]").last().setInputFiles(image("bands.png"));
      await bench.settled();
      await page.keyboard.press("n");
      for (const [index, loaded] of [".peaks", ".rows", ".dishes", ".tree"].entries()) {
        await page.getByRole("tab").nth(index).click();
        await expect(page.locator(loaded)).toBeVisible();
        await expectAccessible(page);
        const overflows = (element: Element) => element.scrollWidth > element.clientWidth;
        for (const part of [page.locator("html"), page.getByRole("tabpanel")])
          expect(await part.evaluate(overflows)).toBe(false);
      }
      await page.keyboard.press("?");
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectAccessible(page);
    });
  });
}

test("the language and the theme switch, and are remembered", async ({ bench, page }) => {
  const paper = () => page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
  const light = await paper();
  await bench.button("Switch between light and dark").click();
  await bench.button("日本語").click();
  await page.reload();
  await expect(bench.button("写真を開く")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  expect(await paper()).not.toBe(light);
});

test("the keyboard alone walks the lines, and draws and shapes a box", async ({ bench, page }) => {
  const tabTo = async (target: Locator) => {
    while (!(await target.evaluate((element) => element === document.activeElement))) await page.keyboard.press("Tab");
  };
  // Early, as Playwright starts to catch choosers only a moment later, and a key press does not wait for that.
  const chooser = page.waitForEvent("filechooser");
  await tabTo(bench.button("Open a photo"));
  await page.keyboard.press("Enter");
  await (await chooser).setFiles(image("bands.png"));
  await bench.settled();
  for (let step = 0; step < 3; step++) await page.keyboard.press("j");
  await page.keyboard.press("k");
  await expect(page.getByRole("heading", { name: "Line 2" })).toBeVisible();

  await tabTo(bench.photo);
  await page.keyboard.press("Enter");
  const { from, to } = await bench.locate("生ビール");
  const box = (await page.locator(".selection").boundingBox())!;
  const hold = async (key: string, pixels: number) => {
    for (let moved = 0; moved < pixels; moved += 6) await page.keyboard.down(key); // repeats, as a held key does
    await page.keyboard.up(key);
  };
  await hold("ArrowLeft", box.x - from.x);
  await hold("ArrowUp", box.y - from.y);
  await page.keyboard.down("Shift");
  await hold("ArrowRight", to.x - from.x - box.width);
  await hold("ArrowDown", to.y - from.y - box.height);
  await page.keyboard.up("Shift");
  await expect(bench.text).toHaveValue("生ビール");

  await tabTo(bench.button("Top left corner"));
  const before = (await page.locator(".selection").boundingBox())!;
  await page.keyboard.press("ArrowUp");
  expect((await page.locator(".selection").boundingBox())!.height).toBeGreaterThan(before.height + 5);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });

  test("the camera, a tap, a pinch, a dragged box and the divider work by touch", async ({ bench, page }) => {
    const screen = await page.context().newCDPSession(page);
    async function swipe(...fingers: [from: Spot, to: Spot][]) {
      const touch = (type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Spot[]) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch(
        "touchStart",
        fingers.map(([from]) => from),
      );
      await touch(
        "touchMove",
        fingers.map(([, to]) => to),
      );
      await touch("touchEnd", []);
    }

    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), bench.button("Take a photo").tap()]);
    expect(await chooser.element().getAttribute("capture")).toBe("environment");
    await chooser.setFiles(image("bands.png"));
    await bench.settled();
    const { middle, from } = await bench.locate("生ビール");
    await page.touchscreen.tap(middle.x, middle.y);
    await expect(bench.text).toHaveValue("生ビール");
    await expect(bench.text).toBeInViewport();

    const beside = (x: number) => ({ x: middle.x + x, y: middle.y });
    await swipe([beside(-40), beside(-56)], [beside(40), beside(56)]);
    await expect.poll(async () => (await bench.locate("生ビール")).from.x).toBeLessThan(from.x - 15);
    await expect(bench.button("Undo")).toBeDisabled(); // the first finger drew nothing

    const tempura = await bench.locate("天ぷら定食");
    await swipe([tempura.from, tempura.to]);
    await expect(bench.text).toHaveValue("天ぷら定食");

    const divider = (await page.getByRole("separator", { name: "Height of the results" }).boundingBox())!;
    await swipe([
      { x: 187, y: divider.y + 8 },
      { x: 187, y: 220 },
    ]);
    await expect(page.getByRole("slider")).toBeInViewport();
  });
});
