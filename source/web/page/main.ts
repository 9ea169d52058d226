import type { EndReason } from '../protocol.ts';
import { matchTheme } from './colors.ts';
import { Connection } from './connection.ts';
import { Door } from './door.ts';
import { byId } from './elements.ts';
import { ScreenView } from './screen.ts';
import { keep, recall, type Student, takePassword } from './student.ts';
import type { Outlet, View } from './view.ts';
import { WordsView } from './words.ts';

const views: { screen?: View; words?: View } = {};
let student: Student = recall();

const door: Door = new Door(enter);
const connection: Connection = new Connection({
  hello() {
    const { name, password, code, spoken } = student;
    return { type: 'hello', name, password, code, spoken, ...view().size };
  },
  opened() {
    view().restart();
    note({ isIn: true });
  },
  answered() {
    view().freeze?.(false);
    showStatus('');
  },
  output: (bytes) => view().write(bytes),
  message(message) {
    if (message.type === 'buttons') view().offer?.(message);
    if (message.type === 'code') note({ code: message.code });
    if (message.type === 'end') leave(message.reason, message.message);
  },
  lost(why = '') {
    view().freeze?.(true);
    showStatus(`${why} Reconnecting…`.trim());
  },
});
const outlet: Outlet = {
  type: (text) => connection.type(text),
  resize: (size) => connection.send({ type: 'size', ...size }),
};

function view(): View {
  if (student.spoken) views.words ??= new WordsView(outlet);
  else views.screen ??= new ScreenView(outlet);
  return (student.spoken ? views.words : views.screen) as View;
}

function note(change: Partial<Student>): void {
  student = { ...student, ...change };
  keep(student);
}

function showStatus(text: string): void {
  byId('status').textContent = text;
  document.body.classList.toggle('offline', text !== '');
}

function enter(who: Student): void {
  student = who;
  view().show();
  showStatus('Connecting…');
  connection.open();
}

function leave(reason: EndReason, message: string): void {
  showStatus('');
  note({ isIn: false });
  if (reason === 'password') note({ password: undefined });
  if (reason === 'code') note({ code: undefined });
  if (reason === 'over') door.offerReturn(student, message || 'You have left the class.');
  else if (reason === 'ended') door.sayGoodbye(student, message);
  else door.ask(student, message);
}

function arrive(): void {
  const password = takePassword();
  if (password) note({ password });
  if (student.isIn) enter(student);
  else if (student.code) door.offerReturn(student);
  else door.ask(student);
}

matchTheme();
arrive();
// Scanning the code again may change no more than this page's fragment.
addEventListener('hashchange', arrive);
// Another tab may have stored that it was sent away.
addEventListener('pagehide', () => student.isIn && keep(student));
