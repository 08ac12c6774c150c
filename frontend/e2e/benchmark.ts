// `npm run benchmark`: how soon the text follows a released box, and how smoothly a large photo moves.
import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { expect, image, test, type Band, type Spot } from "./support/workbench";

const BOXES = 30;

/** The test image as a camera would give it: large, and with grain, which is slow to encode. */
async function photoOf(page: Page, width: number) {
  const base64 = await page.evaluate(
    async ({ url, width }) => {
      const canvasOf = (width: number, height: number) =>
        Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
      const [photo, grain] = [canvasOf(width, 0.75 * width), canvasOf(256, 256)];
      const noise = new ImageData(256, 256);
      noise.data.forEach((_, at) => (noise.data[at] = at % 4 === 3 ? 12 : 255 * Math.random()));
      grain.putImageData(noise, 0, 0);
      photo.drawImage(await createImageBitmap(await (await fetch(url)).blob()), 0, 0, width, 0.75 * width);
      photo.fillStyle = photo.createPattern(grain.canvas, "repeat")!;
      photo.fillRect(0, 0, width, width);
      return photo.canvas.toDataURL("image/jpeg", 0.92).split(",")[1]!;
    },
    { url: `data:image/png;base64,${readFileSync(image("bands.png"), "base64")}`, width },
  );
  return { name: "large.jpg", mimeType: "image/jpeg", buffer: Buffer.from(base64, "base64") };
}

function report(name: string, times: number[]) {
  const at = (share: number) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]!.toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms (${times.length})`);
}

test("from releasing a box to its text, with a 12-megapixel photo open", async ({ bench, page }) => {
  await bench.choose(await photoOf(page, 4000));
  await bench.settled();
  const bands: Band[] = ["本日のおすすめ", "生ビール", "季節のサラダ"];
  const places = await Promise.all(bands.map((band) => bench.locate(band)));
  const input = await page.context().newCDPSession(page);
  const mouse = (type: "mousePressed" | "mouseMoved" | "mouseReleased", at: Spot) =>
    input.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: 1 });
  const times = [];
  for (let box = 0; box < BOXES; box++) {
    const [band, { from, to }] = [bands[box % 3]!, places[box % 3]!];
    await mouse("mousePressed", from);
    const clock = await page.evaluateHandle((band) => {
      async function measure() {
        const released = await new Promise<Event>((resolve) => addEventListener("pointerup", resolve, { once: true }));
        while (document.querySelector(".characters")?.textContent !== band) await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve)); // until that frame has been painted
        const request = performance.getEntriesByName(new URL("api/predict", location.href).href).at(-1)!;
        return { time: performance.now() - released.timeStamp, headStart: request.startTime < released.timeStamp };
      }
      return { result: measure() };
    }, band);
    // Let go in mid-movement: a box that rests is read while it is still held.
    await Promise.all([mouse("mouseMoved", to), mouse("mouseReleased", to)]);
    const { time, headStart } = await clock.evaluate(({ result }) => result);
    expect(headStart).toBe(false);
    times.push(time);
    await page.keyboard.press("Delete");
  }
  report("Release to text", times);
});

test("frames while zooming and panning a 48-megapixel photo", async ({ bench, page }) => {
  await bench.choose(await photoOf(page, 8000));
  await bench.settled();
  const times = await bench.photo.evaluate(async (surface) => {
    const stamps: number[] = [];
    for (let frame = 0; frame < 180; frame++) {
      const [deltaX, deltaY] = frame < 60 ? [0, -22] : frame < 120 ? [8, 0] : [0, 22];
      surface.dispatchEvent(new WheelEvent("wheel", { deltaX, deltaY, clientX: 300, clientY: 400 }));
      stamps.push(await new Promise(requestAnimationFrame));
    }
    return stamps.slice(1).map((stamp, frame) => stamp - stamps[frame]!);
  });
  report("Frame to frame", times);
});

for (const [megapixels, width] of [
  [1.2, 1264],
  [12, 4000],
  [48, 8000],
] as const) {
  test(`every other feature, with a ${megapixels}-megapixel photo`, async ({ bench, page }) => {
    /** From the person's last `event` until `selector` is on the page. */
    async function time(name: string, event: string, selector: string, act: () => Promise<unknown>) {
      const clock = await page.evaluateHandle(
        ({ event, selector }) => {
          let start = 0;
          addEventListener(event, ({ timeStamp }) => (start = timeStamp), { capture: true });
          async function measure() {
            while (!start || !document.querySelector(selector)) await new Promise(requestAnimationFrame);
            return performance.now() - start;
          }
          return { result: measure() };
        },
        { event, selector },
      );
      await act();
      console.log(`${megapixels} MP, ${name}: ${(await clock.evaluate(({ result }) => result)).toFixed(0)} ms`);
    }

    const photo = await photoOf(page, width);
    await time("opening to outlines", "change", ".outline", () => bench.choose(photo));
    await time("compression", "click", ".tree", () => bench.tab("Compression"));
    await time("dishes", "click", ".dishes", () => bench.tab("Dishes"));
    await bench.button("Download").click();
    await time("searchable PDF", "pointerup", ".formats:not(:has([aria-busy=true]))", () =>
      page.getByText(".pdf").click(),
    );
  });
}
