import { expect, test } from "./support/workbench";

for (const [band, direction, axis] of [
  ["本日のおすすめ", "horizontal", "x"],
  ["季節のサラダ", "vertical", "y"],
] as const) {
  test(`a ${direction} line shows its text, and why it was read so`, async ({ bench, page }) => {
    await bench.open();
    await bench.read(band);

    await expect(page.getByRole("img", { name: "Denoised" })).toHaveAttribute("src", /^data:image\/png/);
    await expect(page.locator(".segment").first()).toBeVisible();
    await expect(bench.section("Three readings").locator("dd [lang=ja]")).toHaveText([band, /\S/, /\S/]);
    await expect(bench.section("Compression")).toContainText(`${Buffer.byteLength(band)} bytes →`);
    await expect(bench.section("Compression")).toContainText("identical");

    const window = page.getByRole("slider", { name: "Window position" });
    await expect(window).toHaveAttribute("aria-orientation", direction);
    const peaks = page.locator(".peaks b");
    await expect(peaks).toContainText([...band]);

    const guesses = page.getByRole("list", { name: "Five best guesses" }).getByRole("listitem");
    const spotlight = async () => (await page.locator(".spotlight").boundingBox())![axis];
    await peaks.filter({ hasText: band[1] }).hover();
    await expect(guesses).toHaveCount(5);
    await expect(guesses.first()).toContainText(band[1]!);
    const before = await spotlight();
    await window.press("Shift+ArrowRight");
    await expect(guesses.first()).toContainText(band[2]!);
    expect(await spotlight()).toBeGreaterThan(before);
  });
}

test("the peaks lie in line with the crop's pixels", async ({ bench, page }) => {
  await bench.open();
  for (const [band, start, length] of [
    ["天ぷら定食", "x", "width"],
    ["季節のサラダ", "y", "height"],
  ] as const) {
    await bench.read(band);
    const crop = (await page.getByRole("img", { name: "Original" }).boundingBox())!;
    const chart = (await page.locator(".peaks svg").boundingBox())!;
    expect([chart[start], chart[length]]).toEqual([crop[start], crop[length]]);

    // The window under a peak and the character that it names light up the same part of the photo.
    const lit = async () => {
      const box = (await page.locator(".spotlight").boundingBox())!;
      return { middle: box[start] + box[length] / 2, size: box[length] };
    };
    await page.locator(".peaks b", { hasText: band[2] }).hover();
    const window = await lit();
    await bench.button(band[2]!).hover();
    expect(Math.abs((await lit()).middle - window.middle)).toBeLessThan(window.size / 3);
  }
});

test("the switches read the line again their way, and disagreements are marked", async ({ bench, page }) => {
  await bench.open();
  await bench.pick("生ビール");
  await expect(page.getByRole("slider")).toBeVisible();
  for (const [name, sent] of [
    ["Off", { denoise: "off" }],
    ["Yes", { denoise: "off", script: "handwriting" }],
    ["Column", { direction: "vertical" }],
  ] as const) {
    expect(await bench.predictionAskedBy(() => page.getByRole("radio", { name }).check())).toMatchObject(sent);
  }
  await expect(page.getByRole("slider")).toHaveAttribute("aria-orientation", "vertical");
  await expect(bench.text).not.toHaveValue("生ビール");

  await bench.pick("天ぷら定食");
  await bench.text.fill("天ぶら定食");
  const sequence = bench.section("Three readings").getByRole("definition").first();
  await expect(sequence.locator("mark")).toHaveText("ぷ");
  await sequence.getByRole("button", { name: "Use" }).click();
  await expect(bench.text).toHaveValue("天ぷら定食");
});
