import { useMessages } from "../i18n/messages";
import { MODES, type Comparison, type Mode } from "./modes";

interface Props {
  comparison: Comparison;
  mode: Mode;
  onChange: (mode: Mode) => void;
}

/** Each mode's size beside the original's. Choosing one shows its workings. */
export function Sizes({ comparison, mode, onChange }: Props) {
  const t = useMessages().compression;
  const original = comparison.fgk.original_bytes;
  const largest = Math.max(original, ...MODES.map((each) => comparison[each].compressed_bytes));
  const size = (bytes: number) => (
    <>
      <span className="bar">
        <span style={{ width: `${(100 * bytes) / largest}%` }} />
      </span>
      <small>{t.bytes(bytes)}</small>
    </>
  );
  return (
    <div className="sizes" role="radiogroup" aria-label={t.mode}>
      <div>
        <span />
        {t.original}
        {size(original)}
      </div>
      {MODES.map((each) => (
        <label key={each} data-mode={each}>
          <input type="radio" name="mode" checked={each === mode} onChange={() => onChange(each)} />
          {t.modes[each]}
          {size(comparison[each].compressed_bytes)}
        </label>
      ))}
    </div>
  );
}
