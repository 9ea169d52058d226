/** Lets styles and line ends through, and no other control character. */
export default function sanitizeAnsi(text: string): string {
  return text.replace(/\x1b(?!\[[\d;]*m)|[\0-\t\v-\x1a\x1c-\x1f\x7f-\x9f]/g, '');
}
