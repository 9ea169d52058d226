import type { Classroom } from '../../classroom/classroom.ts';
import type { Member } from '../../classroom/member.ts';
import { InputError, messageOf } from '../../engine/errors.ts';
import { printable } from '../../engine/text.ts';
import type { Workers } from '../../lab/jobs.ts';
import type { Clock } from '../../room/clock.ts';
import type { Route } from '../../room/route.ts';
import { createStore, type Stop } from '../../room/store.ts';
import { shown } from '../../ui/keys.ts';
import { USUAL_SETTINGS } from '../../ui/settings.ts';
import { optionsFor, planFor, settingsIn, studyFor } from '../command-line/plans.ts';
import type { Request } from '../command-line/request.ts';
import { type Ending, endingFor, Interrupted, STATUS } from '../ending.ts';
import { impliedSettings, paletteOf, wantsPlain } from '../environment.ts';
import { lines } from '../plain/console.ts';
import { followPlainly } from '../plain/follow.ts';
import { newSeed } from '../seeds.ts';
import { until } from '../until.ts';
import type { Broadcasts } from './broadcast.tsx';
import { clientConsole } from './client-console.ts';
import { clientRequest, isForTable, nameFor } from './client-request.ts';
import { openRemotely } from './client-screen.ts';
import { ClientStream } from './client-stream.ts';
import { PlainClient } from './plain-client.ts';
import { tableToJoin } from './plain-lesson.ts';
import type { SshClient } from './server.ts';

/** What all the sessions to one server share. */
export interface ServerContext {
  readonly classroom: Classroom;
  readonly clock: Clock;
  readonly workers: Workers;
  readonly broadcasts: Broadcasts;
  readonly log: (event: string) => void;
}

/** One client's stay, from its command to its farewell. Whatever goes wrong in it ends only it. */
export class ClientSession {
  readonly #client: SshClient;
  readonly #context: ServerContext;
  readonly #stream: ClientStream;
  #me?: Member;
  #closeScreen?: Stop;

  constructor(client: SshClient, context: ServerContext) {
    this.#client = client;
    this.#context = context;
    this.#stream = new ClientStream(client, context.clock).once('closed', () => this.#leave());
  }

  async run(): Promise<void> {
    try {
      const request = clientRequest(this.#client.command);
      const me = this.#enter();
      const route = await this.#routeFor(request, me);
      if (this.#stream.closed) return;
      const { size, environment } = this.#client;
      const prints = request.command === 'print' || request.command === 'template';
      if (size && !prints && !wantsPlain(request.flags, environment, true))
        return this.#openScreen(request, route, me, size);
      await this.#runPlainly(request, route, me);
      this.#end({ status: STATUS.done });
    } catch (error) {
      this.#fail(error);
    }
  }

  #enter(): Member {
    const { classroom } = this.#context;
    const { user, address } = this.#client;
    const dismiss = (reason: string): void =>
      this.#end({ status: STATUS.done, message: reason && `${reason}\n` });
    this.#me = classroom.enter({ name: nameFor(user), role: 'guest', address, dismiss });
    return this.#me;
  }

  async #routeFor(request: Request, me: Member): Promise<Route> {
    const { classroom } = this.#context;
    const { flags } = request;
    if (request.command === 'join') classroom.join(me, request.code);
    if (request.command === 'watch') classroom.watch(me, request.code);
    if (request.command !== 'play' && request.command !== 'odds') return { to: 'menu' };
    const options = await optionsFor(request.game, flags, classroom.lesson.rulesFor(request.game));
    if (request.command === 'odds') return { to: 'lab', study: studyFor(request.game, options, flags) };
    const plan = await planFor(request.game, options, request.names, flags);
    if (!isForTable(request) || this.#stream.closed) return { to: 'setup', plan };
    // One name is the client's own, or else a computer to play against.
    const named = plan.players.at(0);
    if (named && !named.bot) classroom.rename(me, named.name);
    const table = classroom.open(me, { ...plan, players: [], autoplay: false });
    if (named?.bot) table.seatComputer(me, 1, named.bot);
    return { to: 'menu' };
  }

  #openScreen({ flags }: Request, route: Route, me: Member, size: NonNullable<SshClient['size']>): void {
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

  async #runPlainly(request: Request, route: Route, me: Member): Promise<void> {
    const { classroom, clock } = this.#context;
    const own = until(this.#stream.signal, this.#context);
    const console = clientConsole(
      this.#client,
      this.#stream,
      () => new Promise((resolve) => clock.whenIdle(0, resolve)),
    );
    const client = new PlainClient(classroom, me, console, own.workers);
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
        attend: (game) => client.attend(game),
      });
    const tables = classroom.get().tables.map(tableToJoin);
    return console.write(lines([request.help, 'For the full screen, connect with ssh -t.', ...tables]));
  }

  #fail(error: unknown): void {
    if (!(error instanceof InputError || error instanceof Interrupted || this.#stream.closed)) {
      this.#context.log(`a fault ends the connection of ${this.#me?.name}: ${printable(messageOf(error))}`);
    }
    this.#end(endingFor(error));
  }

  /** The way back to a seat that is being left in the middle of a game. */
  #rejoinAdvice(): string {
    const table = this.#me?.place.get().table;
    const rejoin = this.#me && table?.rejoinOf(this.#me);
    const phase = table?.get().room?.session.phase;
    if (!rejoin || !phase || phase === 'over') return '';
    return `Your seat is kept. To get it back, press ${shown('code')} in the lobby and type ${rejoin}\n`;
  }

  #end({ status, message = '' }: Ending): void {
    this.#closeScreen?.();
    this.#closeScreen = undefined;
    this.#stream.end({ status, message: message + this.#rejoinAdvice() });
  }

  #leave(): void {
    this.#closeScreen?.();
    this.#closeScreen = undefined;
    if (this.#me) this.#context.classroom.leave(this.#me);
  }
}
