import { X } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { useMessages } from "../i18n/messages";
import { IconButton } from "./IconButton";

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  const t = useMessages();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} closedby="any" aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label={t.close} onClick={() => dialog.current!.close()} />
      </header>
      {children}
    </dialog>
  );
}
