import { expect, test } from "./support/workbench";

test("a server that is down gives a message and a retry, and the work stays", async ({ bench, page }) => {
  await page.route("**/api/*", (route) => route.abort());
  await bench.choose("bands.png");
  await expect(page.getByRole("alert")).toContainText("The server is not answering");
  await bench.box("生ビール");
  await expect(page.locator(".selection")).toHaveAttribute("data-failed", "true");
  await bench.choose("bands.heic");
  const refusal = page.getByRole("alert").filter({ hasText: "bands.heic" });
  await expect(refusal.getByRole("button", { name: "Try again" })).toBeVisible();
  await bench.button("Close").click();

  await page.unrouteAll();
  await bench.button("Try again").click();
  await expect(bench.text).toHaveValue("生ビール");
  await bench.settled();
  await bench.pick("天ぷら定食");
});

test("a busy server is asked again, and a refusal is shown in its words", async ({ bench, page }) => {
  const refuseOnce = (status: number, message: string) => {
    const reply = { status, headers: { "Retry-After": "1" }, json: { error: { code: "refused", message } } };
    return page.route("**/api/predict", (route) => route.fulfill(reply), { times: 1 });
  };
  await bench.open();
  await refuseOnce(503, "Busy.");
  await bench.read("生ビール");

  await refuseOnce(401, "Open the address that the server printed.");
  await bench.box("天ぷら定食");
  await expect(page.getByRole("alert")).toContainText("Open the address that the server printed.");
});
