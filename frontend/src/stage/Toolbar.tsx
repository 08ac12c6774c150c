import { Hand, Maximize, Redo2, RotateCw, SquareDashed, Undo2, ZoomIn, ZoomOut } from "lucide-react";
import { IconButton } from "../controls/IconButton";
import { useMessages } from "../i18n/messages";
import { fitPhoto, setTool, turnPhoto, useViewing, zoomIn, zoomOut } from "../state/viewing";
import { redo, undo, useWork } from "../state/work";

export function Toolbar() {
  const t = useMessages().tools;
  const tool = useViewing((viewing) => viewing.tool);
  const canUndo = useWork((work) => work.crops.past.length > 0);
  const canRedo = useWork((work) => work.crops.future.length > 0);
  return (
    <div className="toolbar" role="group" aria-label={t.label}>
      <IconButton
        icon={SquareDashed}
        label={t.crop}
        shortcut="C"
        aria-pressed={tool === "crop"}
        onClick={() => setTool("crop")}
      />
      <IconButton icon={Hand} label={t.pan} shortcut="H" aria-pressed={tool === "pan"} onClick={() => setTool("pan")} />
      <hr />
      <IconButton icon={ZoomOut} label={t.zoomOut} shortcut="−" onClick={zoomOut} />
      <IconButton icon={ZoomIn} label={t.zoomIn} shortcut="+" onClick={zoomIn} />
      <IconButton icon={Maximize} label={t.fit} shortcut="0" onClick={fitPhoto} />
      <IconButton icon={RotateCw} label={t.turn} shortcut="R" onClick={turnPhoto} />
      <hr />
      <IconButton icon={Undo2} label={t.undo} shortcut="Ctrl+Z" disabled={!canUndo} onClick={undo} />
      <IconButton icon={Redo2} label={t.redo} shortcut="Ctrl+Shift+Z" disabled={!canRedo} onClick={redo} />
    </div>
  );
}
