import { useEffect, useRef, useState, type KeyboardEvent } from "react";
import { indexAfterKey } from "../controls/keys";
import { visible } from "../i18n/format";
import { useMessages } from "../i18n/messages";
import { correct, type ReadLine } from "../state/lines";
import { setCaret, usePanel } from "../state/panel";
import { pick, sourceOf } from "../text/cells";
import { Alternatives } from "./Alternatives";
import { typeOver } from "./TextField";
import { useSpotlight } from "./useSpotlight";

// A caret takes the focus once, when it is set, and not each time that its line is shown again.
const focusedCarets = new WeakSet<object>();

/** The line as buttons, one a character, with the alternatives of the one in hand. */
export function Characters({ line }: { line: ReadLine }) {
  const t = useMessages().line;
  const { crop, reading, cells, doubts } = line;
  const row = useRef<HTMLDivElement>(null);
  const [lit, setLit] = useState<number>();
  const caret = usePanel(({ caret }) => (caret?.cropId === crop.id && caret.index < cells.length ? caret : null));
  const current = caret?.index ?? doubts[0];
  const sourceAt = (index?: number) => {
    const cell = index === undefined ? undefined : cells[index];
    return cell && sourceOf(cell, reading);
  };
  const moveTo = (index: number) => setCaret({ cropId: crop.id, index });

  const litQuad = sourceAt(lit)?.quad;
  useSpotlight(litQuad && [litQuad]);
  useEffect(() => {
    if (!caret || focusedCarets.has(caret)) return;
    focusedCarets.add(caret);
    row.current?.querySelectorAll("button")[caret.index]?.focus();
  }, [caret]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Delete" || event.key === "Backspace") {
      event.stopPropagation(); // or it would remove the whole line
      correct(line, cells.toSpliced(current ?? 0, 1));
      return moveTo(Math.min(current ?? 0, Math.max(cells.length - 2, 0)));
    }
    const index = indexAfterKey(event.key, current ?? 0, cells.length);
    if (index === undefined) return;
    event.preventDefault();
    moveTo(index);
  }

  if (!cells.length) return !reading.text && <p className="placeholder">{t.nothing}</p>;
  const guesses = sourceAt(current)?.top;
  return (
    <>
      <div ref={row} className="characters" role="toolbar" aria-label={t.characters} onKeyDown={onKeyDown}>
        {cells.map((cell, index) => (
          <button
            key={index}
            lang="ja"
            tabIndex={index === (current ?? 0) ? 0 : -1}
            aria-label={doubts.includes(index) ? `${visible(cell.char)}, ${t.doubtful}` : visible(cell.char)}
            aria-current={index === current}
            data-state={doubts.includes(index) ? "doubtful" : cell.checked ? "checked" : "sure"}
            onClick={() => moveTo(index)}
            onPointerEnter={() => setLit(index)}
            onPointerLeave={() => setLit(row.current?.contains(document.activeElement) ? current : undefined)}
            onFocus={() => setLit(index)}
            onBlur={() => setLit(undefined)}
          >
            {cell.char}
          </button>
        ))}
      </div>
      {current !== undefined && guesses ? (
        <Alternatives
          guesses={guesses}
          chosen={cells[current]!.char}
          onType={() => typeOver(cells, current)}
          onPick={(char) => {
            correct(line, pick(cells, current, char));
            moveTo(current);
          }}
        />
      ) : (
        <p className="alternatives hint">{t.pickHint}</p>
      )}
    </>
  );
}
