import type { DOMElement } from 'ink';
import { CARET } from '../../ui/graphics/grid.ts';

/** A text's words, for measuring. Ink's own also works out their styles, which `compose` does once. */
export default function squashTextNodes({ childNodes }: DOMElement): string {
  let text = '';
  for (const child of childNodes) {
    if (child.nodeName !== '#text') text += squashTextNodes(child);
    else if (child.nodeValue !== CARET) text += child.nodeValue;
  }
  return text;
}
