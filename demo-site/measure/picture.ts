/** Runs the quick benchmark in Chromium as a visitor would, and saves a picture of the result. */
import { chromium, type Page } from '@playwright/test';
import { chromiumLaunchOptions } from '../../src-ts/scripts/browsers/chromium.mjs';

const VIEWPORT = { width: 1060, height: 1400 };
const MARGIN_PX = 8;
const RUN_LIMIT_MS = 300_000;

async function runQuickBenchmark(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Run the benchmark' }).click();
  // A MutationObserver waits without polling, which would disturb the timing.
  const ending = await page.locator('#run-status').evaluate(
    (status, limitMs) =>
      new Promise<string>((resolve) => {
        if (!status.textContent.startsWith('Running')) resolve(status.textContent);
        new MutationObserver(() => resolve(status.textContent)).observe(status, {
          childList: true,
        });
        setTimeout(() => resolve('The run took too long.'), limitMs);
      }),
    RUN_LIMIT_MS,
  );
  if (!ending.startsWith('Done.')) throw new Error(`The benchmark did not finish. ${ending}`);
}

/**
 * Writes a PNG of the page down to its first row of charts, without the sharing panel. Returns the
 * warnings that the picture shows, such as that the machine slowed down.
 */
export async function takePicture(url: string, path: string, device: string): Promise<string[]> {
  const browser = await chromium.launch(chromiumLaunchOptions({ needsFullBrowser: true }));
  try {
    const page = await browser.newPage({
      viewport: VIEWPORT,
      colorScheme: 'light',
      reducedMotion: 'reduce',
    });
    await page.goto(url);
    await runQuickBenchmark(page);
    await page.getByLabel('Name this device').fill(device);
    await page.locator('#sharing').evaluate((panel) => panel.remove());
    await page.evaluate(() => scrollTo(0, 0));

    const figure = page.getByRole('figure').first();
    await figure.getByRole('img').waitFor();
    const bottom = await figure.evaluate((element) => element.getBoundingClientRect().bottom);
    const clip = { x: 0, y: 0, width: VIEWPORT.width, height: Math.ceil(bottom) + MARGIN_PX };
    await page.screenshot({ path, clip, fullPage: true });
    return await page.locator('.warnings li').allTextContents();
  } finally {
    await browser.close();
  }
}
