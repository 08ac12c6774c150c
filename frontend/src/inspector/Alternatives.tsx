import { Pencil } from "lucide-react";
import type { Guess } from "../api/types";
import { useKeys } from "../controls/useKeys";
import { percent, visible } from "../i18n/format";
import { useMessages } from "../i18n/messages";

interface Props {
  guesses: Guess[];
  chosen: string;
  onPick: (char: string) => void;
  /** None of them is right. */
  onType: () => void;
}

export function Alternatives({ guesses, chosen, onPick, onType }: Props) {
  const t = useMessages().line;
  useKeys({ ...Object.fromEntries(guesses.map(({ char }, rank) => [rank + 1, () => onPick(char)])), e: onType });
  return (
    <div className="alternatives" role="group" aria-label={t.alternatives}>
      {guesses.map(({ char, p }, rank) => (
        <button
          key={rank}
          aria-pressed={char === chosen}
          aria-keyshortcuts={`${rank + 1}`}
          onClick={() => onPick(char)}
        >
          <kbd aria-hidden>{rank + 1}</kbd>
          <b lang="ja">{visible(char)}</b>
          <small>{percent(p)}</small>
        </button>
      ))}
      <button aria-keyshortcuts="E" onClick={onType}>
        <kbd aria-hidden>E</kbd>
        <Pencil size={17} aria-hidden />
        <small>{t.type}</small>
      </button>
    </div>
  );
}
