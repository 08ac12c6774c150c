import { Eraser } from "lucide-react";
import type { KeyboardEvent } from "react";
import { IconButton } from "../controls/IconButton";
import { useMessages } from "../i18n/messages";
import { correct, type ReadLine } from "../state/lines";
import { setCaret } from "../state/panel";
import { putCrop } from "../state/work";
import { retype, textOf, type Cell } from "../text/cells";
import { NextDoubt } from "./NextDoubt";

const FIELD_ID = "line-text";

/** Selects one character in the field, so that whatever is typed replaces it. */
export function typeOver(cells: Cell[], index: number) {
  const field = document.getElementById(FIELD_ID) as HTMLInputElement;
  const offsetOf = (end: number) => textOf(cells.slice(0, end)).length;
  field.focus();
  field.setSelectionRange(offsetOf(index), offsetOf(index + 1));
}

/** A plain input, so that every input method works. */
export function TextField({ line }: { line: ReadLine }) {
  const t = useMessages().line;
  const { crop, reading, cells, text } = line;

  /** Hands the keys back to the shortcuts. An input method's own Enter, which Safari shows only as 229, is left alone. */
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (event.key !== "Enter" || event.nativeEvent.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    const typed = [...text.slice(0, event.currentTarget.selectionEnd ?? 0)].length;
    setCaret({ cropId: crop.id, index: Math.max(typed - 1, 0) });
  }

  return (
    <div className="text-field">
      <input
        id={FIELD_ID}
        type="text"
        enterKeyHint="done"
        onKeyDown={onKeyDown}
        lang="ja"
        aria-label={t.text}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={text}
        onChange={(event) => correct(line, retype(cells, event.target.value), `type ${crop.id}`)}
      />
      {text !== reading.text && (
        <IconButton icon={Eraser} label={t.revert} onClick={() => putCrop({ ...crop, correction: undefined })} />
      )}
      <NextDoubt />
    </div>
  );
}
