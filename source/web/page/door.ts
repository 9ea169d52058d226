import { byId, onSubmit, showOnly } from './elements.ts';
import type { Student } from './student.ts';

/** The form for getting in, and what is said on the way out. */
export class Door {
  readonly #name: HTMLInputElement = byId('name');
  readonly #password: HTMLInputElement = byId('password');
  readonly #spoken: HTMLInputElement = byId('spoken');
  #student: Student = { name: '' };

  constructor(enter: (student: Student) => void) {
    onSubmit('join', () => {
      const name = this.#name.value.trim();
      // After a wrong password they are still who they were.
      const code = name === this.#student.name ? this.#student.code : undefined;
      enter({ name, code, password: this.#password.value.trim() || undefined, spoken: this.#spoken.checked });
    });
    byId('back').addEventListener('click', () => enter(this.#student));
    byId('other').addEventListener('click', () => this.ask({ name: '', password: this.#student.password }));
  }

  ask(student: Student, message: string = ''): void {
    const { name, password = '', spoken = false } = student;
    this.#show(student, message, 'join');
    this.#name.value = name;
    this.#password.value = password;
    this.#spoken.checked = spoken;
    byId('locked').hidden = password !== '';
    (name && !password ? this.#password : this.#name).focus();
  }

  offerReturn(student: Student, message: string = ''): void {
    this.#show(student, message, 'return');
    byId('back').textContent = `Come back as ${student.name}`;
    byId('back').focus();
  }

  sayGoodbye(student: Student, message: string): void {
    this.#show(student, message);
  }

  #show(student: Student, message: string, part?: 'join' | 'return'): void {
    this.#student = student;
    showOnly('door');
    byId('message').textContent = message;
    for (const id of ['join', 'return']) byId(id).hidden = id !== part;
  }
}
