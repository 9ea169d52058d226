import type { Size } from '../../presentation/sizes.ts';
import { byId, onSubmit, showOnly } from './elements.ts';
import type { Outlet, View } from './view.ts';

/** In milliseconds. What comes together is announced together, in whole lines. */
const GATHERING: number = 80;
const MOST_LINES: number = 500;

/** The spoken game, as text in a live region. */
export class WordsView implements View {
  readonly size: Size = { columns: 80, rows: 24 };
  readonly #log: HTMLElement = byId('log');
  readonly #field: HTMLInputElement = byId('line');
  #decoder: TextDecoder = new TextDecoder();
  #unsaid: string = '';

  constructor(outlet: Outlet) {
    onSubmit('saying', () => {
      outlet.type(`${this.#field.value}\r`);
      this.#field.value = '';
    });
  }

  show(): void {
    showOnly('words');
    this.#field.focus();
  }

  restart(): void {
    this.#decoder = new TextDecoder();
  }

  write(bytes: Uint8Array): void {
    if (!this.#unsaid) setTimeout(() => this.#say(), GATHERING);
    this.#unsaid += this.#decoder.decode(bytes, { stream: true });
  }

  #say(): void {
    const log = this.#log;
    const lines = this.#unsaid.split('\n').map((line) => line.replace(/\p{Cc}/gu, '').trim());
    this.#unsaid = '';
    for (const textContent of lines.filter(Boolean))
      log.append(Object.assign(document.createElement('p'), { textContent }));
    while (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  }
}
