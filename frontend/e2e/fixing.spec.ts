import { expect, test } from "./support/workbench";

test("N walks the doubts, and a digit or a click picks an alternative", async ({ bench, page }) => {
  await bench.doubt("ビ定");
  await bench.open();
  await expect(page.locator(".outline[data-doubtful=true]")).toHaveCount(2);
  const alternatives = page.getByRole("group", { name: "Alternatives" }).locator("b");

  await page.keyboard.press("n");
  await expect(bench.button("ビ, doubtful")).toBeFocused();
  await expect(bench.button("ビ, doubtful")).toHaveCSS("border-bottom-style", "dotted");
  const second = await alternatives.nth(1).innerText();
  await page.keyboard.press("2");
  await expect(bench.text).toHaveValue(`生${second}ール`);

  await page.keyboard.press("n");
  await expect(bench.button("定, doubtful")).toBeFocused();
  await alternatives.first().click(); // it was right after all
  await expect(page.getByText("Checked")).toBeVisible();
  await expect(bench.button(/Next doubt/)).toBeHidden();
});

test("a character can be typed over with a Japanese input method, or deleted", async ({ bench, page }) => {
  await bench.open();
  await bench.read("生ビール");
  await bench.button("生").click();
  await page.keyboard.press("e");
  const input = await page.context().newCDPSession(page);
  for (const text of ["ｋ", "く", "くｒ", "くろ", "黒"]) {
    await input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await page.keyboard.press("Enter"); // the input method's own
  await expect(bench.text).toBeFocused();
  await input.send("Input.insertText", { text: "黒" });
  await expect(bench.text).toHaveValue("黒ビール");

  await page.keyboard.press("Enter");
  await expect(bench.button("黒")).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(bench.text).toHaveValue("ビール");
  await bench.button("Go back to what was read").click();
  await expect(bench.text).toHaveValue("生ビール");
});

test("a fix survives a wider box, and joins the words that later readings are sent", async ({ bench, page }) => {
  await bench.open();
  const { from, to, middle } = await bench.locate("天ぷら定食");
  const afterThree = from.x + 0.585 * (to.x - from.x);
  await bench.drag(from, { x: afterThree, y: to.y });
  await expect(bench.text).toHaveValue("天ぷら");
  await bench.text.fill("天麩ら");
  await bench.drag({ x: afterThree, y: middle.y }, { x: to.x, y: middle.y });
  await expect(bench.text).toHaveValue("天麩ら定食");

  await bench.button("Add to your words: 天麩ら定食").click();
  await bench.reload();
  await bench.button("Your words").click();
  await expect(page.getByRole("textbox", { name: "Your words" })).toHaveValue("天麩ら定食");
  await page.keyboard.press("Escape");
  expect(await bench.predictionAskedBy(() => bench.box("季節のサラダ"))).toMatchObject({ words: "天麩ら定食" });
});
