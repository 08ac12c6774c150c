import { CopyButton } from "../controls/CopyButton";
import { useMessages } from "../i18n/messages";
import { NextDoubt } from "../inspector/NextDoubt";
import { allText, useLines } from "../state/lines";
import { Download } from "./Download";
import { LineList } from "./LineList";
import "./results.css";

/** Every line, with its corrections, in reading order. */
export function AllText() {
  const t = useMessages();
  const lines = useLines();
  const text = allText(lines);
  return (
    <section className="section">
      <header className="actions">
        <CopyButton text={text} label={t.text.copy} />
        <Download disabled={!text} />
        <NextDoubt />
      </header>
      <LineList lines={lines} />
    </section>
  );
}
