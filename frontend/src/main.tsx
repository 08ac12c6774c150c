import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { readLine, readLines } from "./api/readBox";
import "./base.css";
import "./controls/controls.css";
import { App } from "./shell/App";
import { startReader } from "./state/reader";
import { startStorage } from "./state/storage";
import { shareWordsBetweenTabs } from "./state/words";

startReader({ readLine, readLines });
shareWordsBetweenTabs();

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App restored={startStorage()} />
  </StrictMode>,
);
