import type { Button, Buttons, Place } from '../../presentation/buttons.ts';
import { byId, onSubmit } from './elements.ts';

/** End and Ctrl+U: they empty a field on the screen. */
const CLEAR_FIELD: string = '\x1b[F\x15';
/** Up to so many choices get a row each, and past so many they scroll. */
const FEW: number = 3;
const MANY: number = 8;
/** Labels of no more words, of no more letters, fit four abreast. */
const SHORT_LABEL: number = 3;
const SHORT_WORD: number = 10;
/** In pixels. So little out of sight is not worth a scroll. */
const SLIVER: number = 12;

function pasted(text: string): string {
  return text && `\x1b[200~${text}\x1b[201~`;
}

/** A button that stays is the same element, so that a finger on it still counts. */
function fill(holder: HTMLElement, buttons: readonly Button[]): void {
  const old = [...holder.querySelectorAll('button')];
  const elements = buttons.map(({ keys, label, place, shown, isFaint, isChosen, isIdle }) => {
    const element = old.find(({ value }) => value === keys) ?? document.createElement('button');
    Object.assign(element, { value: keys, className: place, disabled: isIdle });
    if (element.textContent !== label) element.textContent = label;
    element.setAttribute('aria-label', label);
    element.classList.toggle('faint', Boolean(isFaint || isIdle));
    element.classList.toggle('chosen', Boolean(isChosen));
    if (shown) element.dataset.key = shown;
    return element;
  });
  for (const element of old) if (!elements.includes(element)) element.remove();
  elements.forEach((element, at) => {
    if (holder.children[at] !== element) holder.insertBefore(element, holder.children[at] ?? null);
  });
}

/** The buttons and the text field beside the screen. */
export class Pad {
  readonly #field: HTMLInputElement = byId('text');
  readonly #more: HTMLButtonElement = byId('more');
  readonly #stage: HTMLElement = byId('stage');

  /** `done` is called when the keyboard should go back to the screen. */
  constructor(type: (text: string) => void, done: () => void) {
    const field = this.#field;
    const finish = (keys: string): void => {
      type(keys);
      field.value = '';
      done();
    };
    byId('pad').addEventListener('click', ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      this.#showMore(target === this.#more && Boolean(byId('minor').hidden));
      if (target.value) finish(target.value);
      else if (target === this.#more) done();
    });
    // The screen has the text as it is typed, so any button may follow it.
    field.addEventListener('input', () => type(CLEAR_FIELD + pasted(field.value)));
    onSubmit('typing', () => finish('\r'));
    this.#stage.addEventListener('scroll', () => this.#markScrolling());
    new ResizeObserver(() => this.#markScrolling()).observe(this.#stage);
  }

  offer({ buttons, typing }: Buttons): void {
    const at = (place: Place): Button[] => buttons.filter((button) => button.place === place);
    const [choices, main] = [at('choice'), at('main')];
    const stage = this.#stage;
    const minor = byId('minor');
    const minorBefore = minor.textContent;
    const isShort = ({ label, shown, isIdle }: Button): boolean =>
      Boolean(shown || isIdle) &&
      label.split(/[ -]/).every((word, at) => at < SHORT_LABEL && word.length <= SHORT_WORD);
    // Choices keep their places when a main button comes and goes.
    fill(stage, choices.length > 0 ? choices : main);
    fill(byId('row'), [...at('row'), ...(choices.length > 0 ? main : [])]);
    fill(minor, at('more'));
    stage.classList.toggle('several', choices.length > FEW);
    stage.classList.toggle(
      'short',
      choices.length > FEW + 2 && choices.length <= MANY && choices.every(isShort),
    );
    stage.classList.toggle('long', choices.length > MANY);
    this.#more.disabled = at('more').length === 0;
    // It was opened for another screen.
    if (minor.textContent !== minorBefore) this.#showMore(false);
    // Sending is Enter, which needs only one button.
    byId('send').hidden = main.some(({ shown }) => shown === 'Enter');
    byId('typing').hidden = !typing;
    if (!typing) this.#field.value = '';
    this.#markScrolling();
  }

  #markScrolling(): void {
    const { scrollHeight, scrollTop, clientHeight, classList } = this.#stage;
    classList.toggle('cut', scrollHeight - scrollTop - clientHeight > SLIVER);
  }

  #showMore(isOpen: boolean): void {
    byId('minor').hidden = !isOpen;
    this.#more.setAttribute('aria-expanded', String(isOpen));
  }
}
