import { useEffect, useState } from "react";
import { isTextField } from "../controls/keys";
import { useMessages } from "../i18n/messages";
import { openFile } from "../state/session";

/** Opens a file that is dropped or pasted anywhere on the page. */
export function DropTarget() {
  const t = useMessages().welcome;
  const [over, setOver] = useState(false);

  useEffect(() => {
    function open(event: Event, transfer: DataTransfer | null) {
      setOver(false);
      const file = transfer?.files[0];
      // Office programs copy text together with a picture of it.
      if (!file || (isTextField(event.target) && transfer.types.includes("text/plain"))) return;
      event.preventDefault();
      void openFile(file);
    }
    function onDragOver(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(true);
    }
    const listening = new AbortController();
    addEventListener("dragover", onDragOver, listening);
    addEventListener("dragleave", (event) => event.relatedTarget ?? setOver(false), listening);
    addEventListener("drop", (event) => open(event, event.dataTransfer), listening);
    addEventListener("paste", (event) => open(event, event.clipboardData), listening);
    return () => listening.abort();
  }, []);

  return over && <div className="drop-target">{t.drop}</div>;
}
