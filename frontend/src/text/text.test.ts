import { describe, expect, test } from "vitest";
import { cellsOf, isDoubtful, pick, retype, textOf } from "./cells";
import { disagreements } from "./disagreements";

const read = (text: string, doubtful = "") => ({
  text,
  chars: [...text].map((char) => ({ char, confidence: doubtful.includes(char) ? 0.4 : 0.99 })),
});

describe("cells", () => {
  const reading = read("生ビ一ル", "一");
  const cells = cellsOf(reading);

  test.each(["ー", "一"])("picking %s settles the doubt", (char) => {
    expect(cells.map((cell) => isDoubtful(cell, reading))).toEqual([false, false, true, false]);
    const picked = pick(cells, 2, char);
    expect(textOf(picked)).toBe(`生ビ${char}ル`);
    expect(picked.some((cell) => isDoubtful(cell, reading))).toBe(false);
  });

  test.each([
    ["生ビール", [0, 1, 2, 3]],
    ["生ビ一ル大", [0, 1, 2, 3, null]],
    ["ビ一ル", [1, 2, 3]],
    ["𠮷田ビ一ル", [0, null, 1, 2, 3]],
    ["", []],
  ])("typing %j keeps each character's place", (text, sources) => {
    const typed = retype(cells, text);
    expect(textOf(typed)).toBe(text);
    expect(typed.map((cell) => cell.source)).toEqual(sources);
  });

  test("typing elsewhere leaves a doubt standing", () => {
    expect(retype(cells, "瓶ビ一ル").filter((cell) => isDoubtful(cell, reading))).toEqual([cells[2]]);
  });

  test("a correction holds only for the text that it corrected", () => {
    const correction = { read: reading.text, cells: pick(cells, 2, "ー") };
    expect(textOf(cellsOf(read("生ビ一ル"), correction))).toBe("生ビール");
    expect(textOf(cellsOf(read("枝豆"), correction))).toBe("枝豆");
  });
});

test.each([
  ["天ぷら", "天ぷら"],
  ["天ぶら", "天[ぶ]ら"],
  ["天ら", "天[]ら"],
  ["天ぷら。", "天ぷら[。]"],
  ["", "[]"],
])("%j against 天ぷら is marked %s", (reading, marked) => {
  const stretches = disagreements("天ぷら", reading);
  expect(stretches.map(({ text, differs }) => (differs ? `[${text}]` : text)).join("")).toBe(marked);
});
