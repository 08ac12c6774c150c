import { defineConfig } from "@playwright/test";
import { chromiumPath, freePort } from "./e2e/support/machine";

// Workers load this file again, and inherit the address. Set it yourself to test a server that is already running.
const running = process.env.YOMITORI_URL !== undefined;
const baseURL = (process.env.YOMITORI_URL ??= `http://127.0.0.1:${await freePort()}`);

export default defineConfig({
  testDir: "e2e",
  workers: 1,
  reporter: "list",
  forbidOnly: true,
  // Generous, as they cost nothing unless the machine is busy.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: chromiumPath(), args: ["--disable-gpu"] },
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "e2e", testMatch: "*.spec.ts" },
    { name: "benchmark", testMatch: "benchmark.ts" },
    { name: "screenshot", testMatch: "screenshot.ts" },
  ],
  webServer: running
    ? undefined
    : {
        command: `../.venv/bin/yomitori serve --workers 1 --port ${new URL(baseURL).port}`,
        url: `${baseURL}/api/health`,
        env: { YOMITORI_TOKEN: "", YOMITORI_COMPRESS_URL: "" },
        timeout: 300_000, // the first start compiles the hot loops
        gracefulShutdown: { signal: "SIGINT", timeout: 5000 },
      },
});
