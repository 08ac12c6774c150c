import type { Figures } from "../api/types";
import { Section } from "../controls/Section";
import { visible } from "../i18n/format";
import { useMessages } from "../i18n/messages";
import { codesByCharacter } from "./bits";

export function Codes({ figures }: { figures: Figures }) {
  const t = useMessages().compression;
  const codes = figures.codes ?? [];
  const sorted = figures.method === "bwt";
  const groups = sorted
    ? codes.map(({ symbol, code }) => ({ label: symbol, codes: [code] }))
    : codesByCharacter(figures.decoded, codes);
  return (
    <Section title={t.codes} hint={sorted ? t.sortedCodes : undefined}>
      <ol className="codes" tabIndex={0} aria-label={t.codes}>
        {groups.map(({ label, codes }, index) => (
          <li key={index}>
            <b lang="ja">{label === "\n" ? "↵" : visible(label)}</b>
            <code>{codes.join(" ")}</code>
            <small>{t.bits(codes.join("").length)}</small>
          </li>
        ))}
      </ol>
    </Section>
  );
}
