import { fakeHost } from '../support/hosts.ts';
import { Terminal } from '../support/terminal.ts';

/** Opens one of `allScreens`, with these settings. */
export async function reach({ open, keys, shows }, parts, palette = 256, size = undefined) {
  const { route, ...own } = open();
  const host = Object.assign(own.host ?? fakeHost(own), { palette });
  host.settings.set({ ...host.settings.get(), animation: false, ...parts });
  const terminal = await Terminal.open(route, { host, size });
  await terminal.press(...keys);
  await terminal.until(shows);
  return terminal;
}
