import { BookCheck, BookPlus } from "lucide-react";
import { useMessages } from "../i18n/messages";
import type { ReadLine } from "../state/lines";
import { addWord, listOf, useWords } from "../state/words";
import { withoutPrice } from "../text/withoutPrice";

/** Offers a fixed line to the word list. */
export function AddWord({ line }: { line: ReadLine }) {
  const t = useMessages().words;
  const word = withoutPrice(line.text);
  const known = useWords(({ words }) => listOf(words).includes(word));
  if (!line.crop.correction || [...word].length < 2) return null;
  const Icon = known ? BookCheck : BookPlus;
  return (
    <button className="button quiet" aria-disabled={known} onClick={() => known || addWord(word)}>
      <Icon size={16} aria-hidden />
      <span aria-live="polite">{known ? t.added(word) : t.add(word)}</span>
    </button>
  );
}
