import { Keyboard, X } from "lucide-react";
import { useRef } from "react";
import { IconButton } from "../controls/IconButton";
import { useKeys } from "../controls/useKeys";
import { useMessages } from "../i18n/messages";

export function Help() {
  const t = useMessages();
  const dialog = useRef<HTMLDialogElement>(null);
  const open = () => dialog.current!.showModal();
  useKeys({ "?": open });
  return (
    <>
      <IconButton className="mouse-only" icon={Keyboard} label={t.header.help} shortcut="?" onClick={open} />
      <dialog ref={dialog} className="help" closedby="any" aria-label={t.header.help}>
        <header>
          <h2>{t.header.help}</h2>
          <IconButton icon={X} label={t.close} onClick={() => dialog.current!.close()} />
        </header>
        <dl>
          {t.help.map(([keys, effect]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </dialog>
    </>
  );
}
