/** Local time with its offset, in ISO 8601. */
export function isoTime(time: number): string {
  const ahead = -new Date(time).getTimezoneOffset();
  const clock = (at: number): string => new Date(at).toISOString();
  const offset = `${ahead < 0 ? '-' : '+'}${clock(Math.abs(ahead) * 60_000).slice(11, 16)}`;
  return clock(time + ahead * 60_000).slice(0, 19) + offset;
}

/** "2026-03-09-0805", with a number after it if that is not free. */
export function datedName(time: number, isFree: (name: string) => boolean): string {
  const dated = isoTime(time).slice(0, 16).replace('T', '-').replace(':', '');
  let name = dated;
  for (let copy = 2; !isFree(name); copy++) name = `${dated}-${copy}`;
  return name;
}

/** The date by this machine's clock, as YYYY-MM-DD. */
export function today(): string {
  return isoTime(Date.now()).slice(0, 10);
}
