/** Ink's own looks for its developer tools whenever DEV=true, which people set for other programs. */
export function isDev(): boolean {
  return false;
}
