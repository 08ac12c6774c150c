import { useEffect, useLayoutEffect, useState } from "react";
import { Stage } from "../stage/Stage";
import { usePreferences } from "../state/preferences";
import { useWork } from "../state/work";
import { DropTarget } from "./DropTarget";
import { Header } from "./Header";
import { NoticeBar } from "./NoticeBar";
import { Panel } from "./Panel";
import "./shell.css";
import { useShortcuts } from "./useShortcuts";
import { Welcome } from "./Welcome";

/** `restored` settles once stored work is back, so that a reload never flashes the empty page. */
export function App({ restored }: { restored: Promise<void> }) {
  const [ready, setReady] = useState(false);
  useEffect(() => void restored.then(() => setReady(true)), [restored]);
  const { language, theme } = usePreferences();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.style.colorScheme = theme ?? "";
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
  if (!photo) return <Welcome />;
  return (
    <main className="workbench">
      <Stage photo={photo} />
      <Panel />
    </main>
  );
}
