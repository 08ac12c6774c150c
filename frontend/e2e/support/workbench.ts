import { test as base, expect, type Page } from "@playwright/test";
import { fileURLToPath } from "node:url";

export const image = (name: string) => fileURLToPath(new URL(`../images/${name}`, import.meta.url));

/** The lines of the images named `bands`, and the colour behind each. */
export const BANDS = {
  本日のおすすめ: [255, 240, 176],
  生ビール: [200, 232, 255],
  天ぷら定食: [255, 216, 232],
  季節のサラダ: [204, 244, 204],
};
export type Band = keyof typeof BANDS;

export interface Spot {
  x: number;
  y: number;
}

/** What a person does on the page. It finds things on the photo as they do, by looking at the screen's pixels. */
export class Workbench {
  constructor(readonly page: Page) {}

  get photo() {
    return this.page.getByRole("application");
  }

  /** The selected line's text. */
  get text() {
    return this.page.getByRole("textbox", { name: "Text", exact: true });
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  section(name: string) {
    return this.page.getByRole("region", { name });
  }

  async choose(file: string | { name: string; mimeType: string; buffer: Buffer }, button = "Open a photo") {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    await (await chooser).setFiles(typeof file === "string" ? image(file) : file);
  }

  async open(name = "bands.png") {
    await this.choose(name);
    await expect(this.photo).toBeVisible();
  }

  /** Where a band is on the screen. */
  locate(band: Band) {
    return this.photo.locator("canvas").evaluate((canvas: HTMLCanvasElement, colour) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, width, height);
      const [columns, rows] = [new Uint16Array(width), new Uint16Array(height)];
      for (let pixel = 0; pixel < width * height; pixel++) {
        if (colour.some((value, channel) => Math.abs(data[4 * pixel + channel]! - value) > 8)) continue;
        columns[pixel % width]!++;
        rows[Math.floor(pixel / width)]!++;
      }
      const inBand = (count: number) => count > 8; // fewer are a JPEG's stray pixels
      const place = canvas.getBoundingClientRect();
      const at = (column: number, row: number) => ({
        x: place.x + (column * place.width) / width,
        y: place.y + (row * place.height) / height,
      });
      const from = at(columns.findIndex(inBand), rows.findIndex(inBand));
      const to = at(columns.findLastIndex(inBand), rows.findLastIndex(inBand));
      return { from, to, middle: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 } };
    }, BANDS[band]);
  }

  async drag(from: Spot, to: Spot) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
  }

  async box(band: Band) {
    const { from, to } = await this.locate(band);
    await this.drag(from, to);
  }

  async read(band: Band) {
    await this.box(band);
    await expect(this.text).toHaveValue(band);
  }
}

/** Every test starts on the empty page, and fails if the page throws or calls another host. */
export const test = base.extend<{ bench: Workbench }>({
  bench: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL!)) faults.push(request.url());
    });
    await page.goto("/");
    await use(new Workbench(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
