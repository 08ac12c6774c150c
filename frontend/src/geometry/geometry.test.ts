import { describe, expect, test } from "vitest";
import { boundsIn, nearestIndex, windowAt } from "./along";
import { holds, placeAmong, uprightTurns } from "./arrange";
import { fromPatch, patchAround, patchOver, toPatch } from "./patch";
import { fromUnit, toUnit } from "./perspective";
import { distance, point, type Point, type Space } from "./point";
import { boundsOf, boxBetween, CORNERS, isConvexClockwise, mapQuad, nextCorner, wholeOf, type Quad } from "./quad";
import { reshape } from "./reshape";
import { closeUp, fitView, pan, quadToScreen, refit, resize, reveal, toImage, toScreen, zoom } from "./view";

const at = point<"image">;
const onScreen = point<"screen">;
const image = { width: 4000, height: 3000 };
const scene = { image, stage: { width: 800, height: 600 } };
const box = boxBetween(at(100, 200), at(500, 280));
const slanted: Quad<"image"> = [at(100, 100), at(500, 140), at(500, 200), at(100, 240)];

function expectNear<S extends Space>(actual: Point<S>, expected: Point<S>) {
  expect(distance(actual, expected)).toBeLessThan(1e-6);
}

describe.each([0, 1, 2, 3])("a view turned %i times", (turns) => {
  const view = { centre: at(1200, 900), scale: 0.7, turns };

  test("maps to the screen and back", () => {
    expectNear(toImage(view, toScreen(view, at(123, 456))), at(123, 456));
  });

  test("zooms about the pointer", () => {
    const pointer = onScreen(150, -80);
    expectNear(toImage(zoom(view, 2.5, pointer, scene), pointer), toImage(view, pointer));
  });

  test("pans with the pointer", () => {
    expectNear(toScreen(pan(view, onScreen(30, -20), scene), view.centre), onScreen(30, -20));
  });

  test("fits the whole photo, closely", () => {
    const shown = boundsOf(quadToScreen(fitView(scene, turns), boxBetween(at(0, 0), at(4000, 3000))));
    const filled = Math.max(shown.width / 800, shown.height / 600);
    expect(filled).toBeGreaterThan(0.9);
    expect(filled).toBeLessThan(1);
  });

  test("turns a box drawn backwards into a quad that starts at the top left as seen", () => {
    const quad = mapQuad(boxBetween(onScreen(90, 20), onScreen(-40, -10)), (corner) => toImage(view, corner));
    expect(isConvexClockwise(quad)).toBe(true);
    expectNear(toScreen(view, quad[0]), onScreen(-40, -10));
  });
});

describe("a view", () => {
  const fitted = fitView(scene, 0);

  test("turns clockwise", () => {
    expectNear(toScreen({ centre: at(0, 0), scale: 1, turns: 1 }, at(10, 0)), onScreen(0, 10));
  });

  test("cannot lose the photo", () => {
    expect(pan(fitted, onScreen(1e6, -1e6), scene).centre).toEqual([0, 3000]);
    expect(zoom(fitted, 1e-9, onScreen(0, 0), scene).scale).toBe(fitted.scale / 2);
  });

  test("stays fitted when it is turned and the stage resized", () => {
    const phone = { image, stage: { width: 375, height: 400 } };
    expect(refit(fitted, scene, phone, 1).scale).toBeCloseTo(fitView(phone, 1).scale);
  });

  test("keeps its scale on a stage that is covered, and is fitted again when that is undone", () => {
    const short = { image, stage: { width: 800, height: 150 } };
    const covered = pan(resize(fitted, scene, short), onScreen(0, 90), short);
    expect(covered.scale).toBe(fitted.scale);
    expect(resize(covered, short, scene)).toEqual(fitted);
  });

  test("zooms in on a line only if it is too small to read", () => {
    expect(closeUp(fitted, boxBetween(at(0, 0), at(2000, 200)), scene)).toBe(fitted);
    expect(boundsOf(quadToScreen(closeUp(fitted, box, scene), box)).height).toBeCloseTo(22);
  });

  test("moves to reveal a box only when some of it is out of sight", () => {
    expect(reveal(fitted, box, scene)).toBe(fitted);
    const shown = boundsOf(quadToScreen(reveal({ ...fitted, scale: 8 }, box, scene), box));
    expect(shown.left).toBeGreaterThan(-400);
    expect(shown.right).toBeLessThan(400);
  });
});

describe("reshaping", () => {
  test("a box slides up to the border and keeps its size", () => {
    expect(reshape(box, { kind: "body" }, at(-900, 10), image)).toEqual(boxBetween(at(0, 210), at(400, 290)));
  });

  test("an edge ignores movement along itself", () => {
    expect(reshape(box, { kind: "edge", index: 1 }, at(50, 33), image)).toEqual(boxBetween(at(100, 200), at(550, 280)));
  });

  test("an edge keeps the slant of the sides", () => {
    const [x, y] = reshape(slanted, { kind: "edge", index: 1 }, at(-200, 0), image)![1];
    expect(x).toBeLessThan(310);
    expect((y - 100) / (x - 100)).toBeCloseTo(0.1);
  });

  test("a corner moves alone, and stays on the photo", () => {
    const pulled = reshape(box, { kind: "corner", index: 0 }, at(-500, -20), image);
    expect(pulled).toEqual([at(0, 180), box[1], box[2], box[3]]);
  });

  test.each([
    ["flattened", { kind: "edge", index: 2 }, at(0, -79)],
    ["mirrored", { kind: "edge", index: 1 }, at(-450, 0)],
    ["dented", { kind: "corner", index: 2 }, at(-300, -60)],
  ] as const)("a box cannot be %s", (_, grip, by) => {
    expect(reshape(box, grip, by, image)).toBeNull();
  });
});

describe("perspective", () => {
  const unit = boxBetween(point<"unit">(0, 0), point<"unit">(1, 1));
  const skewed: Quad<"image"> = [at(10, 20), at(300, 5), at(340, 130), at(30, 90)];

  test.each(CORNERS)("takes corner %i of the unit square to the quad's", (corner) => {
    expectNear(fromUnit(skewed, unit[corner]), skewed[corner]);
  });

  test("puts the middle where the diagonals cross", () => {
    expectNear(fromUnit(slanted, point(0.5, 0.5)), at(380, 170));
  });

  test("is undone by toUnit", () => {
    expectNear(toUnit(skewed, fromUnit(skewed, point(0.3, 0.8))), point<"unit">(0.3, 0.8));
  });
});

describe("a patch", () => {
  test("holds a small box pixel for pixel, with a margin", () => {
    expect(patchAround(box, image)).toEqual({
      source: { left: 80, top: 180, width: 440, height: 120 },
      size: { width: 440, height: 120 },
    });
  });

  test("shrinks a large box, and stops at the photo's border", () => {
    const patch = patchAround(boxBetween(at(0, 0), at(4000, 800)), image);
    expect(patch.source).toEqual({ left: 0, top: 0, width: 4000, height: 1000 });
    expect(patch.size).toEqual({ width: 800, height: 200 });
  });

  test("of a whole photo keeps 12 megapixels, and shrinks 48 to what a phone can draw", () => {
    expect(patchOver(wholeOf(image), image).size).toEqual(image);
    const huge = { width: 8000, height: 6000 };
    const { width, height } = patchOver(wholeOf(huge), huge).size;
    expect(width * height).toBeLessThan(4096 ** 2);
    expect(width / height).toBeCloseTo(4 / 3);
  });

  test("maps there and back", () => {
    const patch = patchAround(boxBetween(at(701.5, 333), at(3000, 999.9)), image);
    expectNear(toPatch(patch, at(patch.source.left, patch.source.top)), point<"patch">(0, 0));
    expectNear(fromPatch(patch, toPatch(patch, at(1234, 567))), at(1234, 567));
  });
});

describe("along a line", () => {
  const row = { quad: box, width: 200, height: 40, vertical: false };
  const column = { quad: boxBetween(at(0, 0), at(50, 300)), width: 25, height: 150, vertical: true };

  test("a window is a square on the photo, cut short at the line's ends", () => {
    expect(boundsOf(windowAt(row, 100))).toMatchObject({ left: 260, right: 340, top: 200, bottom: 280 });
    expect(boundsOf(windowAt(column, 0))).toMatchObject({ left: 0, right: 50, top: 0, bottom: 25 });
  });

  test("a part of the photo is placed in fractions of the crop", () => {
    expect(boundsIn(row, boxBetween(at(200, 220), at(300, 280)))).toMatchObject({ left: 0.25, width: 0.25, top: 0.25 });
  });

  test("the nearest step is found past either end", () => {
    const steps = [2, 6, 10].map((position) => ({ position }));
    expect([-5, 7, 99].map((position) => nearestIndex(steps, position))).toEqual([0, 1, 2]);
  });
});

describe("arranging lines", () => {
  const row = (left: number, top: number) => boxBetween(at(left, top), at(left + 200, top + 40));
  const column = (left: number, top: number) => boxBetween(at(left, top), at(left + 40, top + 200));

  test("a box holds a line if most of its length is inside", () => {
    expect([row(100, 220), row(380, 220), row(420, 220), row(100, 270)].map((line) => holds(box, line))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test.each([
    ["above", row(0, 40), 0],
    ["to the right of the first", row(260, 100), 1],
    ["between", row(0, 160), 1],
    ["below", row(0, 400), 2],
  ])("a row %s goes to its place", (_, line, place) => {
    expect(placeAmong([row(0, 100), row(0, 240)], line)).toBe(place);
  });

  test("columns run from right to left", () => {
    const places = [column(600, 0), column(500, 220), column(100, 0)].map((line) =>
      placeAmong([column(500, 0), column(200, 0)], line),
    );
    expect(places).toEqual([0, 1, 2]);
  });

  test.each(CORNERS)("text that starts at corner %i is turned upright", (start) => {
    const lying = mapQuad(box, (_, index) => box[nextCorner(index, start)]);
    const [from, to] = quadToScreen(fitView(scene, uprightTurns([lying, lying, box])), lying);
    expect(to[0]).toBeGreaterThan(from[0]);
    expect(to[1]).toBeCloseTo(from[1]);
  });
});
