import { readFileSync } from "node:fs";
import { expect, image, test } from "./support/workbench";

test("a sample opens with a line read", async ({ bench, page }) => {
  await expect(page.getByText("Open a photo and every row and column becomes text")).toBeVisible();
  await bench.button("Café").click();
  await expect(bench.text).toHaveValue("昔ながらのナポリタン");
});

for (const way of ["drop", "paste"]) {
  test(`a photo opens by ${way}`, async ({ bench, page }) => {
    await expect(bench.button("Open a photo")).toBeVisible();
    await page.evaluate(
      ({ way, base64 }) => {
        const files = new DataTransfer();
        files.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], "menu.png"));
        const event = { bubbles: true, dataTransfer: files, clipboardData: files };
        document.body.dispatchEvent(way === "drop" ? new DragEvent(way, event) : new ClipboardEvent(way, event));
      },
      { way, base64: readFileSync(image("bands.png"), "base64") },
    );
    await bench.settled();
    await bench.read("生ビール");
  });
}

test("a HEIC photo opens, even under another name", async ({ bench }) => {
  await bench.choose({ name: "menu.jpg", mimeType: "image/jpeg", buffer: readFileSync(image("bands.heic")) });
  await bench.settled();
  await bench.read("季節のサラダ");
});

test("each page of a PDF keeps its own work, across a reload too", async ({ bench, page }) => {
  await bench.open("bands.pdf");
  await bench.pick("生ビール");
  await bench.text.fill("瓶ビール");
  await bench.tab("Text");
  await bench.button("Next page").click();
  await expect(bench.rows).toHaveText(["お飲み物"]);

  await bench.reload();
  await expect(page.getByRole("combobox", { name: "Page" })).toHaveValue("2");
  await bench.button("Previous page").click();
  await expect(bench.text).toHaveValue("瓶ビール");
});

test("a refused file says why, and keeps the work", async ({ bench, page }) => {
  await bench.open();
  await bench.read("生ビール");
  await bench.choose({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("no pixels here") });
  await expect(page.getByRole("alert")).toContainText(/notes\.png did not open\..*not an image/);
  await expect(bench.text).toHaveValue("生ビール");

  await bench.choose("bands.png", "Choose another");
  await expect(bench.text).toBeHidden();
  await bench.button("Bring back").click();
  await expect(bench.text).toHaveValue("生ビール");
});
