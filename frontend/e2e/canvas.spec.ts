import { expect, test } from "./support/workbench";

test("a crop of an EXIF-rotated, zoomed and panned photo reads the pixels that were seen", async ({ bench, page }) => {
  await bench.open("bands-exif.jpg");
  const before = await bench.locate("生ビール");
  await page.mouse.move(before.middle.x, before.middle.y);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await bench.locate("生ビール")).from.x).toBeLessThan(before.from.x - 20);
  await page.keyboard.down("Space");
  await bench.drag(before.middle, { x: before.middle.x + 70, y: before.middle.y - 90 });
  await page.keyboard.up("Space");
  expect((await bench.locate("生ビール")).middle.y).toBeLessThan(before.middle.y - 80);

  const sent = await bench.predictionAskedBy(() => bench.read("生ビール"));
  expect(sent.image).toBeLessThan(200_000); // bytes: the crop, not the photo's 10 megapixels

  // The found outlines lie on the same pixels.
  await page.keyboard.press("0");
  await bench.pick("季節のサラダ");
});

test("a photo on its side is stood upright, and boxes follow a turn", async ({ bench, page }) => {
  await bench.open("bands-sideways.png");
  await expect
    .poll(async () => {
      const [first, last] = [await bench.locate("本日のおすすめ"), await bench.locate("天ぷら定食")];
      return last.from.y - first.to.y;
    })
    .toBeGreaterThan(0);
  await bench.read("天ぷら定食");

  await bench.button("Rotate").click();
  const { middle, from, to } = await bench.locate("天ぷら定食");
  expect(to.y - from.y).toBeGreaterThan(to.x - from.x);
  const box = (await page.locator(".selection").boundingBox())!;
  expect(Math.hypot(box.x + box.width / 2 - middle.x, box.y + box.height / 2 - middle.y)).toBeLessThan(3);
});

test("the text follows a box as it is moved, resized and skewed, and undo walks back", async ({ bench, page }) => {
  await bench.open();
  await bench.read("生ビール");
  const [beer, tempura] = [await bench.locate("生ビール"), await bench.locate("天ぷら定食")];

  await page.mouse.move(beer.middle.x, beer.middle.y);
  await page.mouse.down();
  await page.mouse.move(tempura.middle.x, tempura.middle.y);
  await expect(bench.text).toHaveValue("天ぷら定食"); // before it is let go
  await page.mouse.up();

  const { from, to, middle } = tempura;
  const afterThree = from.x + 0.585 * (to.x - from.x);
  await bench.drag({ x: to.x, y: middle.y }, { x: afterThree, y: middle.y });
  await expect(bench.text).toHaveValue("天ぷら");

  const skewed = await bench.predictionAskedBy(() => bench.drag(from, { x: from.x - 14, y: from.y - 14 }));
  const [topLeft, topRight, , bottomLeft] = JSON.parse(skewed.quad as string) as [number, number][];
  expect(topLeft![1]).toBeLessThan(topRight![1] - 10);
  expect(topLeft![0]).toBeLessThan(bottomLeft![0] - 10);

  for (let step = 0; step < 3; step++) await page.keyboard.press("Control+z");
  await expect(bench.text).toHaveValue("生ビール");
  await bench.button("Redo").click();
  await expect(bench.text).toHaveValue("天ぷら定食");
});

test("a slow reply shows progress, and never replaces a newer one", async ({ bench, page }) => {
  await bench.open();
  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route("**/api/predict", (route) => resolve(() => route.continue()), { times: 1 });
  });
  await bench.box("生ビール");
  const release = await held;
  await expect(page.getByRole("status")).toHaveText("Reading…");

  await bench.drag((await bench.locate("生ビール")).middle, (await bench.locate("天ぷら定食")).middle);
  await expect(bench.text).toHaveValue("天ぷら定食");
  await release();
  await expect(bench.section("Compression")).toContainText("15 bytes →");
  await bench.tab("Compression"); // a round trip to the server, which the released request is ahead of
  await expect(page.getByRole("heading", { name: "天ぷら定食" })).toBeVisible();
  await bench.tab("Line");
  await expect(bench.text).toHaveValue("天ぷら定食");
});

test("found lines can be clicked, removed and brought back", async ({ bench, page }) => {
  await bench.open();
  await bench.pick("本日のおすすめ");
  await expect(page.locator(".peaks")).toContainText("本日");
  await bench.button("Remove").click();
  await bench.tab("Text");
  await expect(bench.rows.filter({ hasText: "生ビール" })).toBeVisible();
  await expect(bench.rows.filter({ hasText: "本日のおすすめ" })).toBeHidden();
  await bench.button("Undo").click();
  await expect(bench.rows.filter({ hasText: "本日のおすすめ" })).toBeVisible();
});

for (const missed of [false, true]) {
  test(`a box round several ${missed ? "missed" : "found"} lines reads them all`, async ({ bench, page }) => {
    if (missed) await page.route("**/api/page", (route) => route.fulfill({ json: { lines: [] } }), { times: 1 });
    await bench.open();
    await bench.drag((await bench.locate("生ビール")).from, (await bench.locate("天ぷら定食")).to);
    await expect(page.getByRole("heading", { name: "2 lines in this box" })).toBeVisible();
    await expect(bench.rows).toHaveText(["生ビール", "天ぷら定食"]);
  });
}
