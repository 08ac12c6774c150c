import type { KeyboardEvent } from "react";
import { CompressionTab } from "../compression/CompressionTab";
import { indexAfterKey } from "../controls/keys";
import { useMessages } from "../i18n/messages";
import { Inspector } from "../inspector/Inspector";
import type { Photo } from "../photo/photo";
import { AllText } from "../results/AllText";
import { Dishes } from "../results/Dishes";
import { useLines, useSelectedLine } from "../state/lines";
import { showTab, TABS, usePanel } from "../state/panel";
import { FirstSteps } from "./FirstSteps";

export function Panel({ photo }: { photo: Photo }) {
  const t = useMessages().tabs;
  const tab = usePanel((panel) => panel.tab);
  const lines = useLines();
  const selected = useSelectedLine();

  function onKeyDown(event: KeyboardEvent) {
    const index = indexAfterKey(event.key, TABS.indexOf(tab), TABS.length);
    if (index === undefined) return;
    event.preventDefault();
    showTab(TABS[index]!);
    event.currentTarget.querySelectorAll("button")[index]!.focus();
  }

  return (
    <div className="panel" data-waiting={selected?.waiting || lines.some((line) => line.waiting)}>
      <div role="tablist" aria-label={t.label} onKeyDown={onKeyDown}>
        {TABS.map((each) => (
          <button
            key={each}
            role="tab"
            aria-selected={each === tab}
            tabIndex={each === tab ? 0 : -1}
            onClick={() => showTab(each)}
          >
            {t[each]}
            {each === "text" && lines.length > 0 && <span className="chip">{lines.length}</span>}
          </button>
        ))}
      </div>
      <div key={tab === "line" && !selected ? "start" : tab} role="tabpanel" tabIndex={0} aria-label={t[tab]}>
        {tab === "line" && (selected ? <Inspector line={selected} /> : <FirstSteps />)}
        {tab === "text" && (lines.length ? <AllText /> : <FirstSteps />)}
        {tab === "dishes" && (lines.length ? <Dishes photo={photo} /> : <FirstSteps />)}
        {tab === "compression" && <CompressionTab />}
      </div>
      <p className="visually-hidden" lang="ja" aria-live="polite">
        {selected?.reading?.text}
      </p>
    </div>
  );
}
