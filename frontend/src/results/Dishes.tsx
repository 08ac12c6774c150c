import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { pairItems } from "../api/client";
import type { Item } from "../api/types";
import { useReply } from "../api/useReply";
import { CopyButton } from "../controls/CopyButton";
import { IconButton } from "../controls/IconButton";
import { ProblemMessage } from "../controls/ProblemMessage";
import { Waiting } from "../controls/Waiting";
import { useMessages } from "../i18n/messages";
import { useSpotlight } from "../inspector/useSpotlight";
import type { Photo } from "../photo/photo";
import { useLines, type Line } from "../state/lines";
import { showCrop, showTab } from "../state/panel";
import { useWork } from "../state/work";
import { Download } from "./Download";
import { editedPage, withText } from "./editedPage";
import { scrollIntoView } from "./scrollIntoView";

type Dish = Omit<Item, "lines"> & { lines: Line[] };

/** The server pairs the lines as they now stand, so that a fix to a name or a price shows here. */
export function Dishes({ photo }: { photo: Photo }) {
  const t = useMessages().dishes;
  const reply = useReply(useLines(), (lines, signal) => pairItems(editedPage(photo, lines), signal));
  if (reply.problem) {
    return (
      <div className="section">
        <ProblemMessage problem={reply.problem} onRetry={reply.retry} />
      </div>
    );
  }
  if (!reply.value || !reply.asked) return <Waiting className="section">{t.working}</Waiting>;

  const lines = withText(reply.asked);
  const dishes = reply.value.items.map((item) => ({ ...item, lines: item.lines.flatMap((at) => lines[at] ?? []) }));
  if (!dishes.length) return <p className="section placeholder">{t.none}</p>;
  // A name that starts like a formula would run in the spreadsheet that it is pasted into.
  const table = dishes.map(({ name, price }) => `${name.replace(/^(?=\s*[-=+@＝＋－＠])/, "'")}\t${price}`).join("\n");
  return (
    <section className="section" aria-busy={reply.waiting}>
      <header className="actions">
        <CopyButton text={table} label={t.copy} />
        <Download disabled={false} />
      </header>
      <Table dishes={dishes} />
    </section>
  );
}

function Table({ dishes }: { dishes: Dish[] }) {
  const t = useMessages();
  const selectedId = useWork((work) => work.selectedId);
  const [hovered, setHovered] = useState<number>();
  const chosen = dishes.findIndex(({ lines }) => lines.some((line) => line.crop.id === selectedId));
  useSpotlight(dishes[hovered ?? chosen]?.lines.map((line) => line.crop.quad));
  const show = (line?: Line) => line && showCrop(line.crop);

  return (
    <table className="rows dishes" onPointerLeave={() => setHovered(undefined)}>
      <thead>
        <tr>
          <th>{t.dishes.name}</th>
          <th>{t.dishes.price}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {dishes.map(({ name, price, lines }, index) => (
          <tr
            key={index}
            ref={index === chosen ? scrollIntoView : undefined}
            data-selected={index === chosen}
            onPointerEnter={() => setHovered(index)}
          >
            <td>
              <button onClick={() => show(lines[0])}>
                <span lang="ja">{name}</span>
                {lines.some((line) => line.doubts.length) && (
                  <span className="chip" data-doubtful>
                    {t.dishes.check}
                  </span>
                )}
              </button>
            </td>
            <td>
              <button onClick={() => show(lines.at(-1))}>{price.toLocaleString("en")}</button>
            </td>
            <td>
              {index === chosen && (
                <IconButton icon={ChevronRight} label={t.text.inspect} onClick={() => showTab("line")} />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
