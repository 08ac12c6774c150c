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
    await expect(bench.section("Three readings").getByRole("definition")).toHaveText([band, /\S/, /\S/]);
    await expect(bench.section("Compression")).toContainText(`${Buffer.byteLength(band)} bytes →`);
    await expect(bench.section("Compression")).toContainText("identical");

    const window = page.getByRole("slider", { name: "Window position" });
    await expect(window).toHaveAttribute("aria-orientation", direction);
    const peaks = page.locator(".peaks b");
    await expect(peaks).toHaveText([...band]);

    const guesses = page.getByRole("list", { name: "Five best guesses" }).getByRole("listitem");
    const spotlight = async () => (await page.locator(".spotlight").boundingBox())![axis];
    await peaks.nth(1).hover();
    await expect(guesses).toHaveCount(5);
    await expect(guesses.first()).toContainText(band[1]!);
    const before = await spotlight();
    await window.press("Shift+ArrowRight");
    await expect(guesses.first()).toContainText(band[2]!);
    expect(await spotlight()).toBeGreaterThan(before);
  });
}
