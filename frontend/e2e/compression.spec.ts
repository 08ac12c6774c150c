import { expect, test } from "./support/workbench";

test("compression shows the modes, the figures, the bits and the growing tree", async ({ bench, page, request }) => {
  await bench.open();
  await bench.pick("生ビール");
  await bench.text.fill("abb茶");
  await bench.tab("Compression");

  for (const [name, mode] of [
    ["Primed", "primed"],
    ["BWT", "bwt"],
    ["Classic FGK", "fgk"],
  ] as const) {
    const reply = await request.post("/api/compress", { data: { text: "abb茶", mode } });
    const figures = (await reply.json()) as Record<string, number>;
    await page.getByRole("radio", { name }).check();
    await expect(page.locator(".round-trip")).toHaveText(
      new RegExp(`^6 bytes → ${figures.compressed_bytes} .*identical`),
    );
    await expect(page.locator(".figures b")).toHaveText([
      `${figures.ratio!.toFixed(2)}×`,
      `${Math.round(100 * figures.efficiency!)}%`,
      "2.25",
      figures.mean_code_length!.toFixed(2),
    ]);
  }

  const characters = page.getByRole("list", { name: "Every character’s bits" }).getByRole("listitem");
  await expect(characters).toHaveText([/^a01100001\s*8 bits/, /^b[01]01100010\s*9 bits/, /^b[01]{2}\s*2 bits/, /^茶/]);
  await expect(page.getByRole("img", { name: "Bits per byte against entropy" })).toContainText("H = 2.25");

  const leaves = page.locator(".tree .byte");
  await page.getByRole("slider").fill("0");
  await expect(leaves).toHaveCount(2);
  await page.getByRole("slider").fill("4");
  await expect(leaves).toHaveCount(5);
  await bench.button("Play").click();
  await expect(leaves).toHaveCount(6);
});
