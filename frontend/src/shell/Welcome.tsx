import { useMessages } from "../i18n/messages";
import { openSample, SAMPLES } from "../samples/samples";
import { PhotoButton } from "./PhotoButton";
import "./welcome.css";

export function Welcome() {
  const { header, welcome: t } = useMessages();
  return (
    <main className="welcome">
      <h2>{t.title}</h2>
      <p className="lead">{t.lead}</p>
      <div className="ways-in">
        <PhotoButton label={header.camera} className="primary" camera />
        <PhotoButton label={header.open} className="primary" />
        <span className="hint mouse-only">{t.otherWays}</span>
      </div>
      <p className="hint">{t.samples}</p>
      <ul className="samples">
        {SAMPLES.map((sample) => (
          <li key={sample.name}>
            <button onClick={() => void openSample(sample)}>
              <img src={sample.url} alt="" draggable={false} />
              {t[sample.name]}
            </button>
          </li>
        ))}
      </ul>
    </main>
  );
}
