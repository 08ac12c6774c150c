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
    await this.settled();
  }

  /** The photo is shown, and its lines have been found. */
  async settled() {
    await expect(this.photo).toBeVisible();
    await expect(this.page.locator(".stage-notes > :is(.waiting, .button)")).toHaveCount(0);
  }

  async reload() {
    // A read waits for the writes before it. A person takes longer than that to press the key.
    await this.page.context().storageState({ indexedDB: true });
    await this.page.reload();
  }

  tab(name: string) {
    return this.page.getByRole("tab", { name }).click();
  }

  /** The rows of the list of lines. */
  get rows() {
    return this.page.getByRole("tabpanel").getByRole("listitem").locator("[lang=ja]");
  }

  /** The fields of the form that `act` makes the page send to /api/predict, with the image's size in bytes. */
  async predictionAskedBy(act: () => Promise<unknown>) {
    // Chromium does not show a test the body of a request that holds a file, so it is taken inside the page.
    const spy = await this.page.evaluateHandle(() => ({
      form: new Promise<FormData>((resolve) => {
        const fetch = window.fetch.bind(window);
        window.fetch = (path, request) => {
          if (path === "api/predict") resolve(request!.body as FormData);
          return fetch(path, request);
        };
      }),
    }));
    await act();
    return spy.evaluate(async ({ form }) =>
      Object.fromEntries([...(await form)].map(([name, value]) => [name, value instanceof Blob ? value.size : value])),
    );
  }

  /** Has the real reader's replies doubt these characters and no others, whatever its weights. */
  async doubt(doubtful: string) {
    await this.page.evaluate((doubtful) => {
      Response.prototype.json = async function (this: Response) {
        return JSON.parse(await this.text(), (_, value: { char?: string; confidence?: number } | null) =>
          value?.char && value.confidence ? { ...value, confidence: doubtful.includes(value.char) ? 0.4 : 1 } : value,
        ) as unknown;
      };
    }, doubtful);
  }

  async pick(band: Band) {
    const { middle } = await this.locate(band);
    await this.page.mouse.click(middle.x, middle.y);
    await expect(this.text).toHaveValue(band);
  }

  /** Where a band is on the screen. */
  locate(band: Band) {
    return this.photo.locator("canvas").evaluate((canvas: HTMLCanvasElement, colour) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, width, height);
      const [columns, rows] = [new Uint16Array(width), new Uint16Array(height)];
      for (let pixel = 0; pixel < width * height; pixel++) {
        if (colour.some((value, channel) => Math.abs(data[4 * pixel + channel]! - value) > 14)) continue;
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
