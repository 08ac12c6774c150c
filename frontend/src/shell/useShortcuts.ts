import { useKeys } from "../controls/useKeys";
import { goToNextDoubt } from "../state/panel";
import { fitPhoto, setTool, turnPhoto, zoomIn, zoomOut } from "../state/viewing";
import { redo, removeCrop, undo, useWork } from "../state/work";

function removeSelected() {
  const { selectedId } = useWork.getState();
  // Among the characters, Delete would be meant for one of them.
  if (selectedId && !document.activeElement?.closest(".characters")) removeCrop(selectedId);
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
    n: goToNextDoubt,
    Delete: removeSelected,
    Backspace: removeSelected,
    "Ctrl+z": undo,
    "Ctrl+Shift+z": redo,
    "Ctrl+y": redo,
  });
}
