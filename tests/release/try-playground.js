// Usage: node try-playground.js PAGE
//
// The page makes its tabs only once its engine has answered, so they show that it is whole.

import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const browser = await puppeteer.launch({
  executablePath: execSync(
    "command -v chromium || command -v chromium-browser || command -v google-chrome",
    { encoding: "utf8" },
  ).trim(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-component-update",
    // Chromium refuses its sandbox to root.
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
  ],
});
try {
  const page = await browser.newPage();
  await page.setOfflineMode(true);
  await page.goto(pathToFileURL(process.argv[2]).href, { timeout: 120_000 });
  await page.waitForSelector("#tab-play", { timeout: 120_000 });
} finally {
  await browser.close();
}
