import { expect, test } from "vitest";
import { codesByCharacter } from "./bits";

const codes = (...sizes: number[]) => sizes.map((size, index) => ({ size, code: `${index}` }));

test("the codes of bytes gather under their character", () => {
  expect(codesByCharacter("a円𠮷", codes(1, 1, 1, 1, 1, 1, 1, 1))).toEqual([
    { label: "a", codes: ["0"] },
    { label: "円", codes: ["1", "2", "3"] },
    { label: "𠮷", codes: ["4", "5", "6", "7"] },
  ]);
});

test("a code of several characters keeps them together", () => {
  expect(codesByCharacter("00円", codes(2, 3))).toEqual([
    { label: "00", codes: ["0"] },
    { label: "円", codes: ["1"] },
  ]);
});
