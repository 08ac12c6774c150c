import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test, Workbench } from "./support/workbench";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the text and the dishes are tied to the photo, and follow corrections", async ({ bench, page }) => {
  await bench.open();
  await bench.tab("Text");
  await expect(bench.rows).toContainText(["本日のおすすめ", "生ビール", "天ぷら定食"]);
  await bench.rows.filter({ hasText: "980円" }).click();
  await bench.button("Inspect and fix").click();
  await bench.text.fill((await bench.text.inputValue()).replace("980", "1,280"));

  await bench.tab("Text");
  await bench.button("Copy all").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/生ビール[^]*1,280円/);

  await bench.tab("Dishes");
  await expect(page.locator("tbody tr")).toHaveText([/生ビール.*550/, /天ぷら定食.*1,280/]);
  await bench.button(/^生ビール/).click();
  const [{ middle }, box] = [await bench.locate("生ビール"), (await page.locator(".selection").boundingBox())!];
  expect(Math.abs(box.y + box.height / 2 - middle.y)).toBeLessThan(box.height / 4);
  await bench.button("Copy the table").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("生ビール\t550\n天ぷら定食\t1280");
});

test("every download holds the corrections", async ({ bench, page }) => {
  await bench.open();
  await bench.pick("生ビール");
  await bench.text.fill("黒ビール");
  await bench.tab("Text");
  await bench.button("Download").click();
  for (const suffix of ["txt", "csv", "jsonl", "hocr", "xml", "pdf"]) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(`.${suffix}`).click()]);
    expect(download.suggestedFilename()).toBe(`bands.${suffix}`);
    const path = await download.path();
    const text = suffix === "pdf" ? textOfPdf(path) : readFileSync(path, "utf8").replace(/<\/?span[^>]*>/g, "");
    expect(text, suffix).toContain("黒ビール");
    expect(text, suffix).not.toContain("生ビール");
  }
});

function textOfPdf(path: string) {
  const script = "import sys, pypdfium2; print(pypdfium2.PdfDocument(sys.argv[1])[0].get_textpage().get_text_range())";
  return execFileSync(resolve("../.venv/bin/python"), ["-X", "utf8", "-c", script, path], { encoding: "utf8" });
}

test("a reload loses nothing, and clearing leaves nothing", async ({ bench, page }) => {
  await bench.open();
  await bench.read("生ビール");
  await bench.text.fill("黒ビール");
  await page.route("**/api/*", (route) => route.abort());
  await bench.reload();
  await expect(bench.text).toHaveValue("黒ビール");
  await bench.pick("季節のサラダ");

  await bench.button(/^Clear/).click();
  await bench.reload();
  await expect(bench.button("Izakaya")).toBeVisible();
  const [origin] = (await page.context().storageState({ indexedDB: true })).origins;
  expect(JSON.stringify(origin ?? {})).not.toMatch(/bands|ビール/);
});

test("another tab does not cost this one its work", async ({ bench, page, context }) => {
  const other = new Workbench(await context.newPage());
  await other.page.goto("/");
  await other.open("bands.pdf");
  await bench.open();
  await other.pick("天ぷら定食");
  await bench.read("生ビール");
  await bench.reload();
  await expect(bench.text).toHaveValue("生ビール");
  await expect(page.getByRole("combobox", { name: "Page" })).toBeHidden();
});
