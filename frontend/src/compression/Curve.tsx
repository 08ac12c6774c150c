import { Section } from "../controls/Section";
import { useMessages } from "../i18n/messages";
import { MODES, type Comparison, type Mode } from "./modes";

const [WIDTH, HEIGHT] = [400, 170];
const PLOT = { left: 22, right: 338, top: 8, bottom: 150 };

export function Curve({ comparison, mode }: { comparison: Comparison; mode: Mode }) {
  const t = useMessages().compression;
  const { entropy, original_bytes: bytes } = comparison.fgk;
  const means = MODES.flatMap((each) => comparison[each].codes?.map((code) => code.bits_per_byte) ?? []);
  const ceiling = 4 * Math.ceil(Math.max(8, ...means) / 4);
  const x = (byte: number) => PLOT.left + (byte / bytes) * (PLOT.right - PLOT.left);
  const y = (bits: number) => PLOT.bottom - (bits / ceiling) * (PLOT.bottom - PLOT.top);

  function pointsOf(each: Mode) {
    let done = 0;
    const codes = comparison[each].codes ?? [];
    const points = codes.map(({ size, bits_per_byte }) => [x((done += size)), y(bits_per_byte)]);
    return [[x(0), y(codes[0]?.bits_per_byte ?? 0)], ...points].join(" ");
  }

  return (
    <Section title={t.curve} hint={t.curveHint}>
      <svg className="curve" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t.curve}>
        {[0, ceiling / 2, ceiling].map((bits) => (
          <g key={bits} transform={`translate(0 ${y(bits)})`}>
            <line x1={PLOT.left} x2={PLOT.right} />
            <text x={PLOT.left - 6} textAnchor="end">
              {bits}
            </text>
          </g>
        ))}
        <g className="entropy" transform={`translate(0 ${y(entropy)})`}>
          <line x1={PLOT.left} x2={PLOT.right} />
          <text x={PLOT.right + 6}>H = {entropy.toFixed(2)}</text>
        </g>
        {MODES.map((each) => (
          <polyline key={each} data-mode={each} data-chosen={each === mode} points={pointsOf(each)} />
        ))}
        <text x={PLOT.right} y={HEIGHT - 8} textAnchor="end">
          {t.bytes(bytes)}
        </text>
      </svg>
      <ul className="legend">
        {MODES.map((each) => (
          <li key={each} data-mode={each}>
            <svg className="curve" viewBox="0 0 24 4" width={24} aria-hidden>
              <polyline data-mode={each} data-chosen points="0,2 24,2" />
            </svg>
            {t.modes[each]}
          </li>
        ))}
      </ul>
    </Section>
  );
}
