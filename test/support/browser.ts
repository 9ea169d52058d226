import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { readPage } from '../../source/server/web-files.ts';
import { eventually } from './eventually.ts';
import { serverHere } from './server-here.ts';

const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/** CI must run these tests; elsewhere they need a browser to be there. */
export const HAS_BROWSER = Boolean(process.env.CI || CHROMIUM);

export const PASSWORD = 'red fox/é';
export const [UPRIGHT, SIDEWAYS] = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

export async function launch() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: CHROMIUM, args: ['--disable-quic', '--disable-gpu'] });
}

/** A class with the built page, its teacher, and the address in its QR code. */
export async function webClass() {
  const web = { port: 0, name: '127.0.0.1', files: readPage(pathToFileURL('dist/web/')) };
  const server = await serverHere({ newSeed: () => 7 }, { web, password: PASSWORD });
  const teacher = server.classroom.enter({ name: 'Teacher', role: 'teacher', address: 'the console' });
  const { url } = server.invitation.web;
  return { ...server, teacher, url, scanned: `${url}/#${encodeURIComponent(PASSWORD)}` };
}

/** A student's browser. */
export class Visitor {
  size = {};

  static async open(browser, address, { prepare, ...device } = {}) {
    const context = await browser.newContext({
      viewport: UPRIGHT,
      hasTouch: true,
      isMobile: true,
      deviceScaleFactor: process.env.PAGE_PICTURES ? 3 : 1,
      ...device,
    });
    const troubles = [];
    onTestFinished(async () => {
      await context.close();
      expect(troubles).toEqual([]);
    });
    const visitor = new Visitor();
    const page = await context.newPage();
    visitor.page = page;
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on(
      'console',
      (message) => message.text().includes('Content Security') && troubles.push(message.text()),
    );
    page.on(
      'request',
      (request) => request.url().startsWith(new URL(address).origin) || troubles.push(request.url()),
    );
    page.on('websocket', (socket) => visitor.#listen(socket));
    await prepare?.(page);
    await page.goto(address);
    return visitor;
  }

  #listen(socket) {
    socket.on('framesent', ({ payload }) => {
      const { columns, rows } = JSON.parse(payload);
      if (columns) this.size = { columns, rows };
    });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true }).first();
  }

  tap(name) {
    return this.button(name).tap();
  }

  async join(name) {
    await this.page.getByLabel('Your name').fill(name);
    await this.tap('Join the class');
  }

  sees(wanted) {
    return eventually(async () => expect(await this.page.locator('.xterm-rows').innerText()).toMatch(wanted));
  }

  /** With PAGE_PICTURES=FOLDER, it leaves pictures of this moment on several screens. */
  async picture(name) {
    const { page } = this;
    if (!process.env.PAGE_PICTURES) return;
    const own = page.viewportSize();
    for (const size of [{ width: 390, height: 844 }, { width: 844, height: 390 }, own]) {
      await page.setViewportSize(size);
      await page.waitForTimeout(800);
      await page.screenshot({ path: join(process.env.PAGE_PICTURES, `${name}-${size.width}.png`) });
    }
  }
}
