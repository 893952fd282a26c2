import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

const onPath = (...names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

/** Each is undefined if none is installed. */
export const browserPath = process.env.STEELYARD_BROWSER ?? onPath('chromium', 'chromium-browser', 'google-chrome');
export const firefoxPath = onPath('firefox-esr', 'firefox');

export const launchBrowser = () => chromium.launch({ executablePath: browserPath, args: QUIET });
// This channel drives an ordinary Firefox, by WebDriver BiDi. Playwright 1.65 sends a command that Debian's lacks.
export const launchFirefox = () => firefox.launch({ channel: 'moz-firefox', executablePath: firefoxPath });
