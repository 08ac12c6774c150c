import type { Reading } from "../api/readBox";
import { Section } from "../controls/Section";
import { useMessages } from "../i18n/messages";
import { disagreements } from "../text/disagreements";

const METHODS = ["sequence", "window", "segments"] as const;

export function Readings({ readings }: Pick<Reading, "readings">) {
  const t = useMessages().readings;
  const agree = METHODS.every((method) => readings[method] === readings.sequence);
  return (
    <Section title={t.title} hint={agree ? t.agree : t.disagree}>
      <dl className="readings">
        {METHODS.map((method) => (
          <div key={method}>
            <dt>
              {t[method][0]} <small>{t[method][1]}</small>
            </dt>
            <dd lang="ja">
              {disagreements(readings.sequence, readings[method]).map(({ text, differs }, at) =>
                differs ? (
                  <mark key={at} title={text ? undefined : t.missing}>
                    {text}
                  </mark>
                ) : (
                  text
                ),
              )}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
