import { BrushCleaning, SunMoon } from "lucide-react";
import { IconButton } from "../controls/IconButton";
import { useMessages } from "../i18n/messages";
import { switchLanguage, switchTheme, usePreferences } from "../state/preferences";
import { clearSession } from "../state/session";
import { useWork } from "../state/work";
import { WordList } from "../words/WordList";
import { Help } from "./Help";
import icon from "./icon.svg";
import { PhotoButton } from "./PhotoButton";

export function Header() {
  const t = useMessages().header;
  const language = usePreferences((preferences) => preferences.language);
  const hasPhoto = useWork((work) => work.photo !== null);
  return (
    <header className="masthead">
      <h1>
        <img src={icon} alt="" width={28} height={28} />
        <span>Yomitori</span>
      </h1>
      {hasPhoto && (
        <>
          <PhotoButton label={t.camera} className="compact" camera />
          <PhotoButton label={t.open} className="compact" />
          <button className="button compact" aria-label={t.clearHint} title={t.clearHint} onClick={clearSession}>
            <BrushCleaning size={18} aria-hidden />
            <span>{t.clear}</span>
          </button>
        </>
      )}
      <WordList />
      <button className="icon-button language" lang={language === "en" ? "ja" : "en"} onClick={switchLanguage}>
        {t.otherLanguage}
      </button>
      <IconButton icon={SunMoon} label={t.theme} onClick={switchTheme} />
      <Help />
    </header>
  );
}
