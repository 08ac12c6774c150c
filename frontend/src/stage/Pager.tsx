import { ChevronLeft, ChevronRight } from "lucide-react";
import { IconButton } from "../controls/IconButton";
import { useMessages } from "../i18n/messages";
import type { PhotoFile } from "../photo/photo";
import { turnToPage } from "../state/session";

/** Turns the pages of a PDF or a TIFF. */
export function Pager({ file: { page, pages } }: { file: PhotoFile }) {
  const t = useMessages().pager;
  if (pages < 2) return null;
  return (
    <div className="pill">
      <IconButton icon={ChevronLeft} label={t.previous} disabled={page === 1} onClick={() => turnToPage(page - 1)} />
      <select aria-label={t.label} value={page} onChange={({ target }) => turnToPage(Number(target.value))}>
        {Array.from({ length: pages }, (_, index) => (
          <option key={index} value={index + 1}>
            {t.page(index + 1, pages)}
          </option>
        ))}
      </select>
      <IconButton icon={ChevronRight} label={t.next} disabled={page === pages} onClick={() => turnToPage(page + 1)} />
    </div>
  );
}
