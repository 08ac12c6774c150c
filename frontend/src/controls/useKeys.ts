import { useEffect, useEffectEvent } from "react";
import { isTextField } from "./keys";

/**
 * Page-wide shortcuts, named like "r", "Delete" or "Ctrl+Shift+z"; Ctrl stands for ⌘ too.
 * They rest while the person types or a dialog is open.
 */
export function useKeys(actions: Record<string, () => void>) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || isTextField(event.target) || document.querySelector("dialog[open]")) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const action = actions[event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${key}` : key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => onKeyDown(event), listening);
    return () => listening.abort();
  }, []);
}
