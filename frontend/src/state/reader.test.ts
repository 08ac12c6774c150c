import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { UNREACHABLE, type Reply } from "../api/client";
import type { Reading } from "../api/readBox";
import { point } from "../geometry/point";
import { boxBetween } from "../geometry/quad";
import type { Photo } from "../photo/photo";
import { linesOf } from "./lines";
import { retryFailed, startReader } from "./reader";
import { newCrop, NO_WORK, putCrop, setAdjusting, undo, useWork } from "./work";

let replies: ((reply: Reply<Reading>) => void)[];
let stop: () => void;

const drawTo = (right: number) => putCrop(newCrop(boxBetween(point<"image">(0, 0), point<"image">(right, 40)), "a"));
const shown = () => linesOf(useWork.getState())[0];

async function answer(request: number, text: string | null) {
  const reading = { text, chars: [...(text ?? "")].map((char) => ({ char, confidence: 1 })) } as Reading;
  replies[request]!(text === null ? { problem: UNREACHABLE } : { value: reading });
  await Promise.resolve();
}

beforeEach(() => {
  vi.useFakeTimers();
  replies = [];
  useWork.setState({ ...NO_WORK, photo: {} as Photo });
  stop = startReader(() => new Promise((resolve) => replies.push(resolve)));
});

afterEach(() => {
  stop();
  vi.useRealTimers();
});

test("a late reply never replaces a newer one", async () => {
  drawTo(100);
  drawTo(200);
  await answer(1, "新");
  await answer(0, "旧");
  expect(shown()).toMatchObject({ text: "新", waiting: false });
});

test("a reply for a box that was undone is dropped", async () => {
  drawTo(100);
  await answer(0, "元");
  drawTo(200);
  undo();
  await answer(1, "後");
  expect(shown()).toMatchObject({ text: "元", waiting: false });
});

test("a held box is read when it rests, and not again if it is let go there", () => {
  setAdjusting(true);
  for (const right of [50, 100, 150]) drawTo(right);
  expect(replies).toHaveLength(0);
  vi.runAllTimers();
  expect(replies).toHaveLength(1);
  setAdjusting(false);
  expect(replies).toHaveLength(1);
});

test("a failure keeps the last text, and is retried only when asked", async () => {
  drawTo(100);
  await answer(0, "元");
  drawTo(200);
  await answer(1, null);
  expect(shown()).toMatchObject({ text: "元", problem: UNREACHABLE });
  expect(replies).toHaveLength(2);
  retryFailed();
  await answer(2, "新");
  expect(shown()).toMatchObject({ text: "新", problem: undefined });
});
