import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";

/** The Chromium named by CHROMIUM, or else the one on the PATH. */
export function launch(): Promise<Browser> {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const executablePath = process.env.CHROMIUM ?? found;
  assert(executablePath, "Install Chromium, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Fails on any fault that axe-core calls serious or critical, in the page as it is now. */
export async function assertAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    // Preloading would fetch the style sheets again, for rules that are not in use.
    (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ["violations"],
      preload: false,
    }),
  );
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary ?? ""}`),
    );
  assert.deepEqual(faults, []);
}

/** Fails if the page scrolls sideways. */
export async function assertFits(page: Page): Promise<void> {
  const spill = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  assert.equal(spill, 0, `${page.url()} is ${spill}px too wide`);
}

/** Waits until the element holds the text. */
export async function shows(element: Locator, text: string | RegExp): Promise<void> {
  try {
    await element.filter({ hasText: text }).first().waitFor();
  } catch {
    assert.fail(`Expected ${String(text)} in ${JSON.stringify(await element.allTextContents())}`);
  }
}

/** The name and the bytes of the file that `start` makes the browser save. */
export async function saved(page: Page, start: () => Promise<void>): Promise<[string, Buffer]> {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return [download.suggestedFilename(), await readFile(await download.path())];
}
