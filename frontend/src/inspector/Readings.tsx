import type { Explained } from "../api/readBox";
import { Section } from "../controls/Section";
import { useMessages } from "../i18n/messages";
import { correct, type ReadLine } from "../state/lines";
import { retype } from "../text/cells";
import { disagreements } from "../text/disagreements";

const METHODS = ["sequence", "window", "segments"] as const;

/** Each method's own text, marked where it differs from the line as it stands. */
export function Readings({ line, readings }: { line: ReadLine; readings: Explained["readings"] }) {
  const t = useMessages().readings;
  const agree = METHODS.every((method) => readings[method] === line.text);
  return (
    <Section title={t.title} hint={agree ? t.agree : t.disagree}>
      <dl className="readings">
        {METHODS.map((method) => (
          <div key={method}>
            <dt>
              {t[method][0]} <small>{t[method][1]}</small>
            </dt>
            <dd>
              <span lang="ja">
                {disagreements(line.text, readings[method]).map(({ text, differs }, at) =>
                  differs ? (
                    <mark key={at} title={text ? undefined : t.missing}>
                      {text}
                    </mark>
                  ) : (
                    text
                  ),
                )}
              </span>
              {readings[method] && readings[method] !== line.text && (
                <button className="button small" onClick={() => correct(line, retype(line.cells, readings[method]))}>
                  {t.use}
                </button>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
