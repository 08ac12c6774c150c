import { useEffect, useLayoutEffect, useState } from "react";
import { usePreferences } from "../state/preferences";
import { useWork } from "../state/work";
import { DropTarget } from "./DropTarget";
import { Header } from "./Header";
import { NoticeBar } from "./NoticeBar";
import "./shell.css";
import { useShortcuts } from "./useShortcuts";
import { Welcome } from "./Welcome";
import { Workbench } from "./Workbench";

/** `restored` settles once stored work is back, so that a reload never flashes the empty page. */
export function App({ restored }: { restored: Promise<void> }) {
  const [ready, setReady] = useState(false);
  useEffect(() => void restored.then(() => setReady(true)), [restored]);
  const { language, theme } = usePreferences();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme ?? "system";
  }, [language, theme]);

  return (
    <>
      <Header />
      {ready && <Main />}
      <NoticeBar />
      <DropTarget />
    </>
  );
}

function Main() {
  const photo = useWork((work) => work.photo);
  useShortcuts();
  return photo ? <Workbench photo={photo} /> : <Welcome />;
}
