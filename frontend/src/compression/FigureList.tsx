import { Check, X } from "lucide-react";
import type { Figures } from "../api/types";
import { useMessages } from "../i18n/messages";

export function FigureList({ figures }: { figures: Figures }) {
  const t = useMessages().compression;
  const rows = [
    [t.ratio, `${figures.ratio.toFixed(2)}×`],
    [t.efficiency, `${Math.round(figures.efficiency * 100)}%`],
    [t.entropy, figures.entropy.toFixed(2)],
    [t.length, figures.mean_code_length.toFixed(2)],
  ] as const;
  const Verdict = figures.lossless ? Check : X;
  return (
    <>
      <p className="round-trip" data-lossless={figures.lossless}>
        <b>
          {t.bytes(figures.original_bytes)} → {t.bytes(figures.compressed_bytes)}
        </b>
        <span>
          <Verdict size={15} aria-hidden /> {figures.lossless ? t.lossless : t.lossy}
        </span>
      </p>
      <dl className="figures">
        {rows.map(([[name, meaning], value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <b>{value}</b> <small>{meaning}</small>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
