import type { Classroom } from '../classroom/classroom.ts';
import { readCode } from '../classroom/codes.ts';
import { LimitReached } from '../classroom/limits.ts';
import type { Member } from '../classroom/member.ts';
import type { Arrival } from '../classroom/people.ts';
import { impliedSettings, paletteOf, wantsPlain } from '../commands/environment.ts';
import { optionsFor, planFor, settingsIn, studyFor } from '../commands/plans.ts';
import type { Flags, Request } from '../commands/request.ts';
import { InputError, messageOf } from '../engine/errors.ts';
import { openSession } from '../engine/session.ts';
import { printable } from '../engine/text.ts';
import type { Workers } from '../lab/simulate.ts';
import { activityAt } from '../presentation/class/describe.ts';
import { shown } from '../presentation/keys.ts';
import { USUAL_SETTINGS } from '../presentation/settings.ts';
import type { Clock } from '../room/clock.ts';
import { dailyMatch } from '../room/daily.ts';
import type { Plan, Route } from '../room/plan.ts';
import { createStore, type Stop } from '../room/store.ts';
import { today } from '../storage/dates.ts';
import { type Ending, endingFor, Interrupted, STATUS } from '../system/ending.ts';
import { newSeed } from '../system/seeds.ts';
import { withAbort } from '../system/with-abort.ts';
import { isTooSmall } from '../terminal/display.tsx';
import { followPlainly, formatFor } from '../text/follow.ts';
import { lines } from '../text/formats/format.ts';
import { spokenConsole } from '../text/spoken-console.ts';
import type { Invitation } from '../ui/context/host.ts';
import type { EndReason } from '../web/protocol.ts';
import type { Broadcasts } from './broadcast.tsx';
import type { RemoteClient } from './client.ts';
import { admission, waitPlainly } from './client-approval.ts';
import { type ClientConsole, clientConsole } from './client-console.ts';
import {
  clientRequest,
  commandToReturn,
  hasRejoinCode,
  isForLobby,
  isForOutput,
  isForTable,
  nameFor,
  nameToLookUp,
  needsOwnName,
} from './client-request.ts';
import { openRemotely } from './client-screen.ts';
import { ClientStream } from './client-stream.ts';
import { PlainClient } from './plain-client.ts';
import { tableToJoin } from './plain-lesson.ts';

/** What all the sessions to one server share. */
export interface ServerContext {
  readonly classroom: Classroom;
  readonly clock: Clock;
  readonly workers: Workers;
  readonly broadcasts: Broadcasts;
  readonly invitation: Invitation;
  readonly log: (event: string) => void;
  /** What a page should do when it is dismissed, once the server is closing. */
  readonly closing?: () => EndReason | undefined;
}

/** A page shows a message by itself, and not after a command. */
function sentenceOf(message: string): string {
  return message.trim().replace(/^milepost: (.)/, (_, first: string) => first.toUpperCase());
}

/** One client's stay, from its command to its farewell. Whatever goes wrong in it ends only it. */
export class ClientSession {
  readonly #client: RemoteClient;
  readonly #context: ServerContext;
  readonly #stream: ClientStream;
  #me?: Member;
  /** Whether its name or its code has been accepted. */
  #isIn: boolean = false;
  #flags: Flags = {};
  #closeScreen?: Stop;

  constructor(client: RemoteClient, context: ServerContext) {
    this.#client = client;
    this.#context = context;
    this.#stream = new ClientStream(client, context.clock).once('closed', () => this.#leave());
  }

  async run(): Promise<void> {
    try {
      const request = clientRequest(this.#client.command);
      const { size, environment } = this.#client;
      const prints = request.command === 'print' || request.command === 'template';
      const screenSize = prints || wantsPlain(request.flags, environment, true) ? undefined : size;
      this.#flags = request.flags;
      const me = this.#enter(request, {
        hasCode: hasRejoinCode(request),
        canAskName: screenSize !== undefined && needsOwnName(request),
        skipsLesson: !screenSize && isForOutput(request, !size),
      });
      if (screenSize) this.#context.classroom.noteScreen(me, isTooSmall(screenSize.get()));
      // A rejoin code lets them in, and says who they are.
      if (hasRejoinCode(request)) this.#context.classroom.join(me, request.code);
      this.#tellCode(me);
      const { route, tablePlan } = await this.#routeFor(request, me);
      if (this.#stream.closed) return;
      const settle = (): void => this.#settle(request, me, tablePlan);
      this.#context.classroom.people.noteActivity(me, activityAt(route));
      if (screenSize) {
        const waits = me.place.get().waitsFor !== undefined;
        if (!waits) settle();
        this.#openScreen(request, route, me, screenSize);
        if (waits) await admission(me, this.#stream.signal).then(settle);
        return;
      }
      const console = this.#openConsole(request.flags.spoken);
      if (me.place.get().waitsFor && !prints)
        await waitPlainly(this.#context.classroom, me, console, this.#stream.signal, !this.#client.page);
      if (isForTable(request)) settle();
      await this.#runPlainly(request, route, me, console);
      this.#end({ status: STATUS.done });
    } catch (error) {
      this.#fail(error);
    }
  }

  #enter(request: Request, how: Pick<Arrival, 'canAskName' | 'hasCode' | 'skipsLesson'>): Member {
    const { classroom } = this.#context;
    const { user, address } = this.#client;
    const dismiss = (reason: string): void =>
      this.#end({ status: STATUS.done, message: reason && `${reason}\n` }, this.#context.closing?.());
    const { rollCall } = classroom.people;
    const name = rollCall ? nameToLookUp(request, user, rollCall) : nameFor(user);
    this.#me = classroom.enter({ name, role: 'guest', address, dismiss, ...how });
    return this.#me;
  }

  /** A page keeps its student's code, to come back with. */
  #tellCode(me: Member): void {
    this.#isIn = true;
    const { page } = this.#client;
    if (!page) return;
    const tell = (): void => me.student && page.tell({ type: 'code', code: me.student.code });
    this.#stream.once('closed', me.place.subscribe(tell));
    tell();
  }

  async #routeFor(request: Request, me: Member): Promise<{ route: Route; tablePlan?: Plan }> {
    const { flags } = request;
    if (request.command === 'daily') {
      const match = dailyMatch(flags.date ?? today(), request.name ?? me.name);
      return { route: { to: 'game', session: openSession(match) } };
    }
    if (request.command !== 'play' && request.command !== 'odds') return { route: { to: 'menu' } };
    const options = await optionsFor(
      request.game,
      flags,
      this.#context.classroom.lesson.rulesFor(request.game),
    );
    if (request.command === 'odds')
      return { route: { to: 'lab', study: studyFor(request.game, options, flags) } };
    const plan = await planFor(request.game, options, request.names, flags);
    return isForTable(request)
      ? { route: { to: 'menu' }, tablePlan: plan }
      : { route: { to: 'setup', plan } };
  }

  /** Takes somebody who is now in the room to the table that they came for. */
  #settle(request: Request, me: Member, plan?: Plan): void {
    const { classroom } = this.#context;
    if (me.place.get().table) return;
    if (request.command === 'join' && !readCode(request.code).rejoin) classroom.join(me, request.code);
    if (request.command === 'watch') classroom.watch(me, request.code);
    if (isForLobby(request)) classroom.seatLatecomer(me);
    if (!plan) return;
    // One name is the client's own, or else a computer to play against.
    const named = plan.players.at(0);
    if (named && !named.bot && !me.student?.isNamedByTeacher && !classroom.people.rollCall)
      classroom.rename(me, classroom.people.register.allowed(named.name));
    const table = classroom.open(me, { ...plan, players: [], autoplay: false });
    if (named?.bot) table.seatComputer(me, 1, named.bot);
  }

  #openScreen({ flags }: Request, route: Route, me: Member, size: NonNullable<RemoteClient['size']>): void {
    const { classroom, clock, workers, broadcasts } = this.#context;
    const { environment } = this.#client;
    const host = {
      clock,
      workers,
      newSeed,
      palette: paletteOf(environment),
      settings: createStore({ ...USUAL_SETTINGS, ...impliedSettings(environment), ...settingsIn(flags) }),
      warning: createStore<string | undefined>(undefined),
      inClass: { classroom, me },
      rejoinCode: () => me.student?.code,
      quit: () => this.#end({ status: STATUS.done }),
      fail: (error: unknown) => this.#fail(error),
    };
    const interrupt = (): void => this.#end({ status: STATUS.interrupted });
    this.#closeScreen = openRemotely({ ...this.#client, size }, this.#stream, route, {
      host,
      broadcasts,
      interrupt,
    });
  }

  #openConsole(spoken?: boolean): ClientConsole {
    const console = clientConsole(this.#client, this.#stream, this.#context.clock, spoken);
    return spoken ? spokenConsole(console) : console;
  }

  async #runPlainly(request: Request, route: Route, me: Member, console: ClientConsole): Promise<void> {
    const { classroom } = this.#context;
    const own = withAbort(this.#stream.signal, this.#context);
    const format = formatFor({ spoken: request.flags.spoken });
    const client = new PlainClient(classroom, me, console, own.workers, format, () => this.#wayBack());
    // A student's own code is for the whole lesson, and a seat's for its game.
    const { table } = me.place.get();
    const isForLesson = hasRejoinCode(request) && (!table || readCode(request.code).table !== table.code);
    if (isForLesson) return client.attendLesson();
    if (isForTable(request)) return client.attend();
    if (request.command === 'lobby' || (request.command === 'menu' && console.interactive))
      return client.attendLesson();
    if (request.command === 'print') return console.write(request.text);
    if (request.command === 'template')
      return console.write(request.option.write(classroom.lesson.rulesFor(request.game)));
    if (request.command !== 'menu')
      return followPlainly(route, request.flags, {
        console,
        ...own,
        oddsHidden: classroom.lesson.oddsHiddenFor(me),
        parOf: (match) => classroom.parOf(match, this.#stream.signal),
        attend: (game) => client.attend(game),
      });
    const tables = classroom.get().tables.map(tableToJoin);
    return console.write(lines([request.help, 'For the full screen, connect with ssh -t.', ...tables]));
  }

  #fail(error: unknown): void {
    if (!(error instanceof InputError || error instanceof Interrupted || this.#stream.closed)) {
      this.#context.log(`a fault ends the connection of ${this.#me?.name}: ${printable(messageOf(error))}`);
    }
    const refusal = error instanceof LimitReached ? 'retry' : 'code';
    this.#end(endingFor(error), this.#isIn ? 'over' : refusal);
  }

  #wayBack(): string | undefined {
    const student = this.#me?.student;
    if (!student || student.isRemoved || this.#client.page) return undefined;
    const command = commandToReturn(
      this.#context.invitation,
      student.code,
      this.#flags,
      this.#client.size !== undefined,
    );
    return `To come back as ${student.name} in this lesson: ${command}`;
  }

  /** The way back to a seat that is being left in the middle of a game, which outlasts the lesson. */
  #rejoinAdvice(): string {
    const table = this.#me?.place.get().table;
    const rejoin = this.#me && table?.rejoinOf(this.#me);
    const phase = table?.get().room?.session.phase;
    if (!rejoin || !phase || phase === 'over') return '';
    return `Your seat is kept. To get it back, press ${shown('code')} in the lobby and type ${rejoin}\n`;
  }

  #end({ status, message = '' }: Ending, reason: EndReason = 'over'): void {
    this.#closeScreen?.();
    this.#closeScreen = undefined;
    const { page } = this.#client;
    if (page) {
      if (!this.#stream.closed) page.endWith(reason, sentenceOf(message));
      this.#stream.end({ status });
      return;
    }
    const wayBack = this.#wayBack();
    this.#stream.end({ status, message: message + this.#rejoinAdvice() + (wayBack ? `${wayBack}\n` : '') });
  }

  #leave(): void {
    this.#closeScreen?.();
    this.#closeScreen = undefined;
    if (this.#me) this.#context.classroom.leave(this.#me);
  }
}
