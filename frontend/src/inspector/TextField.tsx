import { Eraser } from "lucide-react";
import { IconButton } from "../controls/IconButton";
import { useMessages } from "../i18n/messages";
import { correct, type ReadLine } from "../state/lines";
import { putCrop } from "../state/work";
import { retype } from "../text/cells";
import { NextDoubt } from "./NextDoubt";

/** A plain input, so that every input method works. */
export function TextField({ line }: { line: ReadLine }) {
  const t = useMessages().line;
  const { crop, reading, cells, text } = line;
  return (
    <div className="text-field">
      <input
        type="text"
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
