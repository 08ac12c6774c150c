import { describe, expect, test } from "vitest";
import { cellsOf, isDoubtful, pick, retype, textOf } from "./cells";
import { disagreements } from "./disagreements";
import { withoutPrice } from "./withoutPrice";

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

  test.each([
    ["生ビール", "生ビ一ル", "生ビール"],
    ["生ビール", "生ビ-ル", "生ビール"],
    ["生ビール", "冷生ビ一ル 550円", "冷生ビール 550円"],
    ["生ビール", "ビ一ル", "ビール"],
    ["生ビール", "枝豆", "枝豆"],
    ["生ビール", "一口餃子", "一口餃子"],
    ["ビ一ル", "生ビ一ル大", "ビ一ル大"],
    ["生ビ一ル大", "ビ一ル", "ビ一ル大"],
    ["生ビ一ル大", "生ビ一ル大", "生ビ一ル大"],
    ["特生ビ一ル", "生ビ一", "特生ビ一"],
  ])("fixed to %s and then read as %s, it shows %s", (fixed, reread, shown) => {
    const correction = { read: reading.text, cells: retype(cells, fixed) };
    expect(textOf(cellsOf(read(reread), correction))).toBe(shown);
  });
});

test.each([
  ["唐揚げ 680円", "唐揚げ"],
  ["唐揚げ……¥1,380", "唐揚げ"],
  ["唐揚げ 680", "唐揚げ"],
  ["獺祭45", "獺祭45"],
  ["680円", ""],
])("the word in %s is %j", (text, word) => {
  expect(withoutPrice(text)).toBe(word);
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
