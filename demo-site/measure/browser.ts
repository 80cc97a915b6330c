/**
 * The interface through which `npm run bench:browsers` drives a browser, and its Playwright
 * implementations for Chromium and Firefox. WebKit's is in webkit.ts.
 */
import { type BrowserType, chromium, firefox, type LaunchOptions } from '@playwright/test';
import { chromiumLaunchOptions } from '../../src-ts/scripts/browsers/chromium.mjs';
import { firefoxLaunchOptions } from '../../src-ts/scripts/browsers/firefox.mjs';

export interface Browser {
  readonly name: string;
  readonly version: string;
  open(url: string): Promise<void>;
  /**
   * Evaluates JavaScript in the page. The expression must return quickly, or the driver may time
   * out.
   */
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<void>;
}

async function launch(name: string, type: BrowserType, options: LaunchOptions): Promise<Browser> {
  const browser = await type.launch(options);
  const page = await browser.newPage();
  return {
    name,
    version: browser.version(),
    async open(url) {
      await page.goto(url);
    },
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

export const launchChromium = (): Promise<Browser> =>
  launch('Chromium', chromium, chromiumLaunchOptions({ needsFullBrowser: true }));

export const launchFirefox = (): Promise<Browser> =>
  launch('Firefox', firefox, firefoxLaunchOptions());
