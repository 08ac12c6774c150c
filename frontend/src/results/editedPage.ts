import type { EditedPage } from "../api/types";
import type { Quad } from "../geometry/quad";
import type { Photo } from "../photo/photo";
import { isChecked, isRead, type Line, type ReadLine } from "../state/lines";
import { sourceOf } from "../text/cells";

type EditedLine = EditedPage["lines"][number];

const plain = (quad: Quad<"image">) => quad as unknown as EditedLine["quad"];

/** The lines that an edited page holds, which its items' indexes refer to. */
export const withText = (lines: Line[]) => lines.filter(isRead).filter((line) => line.text);

/** The work as a page for the server, corrections included. It has no items, so that they are paired anew. */
export function editedPage({ file, width, height }: Photo, lines: Line[]): EditedPage {
  return { file: file.name, page: file.page, width, height, lines: withText(lines).map(editedLine) };
}

function editedLine(line: ReadLine): EditedLine {
  const { reading, cells, text } = line;
  const chars = cells.flatMap((cell) => {
    const source = sourceOf(cell, reading);
    if (!source) return [];
    return {
      char: cell.char,
      confidence: cell.checked ? 1 : source.confidence,
      quad: plain(source.quad),
      top: source.top,
    };
  });
  return {
    text,
    confidence: isChecked(line) ? 1 : reading.confidence,
    direction: reading.direction,
    quad: plain(reading.quad),
    chars: chars.length === cells.length ? chars : [], // a character that was typed in has no place on the photo
    warnings: reading.warnings,
  };
}
