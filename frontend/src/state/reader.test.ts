import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { UNREACHABLE, type Reply } from "../api/client";
import type { Explained, Reading } from "../api/readBox";
import { point } from "../geometry/point";
import { boxBetween } from "../geometry/quad";
import type { Photo } from "../photo/photo";
import { retype } from "../text/cells";
import { correct, linesOf, membersOf, selectedLine, type ReadLine } from "./lines";
import { retryFailed, startReader } from "./reader";
import { newCrop, NO_WORK, putCrop, removeCrop, select, setAdjusting, undo, useWork } from "./work";

let lineReplies: ((reply: Reply<Explained>) => void)[];
let pageReplies: ((reply: Reply<Reading[]>) => void)[];
let stop: () => void;

const rows = (top: number, count = 1) => boxBetween(point<"image">(0, top), point<"image">(200, top + 40 * count));
const draw = (top: number, count = 1) => putCrop(newCrop(rows(top, count), "drawn"));
const lines = () => linesOf(useWork.getState()) as ReadLine[];
const texts = () => lines().map((line) => line.text);

function read(text: string, top = 0) {
  const quadOf = (at: number) => boxBetween(point<"image">(40 * at, top), point<"image">(40 * at + 40, top + 40));
  const chars = [...text].map((char, at) => ({ char, confidence: 1, quad: quadOf(at) }));
  return {
    text,
    confidence: 1,
    quad: boxBetween(quadOf(0)[0], quadOf(chars.length - 1)[2]),
    warnings: [] as string[],
    chars,
  } as Explained;
}

async function answer<Value>(send: ((reply: Reply<Value>) => void) | undefined, value: Value | null) {
  send!(value === null ? { problem: UNREACHABLE } : { value });
  await vi.advanceTimersByTimeAsync(0);
}

beforeEach(() => {
  vi.useFakeTimers();
  [lineReplies, pageReplies] = [[], []];
  useWork.setState(NO_WORK);
  stop = startReader({
    readLine: () => new Promise((resolve) => lineReplies.push(resolve)),
    readLines: () => new Promise((resolve) => pageReplies.push(resolve)),
  });
  useWork.setState({ photo: { file: { id: "photo", page: 1 } } as Photo });
});

afterEach(() => {
  stop();
  vi.useRealTimers();
});

describe("a drawn box", () => {
  test("never takes a late reply over a newer one", async () => {
    draw(0);
    draw(100);
    await answer(lineReplies[1], read("新"));
    await answer(lineReplies[0], read("旧"));
    expect(lines()).toMatchObject([{ text: "新", waiting: false }]);
  });

  test("drops the reply to a change that was undone", async () => {
    draw(0);
    await answer(lineReplies[0], read("元"));
    draw(100);
    undo();
    await answer(lineReplies[1], read("後"));
    expect(lines()).toMatchObject([{ text: "元", waiting: false }]);
  });

  test("is read when it rests while held, and not again if it is let go there", () => {
    setAdjusting(true);
    for (const top of [50, 100, 150]) draw(top);
    expect(lineReplies).toHaveLength(0);
    vi.runAllTimers();
    expect(lineReplies).toHaveLength(1);
    setAdjusting(false);
    expect(lineReplies).toHaveLength(1);
  });

  test("keeps its last text after a failure, and is retried only when asked", async () => {
    draw(0);
    await answer(lineReplies[0], read("元"));
    draw(100);
    await answer(lineReplies[1], null);
    expect(lines()).toMatchObject([{ text: "元", problem: UNREACHABLE }]);
    expect(lineReplies).toHaveLength(2);
    retryFailed();
    await answer(lineReplies[2], read("新"));
    expect(lines()).toMatchObject([{ text: "新", problem: undefined }]);
  });

  test.each([
    ["is warned of", { warnings: ["several_lines"] }],
    ["reads poorly", { confidence: 0.1 }],
  ])("that %s is searched for lines, unless the person says that it is one", async (_, sign) => {
    draw(0, 4);
    await answer(lineReplies[0], { ...read("豆"), ...sign });
    await answer(pageReplies[1], [read("枝豆", 0), read("冷奴", 100), read("外", 300)]);
    expect(texts()).toEqual(["枝豆", "冷奴"]);
    putCrop({ ...selectedLine(useWork.getState())!.crop, oneLine: true });
    expect(texts()).toEqual(["豆"]);
  });

  test("never takes the lines of an earlier photo", async () => {
    useWork.setState({ photo: { file: { id: "another", page: 1 } } as Photo });
    await answer(pageReplies[0], [read("旧")]);
    expect(texts()).toEqual([]);
  });
});

describe("among found lines", () => {
  beforeEach(() => answer(pageReplies[0], [read("枝豆", 0), read("冷奴", 100), read("焼酎", 200)]));

  test("one is explained only when it is selected, which leaves its text alone", async () => {
    expect(lineReplies).toHaveLength(0);
    select(lines()[1]!.crop.id);
    await answer(lineReplies[0], read("冷叔", 100));
    expect(lines()[1]).toMatchObject({ text: "冷奴", explained: { text: "冷叔" } });
  });

  test("fixing or removing one can be undone", () => {
    correct(lines()[1]!, retype(lines()[1]!.cells, "冷や奴"));
    removeCrop(lines()[0]!.crop);
    expect(texts()).toEqual(["冷や奴", "焼酎"]);
    undo();
    undo();
    expect(texts()).toEqual(["枝豆", "冷奴", "焼酎"]);
  });

  test("a drawn box stands in for the line that it covers, or else takes its place in the order", async () => {
    draw(100);
    await answer(lineReplies[0], read("冷や奴", 100));
    expect(texts()).toEqual(["枝豆", "冷や奴", "焼酎"]);
    draw(150);
    await answer(lineReplies[1], read("梅酒", 150));
    expect(texts()).toEqual(["枝豆", "冷奴", "梅酒", "焼酎"]);
  });

  test("a box round a part of one hides none of it", async () => {
    draw(100);
    await answer(lineReplies[0], read("冷", 100));
    expect(texts()).toContain("冷奴");
  });

  test("a box round several gathers them, and adds only those that were missed", async () => {
    draw(0, 4);
    expect(selectedLine(useWork.getState())!.isGroup).toBe(true); // before any reply
    await answer(lineReplies[0], read("豆"));
    await answer(pageReplies[1], [read("枝豆", 2), read("塩", 50), read("冷奴", 98)]);
    expect(texts()).toEqual(["枝豆", "塩", "冷奴", "焼酎"]);
    expect(membersOf(selectedLine(useWork.getState())!, lines())).toEqual(lines().slice(0, 3));
  });
});
