import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { readBox } from "./api/readBox";
import "./base.css";
import { App } from "./shell/App";
import { startReader } from "./state/reader";
import { startStorage } from "./state/storage";

startReader(readBox);

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App restored={startStorage()} />
  </StrictMode>,
);
