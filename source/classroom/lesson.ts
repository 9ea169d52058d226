import { InputError } from '../engine/errors.ts';
import type { Game, Question } from '../engine/game.ts';
import { type LabState, withExactHidden } from '../lab/state.ts';
import { NEVER_HIDDEN } from '../room/access.ts';
import { createStore, type Store, type Watchable } from '../room/store.ts';
import type { Shown } from './console-state.ts';
import type { ClassEvent, ClassEvents } from './events.ts';
import {
  castVote,
  checkTeacher,
  countedVotes,
  current,
  type Member,
  type Student,
  type Students,
  type Votes,
} from './member.ts';
import { type Pool, withGame, withPool } from './pool.ts';
import { readQuestion } from './question.ts';
import type { Round } from './round.ts';
import type { SavedLesson } from './saved.ts';

export interface LessonState {
  /** The latest question. */
  readonly question?: Question;
  /** The votes for each answer. Nobody has them until the teacher reveals them, which ends the vote. */
  readonly counts?: readonly number[];
  /** The rules that the teacher has given the class since the start. */
  readonly rules: ReadonlyMap<Game, unknown>;
  readonly round?: Round;
  /** The oldest first. */
  readonly pools: readonly Pool[];
  readonly oddsHidden: boolean;
}

export interface LessonParts {
  readonly events: ClassEvents;
  /** The class's rules at the start, which hold the teacher's deck. */
  readonly usualOptions?: (game: Game) => unknown;
  readonly members: () => readonly Member[];
  readonly students: () => Students;
  readonly checkPresent: (member: Member) => void;
  readonly show: (shown: Shown) => void;
}

/**
 * What the class is doing together. A vote does not change its state, so that it wakes no other student's screen:
 * it changes `answered`, and `vote` in the voter's own place.
 */
export class Lesson implements Watchable<LessonState> {
  readonly #parts: LessonParts;
  readonly #state: Store<LessonState> = createStore<LessonState>({
    rules: new Map(),
    pools: [],
    oddsHidden: false,
  });
  #voters: Set<Student['id']> = new Set();
  #votes: Votes = new Map();
  #counted: Map<Student, number> = new Map();
  readonly #answered: Store<number> = createStore(0);
  readonly #lab: Store<LabState | undefined> = createStore<LabState | undefined>(undefined);
  readonly #oddsHidden: Store<boolean> = createStore(false);
  readonly #givenRules: Store<LessonState['rules']> = createStore(this.#state.get().rules);
  /** With their exact odds, hidden or not. */
  #pools: readonly Pool[] = [];
  /** As the teacher left it. */
  #published?: LabState;

  readonly get: Watchable<LessonState>['get'] = this.#state.get;
  readonly subscribe: Watchable<LessonState>['subscribe'] = this.#state.subscribe;
  /** For every student's screen, which a finished game must not wake. */
  readonly givenRules: Watchable<LessonState['rules']> = this.#givenRules;
  /** How many students have answered the question. */
  readonly answered: Watchable<number> = this.#answered;
  /** The teacher's lab as plain data, for everybody's screen to draw. */
  readonly lab: Watchable<LabState | undefined> = this.#lab;

  constructor(parts: LessonParts) {
    this.#parts = parts;
    parts.events.subscribe((event) => this.#follow(event));
  }

  /** For the classroom, after a restart. */
  resume({ question, voters, votes, counts, games, rules, oddsHidden }: SavedLesson): void {
    this.#voters = new Set(voters);
    this.#votes = new Map(votes);
    this.#recount();
    this.#pools = games.reduce(withGame, []);
    this.#oddsHidden.set(oddsHidden);
    this.#update({ question, counts, rules, oddsHidden });
  }

  /** Puts a new question on everybody's screen. */
  ask(teacher: Member, typed: Question): void {
    checkTeacher(teacher);
    const question = readQuestion(typed);
    this.#votes.clear();
    this.#recount();
    this.#update({ question, counts: undefined });
    this.#parts.events.emit({ type: 'asked', question });
    this.#parts.show({ kind: 'question' });
  }

  /** `answer` counts from 0. */
  vote(member: Member, answer: number): void {
    this.#parts.checkPresent(member);
    const { student } = member;
    if (!student) throw new InputError('only students vote.');
    const question = this.#openQuestion();
    if (question.answers[answer] === undefined)
      throw new InputError(`answer with a digit from 1 to ${question.answers.length}.`);
    if (this.#counted.get(student) === answer) return;
    this.#cast(student.id, answer);
    this.#counted.set(student, answer);
    this.#answered.set(this.#counted.size);
    for (const window of this.#parts.members()) if (window.student === student) this.#tellVote(window);
  }

  voteOf({ student }: Pick<Member, 'student'>): number | undefined {
    return student && this.#counted.get(student);
  }

  /** On any question of the lesson. */
  hasVoted({ id }: Student): boolean {
    return this.#voters.has(id);
  }

  reveal(teacher: Member): void {
    checkTeacher(teacher);
    const question = this.#openQuestion();
    const counts = question.answers.map(() => 0);
    for (const answer of this.#counted.values()) counts[answer]++;
    this.#update({ counts });
    this.#parts.events.emit({ type: 'revealed', counts });
  }

  /** The options that a new game starts from. */
  rulesFor(game: Game): unknown {
    return this.get().rules.get(game) ?? this.#parts.usualOptions?.(game) ?? game.usualOptions;
  }

  /** Games that are under way keep their rules. */
  giveRules(teacher: Member, game: Game, options: unknown): void {
    checkTeacher(teacher);
    this.#update({ rules: new Map(this.get().rules).set(game, options) });
  }

  hideOdds(teacher: Member, oddsHidden: boolean): void {
    checkTeacher(teacher);
    this.#oddsHidden.set(oddsHidden);
    this.#update({ oddsHidden });
    this.#shareLab();
  }

  /** Whether somebody must do without the odds of a game, and without a lab of their own. */
  oddsHiddenFor(member?: Member): Watchable<boolean> {
    return member?.role === 'teacher' ? NEVER_HIDDEN : this.#oddsHidden;
  }

  publishLab(teacher: Member, state: LabState | undefined): void {
    checkTeacher(teacher);
    this.#published = state;
    this.#shareLab();
  }

  /** For the classroom, which seats the round. */
  noteRound(round: Round | undefined): void {
    if (round) this.#pools = withPool(this.#pools, round);
    this.#update({ round });
  }

  #shareLab(): void {
    const state = this.#published;
    this.#lab.set(state && this.get().oddsHidden ? withExactHidden(state) : state);
  }

  #openQuestion(): Question {
    const { question, counts } = this.get();
    if (!question) throw new InputError('no question has been asked.');
    if (counts) throw new InputError('the vote is over.');
    return question;
  }

  #tellVote(member: Member): void {
    const [place, vote] = [member.place.get(), this.voteOf(member)];
    if (place.vote !== vote) member.place.set({ ...place, vote });
  }

  #cast(student: Student['id'], answer: number | undefined): void {
    castVote(this.#votes, student, answer);
    this.#voters.add(student);
    this.#parts.events.emit({ type: 'voted', student, answer });
  }

  #recount(): void {
    this.#counted = countedVotes(this.#parts.students(), this.#votes);
    this.#answered.set(this.#counted.size);
    for (const member of this.#parts.members()) this.#tellVote(member);
  }

  #follow(event: ClassEvent): void {
    if (event.type === 'connected' || event.type === 'identified') this.#tellVote(event.member);
    if (event.type === 'student' && this.#votes.size > 0) {
      if (event.student.isRemoved && !this.get().counts)
        for (const id of [...this.#votes.keys()])
          if (current(this.#parts.students(), id) === event.student) this.#cast(id, undefined);
      this.#recount();
    }
    if (event.type === 'finished') {
      this.#pools = withGame(this.#pools, { ...event.match, ...event });
      this.#update({});
    }
  }

  #update(change: Partial<LessonState>): void {
    const state = { ...this.get(), ...change };
    const pools = state.oddsHidden ? this.#pools.map((pool) => ({ ...pool, exact: undefined })) : this.#pools;
    this.#state.set({ ...state, pools });
    this.#givenRules.set(state.rules);
  }
}
