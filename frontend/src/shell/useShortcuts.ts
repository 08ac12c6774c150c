import { useKeys } from "../controls/useKeys";
import { selectedLine } from "../state/lines";
import { goToNextDoubt, stepLine } from "../state/panel";
import { fitPhoto, setTool, turnPhoto, zoomIn, zoomOut } from "../state/viewing";
import { redo, removeCrop, undo, useWork } from "../state/work";

function removeSelected() {
  const line = selectedLine(useWork.getState());
  if (line) removeCrop(line.crop);
}

export function useShortcuts() {
  useKeys({
    c: () => setTool("crop"),
    h: () => setTool("pan"),
    "+": zoomIn,
    "=": zoomIn,
    "-": zoomOut,
    "0": fitPhoto,
    r: turnPhoto,
    j: () => stepLine(1),
    k: () => stepLine(-1),
    n: goToNextDoubt,
    Delete: removeSelected,
    Backspace: removeSelected,
    "Ctrl+z": undo,
    "Ctrl+Shift+z": redo,
    "Ctrl+y": redo,
  });
}
