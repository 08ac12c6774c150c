import { BookOpen } from "lucide-react";
import { useState } from "react";
import { Dialog } from "../controls/Dialog";
import { useMessages } from "../i18n/messages";
import { listOf, setWords, useWords } from "../state/words";

export function WordList() {
  const t = useMessages().words;
  const { words } = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className="button compact" aria-label={t.title} onClick={() => setOpen(true)}>
        <BookOpen size={18} aria-hidden />
        <span>{t.title}</span>
      </button>
      {open && (
        <Dialog title={t.title} onClose={() => setOpen(false)}>
          <p className="hint">{t.hint}</p>
          <textarea
            lang="ja"
            rows={9}
            aria-label={t.title}
            spellCheck={false}
            value={words}
            onChange={({ target }) => setWords(target.value)}
          />
          <small>{t.count(listOf(words).length)}</small>
        </Dialog>
      )}
    </>
  );
}
