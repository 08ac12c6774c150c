import { Keyboard } from "lucide-react";
import { useState } from "react";
import { Dialog } from "../controls/Dialog";
import { IconButton } from "../controls/IconButton";
import { useKeys } from "../controls/useKeys";
import { useMessages } from "../i18n/messages";

export function Help() {
  const t = useMessages();
  const [open, setOpen] = useState(false);
  useKeys({ "?": () => setOpen(true) });
  return (
    <>
      <IconButton
        className="mouse-only"
        icon={Keyboard}
        label={t.header.help}
        shortcut="?"
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t.header.help} onClose={() => setOpen(false)}>
          <dl className="help">
            {t.help.map(([keys, effect]) => (
              <div key={keys}>
                <dt>{keys}</dt>
                <dd>{effect}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
