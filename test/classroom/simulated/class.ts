import { STEPS } from '../../../source/classroom/console-state.ts';
import { tableInView } from '../../../source/classroom/member.ts';
import { KEPT_EMPTY } from '../../../source/classroom/places.ts';
import { Table } from '../../../source/classroom/table.ts';
import { outcomesOf, privateRandom } from '../../../source/engine/chance.ts';
import { InputError } from '../../../source/engine/errors.ts';
import { range } from '../../../source/engine/lists.ts';
import { nextOf } from '../../../source/engine/session.ts';
import { gameNamed } from '../../../source/games/index.ts';
import { CLASSIC_CARDS } from '../../../source/games/race/cards.ts';
import { FakeClient, serverContextOf } from '../../support/fake-client.ts';
import { SAME_THREAD } from '../../support/same-thread.ts';
import { storedClass } from '../../support/stored-class.ts';
import { KEY } from '../../support/terminal.ts';
import { FileRules, lessonOf } from './file-rules.ts';
import { LessonRules } from './lesson-rules.ts';
import { PeopleRules } from './people-rules.ts';
import { Broken, ClassRules } from './rules.ts';

/** A `bare` member has no screen to hold it back, and asks the classroom for anything at all. */
const KINDS = ['screen', 'plain', 'plain', 'piped', 'piped', 'bare', 'bare', 'bare'];
const GAMES = [
  'race --hand',
  'race --hand',
  'race --hand',
  'race',
  'dice --players 3',
  'mille',
  'mille --players 4',
];
const KEYS = [...'   1123dbgpuhilony', 'd1', KEY.enter, KEY.enter, KEY.esc, KEY.down];
const NAMES = ['ann', 'ann', 'Ann', 'bob', 'bob', 'cy', 'cy', 'di', 'ann 2', 'teacher', 'root', '7', '007'];
const ANSWERS = ['This', 'That', 'Neither'];
/** Short games, so that many end. The second can end in a tie. */
const DICE_RULES = [{ goal: 30 }, { dice: 1, ending: 'round', goal: 4, points: 'sum' }];
const MOST_CLIENTS = 10;

/** Each race has cards of its own, so that a card's name on a screen says where it came from. */
function markedDeck(deck, number) {
  const card = range(60).map((index) => ({
    name: `z${number}x${index}z`,
    weight: 1,
    target: 'self',
    add: { miles: 60 },
  }));
  const weights = Object.fromEntries(CLASSIC_CARDS.map(({ name }) => [name, 0]));
  return { ...deck, race: { ...deck.race, goal: 300 }, weights, card };
}

/** A class in which everybody does everything, at random but the same for a seed. */
export class SimulatedClass {
  #clients = [];
  #decks = 0;
  #names = 0;

  #questions = 0;
  #starts = 0;
  #home;
  #seed;
  rules = new ClassRules();
  lessonRules = new LessonRules();
  peopleRules = new PeopleRules();
  fileRules = new FileRules();

  /** The server's files go in `home`. */
  constructor(seed, home) {
    this.random = privateRandom(seed, 0);
    this.#seed = seed;
    this.#home = home;
  }

  async #start(newLesson) {
    // Odds that never come cost nothing, and one computer move in twenty is illegal.
    const workers = {
      threads: 1,
      simulate: () => new Promise(() => {}),
      advise: async (question) => (this.random() < 0.05 ? { move: '200' } : SAME_THREAD.advise(question)),
    };
    const inClass = await storedClass(this.#home, {
      plan: { newLesson },
      seed: this.#seed * 1000 + ++this.#starts,
      mostTables: 4,
      mostConnections: 9,
      workers,
      log: () => {},
      usualOptions: (game) => this.#optionsFor(game),
    });
    Object.assign(this, inClass);
    this.clock.busy = true;
    this.disk.isSlow = true;
    this.context = serverContextOf(inClass, { workers });
    for (const rules of [this.rules, this.lessonRules, this.peopleRules, this.fileRules])
      rules.attach(inClass, !newLesson);
    this.teacher = inClass.enter('Teacher', 'teacher');
  }

  /** The server is killed with its disk anywhere behind, or is stopped, and then starts again. */
  async #restart() {
    const { seen } = this.fileRules;
    const [isKill, isBehind, newLesson] = [0.7, 0.6, 0.15].map((chance) => this.random() < chance);
    await this.disk.work(isBehind ? this.#any([0, 1, 3, 10]) : Infinity);
    const [before, votes] = [lessonOf(this, !(isKill && isBehind)), this.lessonRules.votes()];
    await (isKill ? this.kill() : this.close());
    seen[isKill ? (isBehind ? 'killsBehind' : 'kills') : 'stops']++;
    seen.newLessons += Number(newLesson);
    for (const client of this.#clients.splice(0)) client.drop();
    await this.clock.advance(0);
    await this.#start(newLesson);
    if (this.warnings.length > 0) throw new Broken(this.warnings.join('\n'));
    if (!newLesson) this.fileRules.checkResumed(before, this);
    this.fileRules.checkSheets(this.folder.path, votes, newLesson);
  }

  #optionsFor({ id, usualOptions }) {
    return id === 'race'
      ? { ...usualOptions, deck: markedDeck(usualOptions.deck, this.#decks++) }
      : usualOptions;
  }

  #any(all) {
    return all[Math.floor(this.random() * all.length)];
  }

  /** Does one of the deeds, each of which has its weight. */
  #oneOf(deeds) {
    let ticket = this.random() * deeds.reduce((total, [weight]) => total + weight, 0);
    for (const [weight, deed] of deeds) {
      ticket -= weight;
      if (ticket < 0) return deed();
    }
  }

  /** Some are new, since a name that is removed cannot come back. */
  #anyName() {
    const kept = this.#any(this.#anyTable()?.get().occupants ?? [])?.player?.name;
    const absent = this.#any(this.classroom.people.absent())?.name;
    return this.#any([this.#any(NAMES), absent ?? 'fay', kept ?? 'ed', `n${this.#names++}`]);
  }

  #anyTable() {
    return this.#any(this.classroom.get().tables);
  }

  /** A table's code, a seat's, or any that a student has had, who may be here in another window. */
  #anyCode() {
    const table = this.#anyTable();
    const code = this.#oneOf([
      [5, () => table?.code],
      [2, () => this.#any(table?.get().occupants ?? [])?.rejoin],
      [1, () => this.#any(this.#clients)?.me?.student?.code],
      [2, () => this.#any(this.peopleRules.codes())],
    ]);
    return code ?? 'BBBB';
  }

  #arrive() {
    if (this.#clients.length >= MOST_CLIENTS) return;
    const [kind, name] = [this.#any(KINDS), this.#anyName()];
    if (kind === 'bare') {
      const me = this.enter(name);
      return this.#clients.push({ kind, me, drop: () => me.dismiss('') });
    }
    const command = this.#oneOf([
      [3, () => this.#any(GAMES)],
      [6, () => `join ${this.#anyCode()}`],
      [1, () => `watch ${this.#anyTable()?.code}`],
      [3, () => this.#any(['', 'lobby', 'lobby', 'dice A B --seed 1', 'odds dice'])],
    ]);
    this.#clients.push(new FakeClient(this.context, kind, name, command));
  }

  #act(member, table) {
    const access = table?.accessFor(member);
    if (!access) return;
    const next = nextOf(access.session);
    const plays =
      next.kind === 'choice' ? { type: 'move', step: this.#any(next.moves) } : { type: 'continue' };
    const forced = next.odds?.upTo && this.#any(outcomesOf(next.odds));
    const others = [
      ...['continue', 'back', 'back', 'forward', 'settle'].map((type) => ({ type })),
      { type: 'jump', turn: Math.floor(this.random() * 30) },
      { type: 'force', step: forced, sure: this.random() < 0.5 },
      { type: 'autoplay', on: this.random() < 0.5 },
      { type: 'seat', seat: 0, player: { name: 'Eve' } },
    ];
    access.act(this.random() < (member === this.teacher ? 0.3 : 0.8) ? plays : this.#any(others));
    if (access.may('hint')) throw new Broken(`${member.name} may have a hint`);
  }

  #ask(member) {
    const { classroom } = this;
    const table = (this.random() < 0.8 && member.place.get().table) || this.#anyTable();
    const game = gameNamed(this.#any(['race', 'dice', 'mille']));
    const options = () => ({ ...this.#optionsFor(game), ...(game.id === 'race' && { hand: true }) });
    this.#oneOf([
      [20, () => this.#act(member, table)],
      [3, () => classroom.join(member, member === this.teacher ? (table?.code ?? '') : this.#anyCode())],
      [1, () => classroom.watch(member, this.#anyTable()?.code ?? '')],
      [1, () => classroom.open(member, { game, options: options(), seats: 2, players: [] })],
      [1, () => classroom.toLobby(member)],
      [0.5, () => classroom.rename(member, this.#anyName())],
      [3, () => classroom.lesson.vote(member, this.#any(range(4)))],
      [1, () => classroom.seatLatecomer(member)],
      [2, () => this.#answerClaim(member)],
      [member === this.teacher ? 10 : 0.5, () => this.#teach(member)],
      [3, () => this.#seatComputer(member, table)],
      [1, () => table?.takeBack(member)],
      [2, () => table?.playAgain(member)],
      [member === this.teacher ? 8 : 1, () => this.#rule(member)],
    ]);
  }

  #seatComputer(member, table) {
    if (!table) return;
    const { room, stalled, occupants } = table.get();
    const seat = this.#any(range(occupants.length));
    const seated = occupants.some(({ owner, goneSince }) => owner === member.id && !goneSince);
    table.seatComputer(member, seat, this.#any(['easy', 'normal']));
    if (member !== this.teacher && !(seated && (!room || stalled.includes(seat))))
      throw new Broken(`${member.name} gave a seat to a computer without the right`);
  }

  /** What only the teacher may do. */
  #rule(member) {
    const { classroom, rules } = this;
    const [table, other] = [this.#anyTable(), this.#any(this.#clients)?.me];
    const usage = this.#any(classroom.usageByClient()) ?? { members: [], abandoned: [] };
    if (!table || !other) return;
    const closing = (tables, close) => {
      if (member === this.teacher) rules.closing = new Set(tables);
      close();
    };
    this.#oneOf([
      [8, () => classroom.give(member, other, table.code, this.#any(range(table.plan.seats)))],
      [1, () => classroom.show(member, { kind: 'table', table })],
      [8, () => classroom.show(member, undefined)],
      [0.5, () => classroom.remove(member, other)],
      [1, () => closing([table], () => classroom.close(member, table))],
      [0.2, () => closing(usage.abandoned, () => classroom.free(member, usage))],
    ]);
    if (member !== this.teacher) throw new Broken(`${member.name} did what only the teacher may`);
  }

  #answerClaim(member) {
    const { claims } = this.classroom;
    const claim = this.#any(claims.get());
    if (claim) claims[this.#any(['grant', 'grant', 'refuse'])](member, claim);
  }

  #seatEveryone(member) {
    const game = gameNamed(this.#any(['dice', 'dice', 'dice', 'race', 'mille']));
    const own = { dice: this.#any(DICE_RULES), race: { hand: true } }[game.id];
    const options = { ...this.#optionsFor(game), ...own };
    const seats = this.#any(game.seatCounts.slice(0, 2));
    this.classroom.seatEveryone(member, { game, options, seats, games: this.#any([1, 2, 5]) });
    this.lessonRules.checkSeating();
  }

  /** The lesson and the join queue, which are the teacher's too. */
  #teach(member) {
    const { classroom } = this;
    const { lesson } = classroom;
    const { joinQueue, register } = classroom.people;
    const absent = this.#any(classroom.people.absent());
    const other = this.#any(this.#clients)?.me;
    const awaiting = this.#any(joinQueue.get().waiting) ?? other;
    if (!other || other === member || !absent) return;
    this.#oneOf([
      [1.5, () => lesson.ask(member, { text: `Which, ${++this.#questions}?`, answers: ANSWERS })],
      [1, () => lesson.reveal(member)],
      [2, () => lesson.hideOdds(member, this.random() < 0.5)],
      [1, () => lesson.giveRules(member, gameNamed('dice'), this.#any(DICE_RULES))],
      [1, () => classroom.show(member, { kind: this.#any(['question', 'pool', 'tables', 'lab', 'pause']) })],
      [4, () => classroom.show(member, undefined)],
      [1.5, () => this.#seatEveryone(member)],
      [1, () => classroom.endRound(member)],
      [1, () => classroom.rename(other, this.#anyName(), member)],
      [2, () => joinQueue.lock(member, this.random() < 0.4)],
      [1, () => classroom.people.revoke(member, this.#any([...register.claimants().values()]) ?? absent)],
      [0.5, () => classroom.people.rename(absent, this.#anyName(), member)],
      [0.2, () => classroom.remove(member, absent)],
      [3, () => joinQueue.letIn(member, awaiting)],
      [0.5, () => joinQueue.turnAway(member, awaiting)],
    ]);
    if (member !== this.teacher) throw new Broken(`${member.name} did what only the teacher may`);
  }

  /** The console closes or opens. Without it, the players at a table grant its seats. */
  #toggleConsole() {
    if (this.classroom.get().members.includes(this.teacher)) this.classroom.leave(this.teacher);
    else this.teacher = this.enter('Teacher', 'teacher');
  }

  #clientsOnTurn() {
    return this.#clients.filter(({ me }) => me?.place.get().table?.accessFor(me)?.isOnTurn);
  }

  /** The teacher gets a table going, with somebody from the lobby or else a computer. */
  #fill(table) {
    const seat = table?.vacancies().at(0);
    const idle = this.#clients.find(({ me }) => me && !me.place.get().table);
    if (seat === undefined) return;
    if (idle) this.classroom.give(this.teacher, idle.me, table.code, seat);
    else table.seatComputer(this.teacher, seat, 'easy');
  }

  #use(client) {
    if (!client) return;
    if (client.kind === 'bare') return this.random() < 0.02 ? client.drop() : this.#ask(client.me);
    // A plain client would wait for ever for odds that must be simulated.
    const table = client.me && tableInView(client.me);
    const odds = !table || table.plan.game.id === 'dice' ? ['o'] : [];
    const input = () =>
      this.#any(client.kind === 'screen' ? KEYS : ['1\n', '1\n', '2\n', 'b', 'g', 'u\n', 'y', ...odds]);
    this.#oneOf([
      [60, () => client.type(input())],
      [
        0.5,
        () =>
          client.type(
            range(client.screen ? 15 : 300)
              .map(input)
              .join(''),
          ),
      ],
      [1, () => client.drop()],
      [0.5, () => client.type(this.#any(['q\n', '\x03']))],
      [0.5, () => Object.assign(client, { broken: true })],
      [0.2, () => Object.assign(client, { stalled: true })],
    ]);
  }

  async #step() {
    this.rules.closing = new Set();
    const [waits, chores] = [[], []];
    try {
      this.#oneOf([
        [8, () => this.#arrive()],
        [30, () => this.#use(this.#any(this.#clients))],
        [35, () => this.#use(this.#any(this.#clientsOnTurn()))],
        [3, () => this.#fill(this.#anyTable())],
        [15, () => this.#ask(this.teacher)],
        [this.classroom.get().members.includes(this.teacher) ? 0.1 : 1, () => this.#toggleConsole()],
        [10, () => waits.push(this.#any([200, 800, 2000]))],
        [0.4, () => waits.push(this.#any([61_000, 61_000, 330_000]))],
        [0.05, () => waits.push(this.#goHome())],
        [0.5, () => this.classroom.console.set({ step: this.#any(STEPS.slice(0, 4)) })],
        [0.3, () => chores.push(() => this.disk.work())],
        [0.3, () => chores.push(() => this.#restart())],
      ]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    await chores[0]?.();
    await this.clock.advance(waits[0]);
    const members = this.classroom.people.connected();
    for (const client of this.#clients) {
      const news = client.me && client.news?.();
      if (news) this.rules.checkSecrets(client.me, news);
      if (news) this.lessonRules.checkOdds(client.me, news);
      if (news) this.peopleRules.checkCodes(client.me, news);
      if (client.closed && members.includes(client.me))
        throw new Broken('a closed connection is still a member');
    }
    this.#clients = this.#clients.filter(({ me }) => members.includes(me));
    if (this.context.faults.length > 0) throw new Broken(this.context.faults.join('\n'));
    this.rules.checkTables(this.teacher);
    this.lessonRules.check();
    this.peopleRules.check();
  }

  /** Everybody leaves. It says for how long. */
  #goHome() {
    for (const client of this.#clients) client.drop();
    if (this.classroom.lesson.get().round) this.classroom.endRound(this.teacher);
    this.classroom.show(this.teacher, undefined);
    this.classroom.toLobby(this.teacher);
    return KEPT_EMPTY * this.#any([0.6, 1]);
  }

  /** Every access that any screen gets is watched. */
  #watchActions() {
    const { accessFor } = Table.prototype;
    const { rules } = this;
    Table.prototype.accessFor = function (member) {
      const access = accessFor.call(this, member);
      const act = access?.act.bind(access);
      if (access) access.act = (action) => rules.watchAction(member, this, action, () => act(action));
      return access;
    };
    return () => Object.assign(Table.prototype, { accessFor });
  }

  /** It throws at the first step that breaks a rule, and otherwise says how much was checked. */
  async run(steps) {
    const stopWatching = this.#watchActions();
    // A private game's seed must be the same on every run, and a spinner must not tick on the real clock.
    const random = Math.random;
    Math.random = this.random;
    let step = 0;
    try {
      await this.#start(true);
      for (; step < steps; step++) await this.#step();
      this.#goHome();
      await this.clock.advance(KEPT_EMPTY + 1);
      await this.close();
      this.fileRules.checkSheets(this.folder.path, this.lessonRules.votes());
      const left = [this.classroom.get().tables.length, this.clock.timers.size];
      if (left.some(Boolean)) throw new Broken(`tables and timers are left behind: ${left}`);
      return {
        ...this.rules.seen,
        ...this.lessonRules.seen,
        ...this.peopleRules.seen,
        ...this.fileRules.seen,
      };
    } catch (error) {
      throw Object.assign(error, { message: `at step ${step}: ${error.message}` });
    } finally {
      Math.random = random;
      stopWatching();
    }
  }
}
