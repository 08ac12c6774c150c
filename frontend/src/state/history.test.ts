import { expect, test } from "vitest";
import { abandon, record, redo, startHistory, undo } from "./history";

const dragged = record(record(record(startHistory("a"), "b"), "c", "drag"), "d", "drag");

test("changes with one tag are one step", () => {
  expect(undo(dragged).present).toBe("b");
  expect(redo(undo(dragged)).present).toBe("d");
});

test("undo and redo stop at the ends", () => {
  expect(undo(undo(undo(dragged))).present).toBe("a");
  expect(redo(dragged)).toBe(dragged);
});

test("a change after undo is a step of its own, and ends redo", () => {
  expect(record(undo(dragged), "e", "drag")).toMatchObject({ past: ["a", "b"], present: "e", future: [] });
});

test("only the step in progress can be abandoned", () => {
  expect(abandon(dragged, "drag")).toEqual({ past: ["a"], present: "b", future: [] });
  expect(abandon(dragged, "another drag")).toBe(dragged);
});
