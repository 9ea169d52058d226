/** What it takes to get in again. */
export interface Student {
  readonly name: string;
  readonly password?: string;
  readonly code?: string;
  readonly spoken?: boolean;
  /** Whether they were in the class when the page was last open. */
  readonly isIn?: boolean;
}

const KEY: string = 'milepost';
const VERSION: number = 1;
/** In milliseconds. On a shared computer, tomorrow's student is somebody else. */
const KEPT_FOR: number = 8 * 3_600_000;

export function recall(): Student {
  try {
    const { version, time, student } = JSON.parse(localStorage.getItem(KEY) ?? '');
    if (version === VERSION && Date.now() - time < KEPT_FOR && typeof student.name === 'string')
      return student;
  } catch {
    // Nothing is stored, or the browser allows no storage.
  }
  return { name: '' };
}

export function keep(student: Student): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, time: Date.now(), student }));
  } catch {
    // Without storage, only a reload forgets them.
  }
}

/** The password in the QR code's address. It is taken out, so that no history or shared link has it. */
export function takePassword(): string | undefined {
  const fragment = location.hash.slice(1);
  if (!fragment) return undefined;
  history.replaceState(null, '', location.pathname);
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
