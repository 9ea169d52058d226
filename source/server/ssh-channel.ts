import type { Socket } from 'node:net';
import type { ServerChannel, Session } from 'ssh2';
import type { Channel } from './client.ts';

export function channelOf(stream: ServerChannel, session: Session, socket: Socket): Channel {
  const awaitingDrain: (() => void)[] = [];
  const drain = (): void => {
    for (const sent of awaitingDrain.splice(0)) sent();
  };
  const hangUp = (): void => void socket.destroy();
  const closed = new Promise<void>((resolve) => {
    const close = (): void => {
      socket.off('drain', drain).off('end', close).off('close', close);
      resolve();
    };
    socket.on('drain', drain).on('end', close).on('close', close);
    // The stream says "close" only after all its input is read, which may be never.
    session.once('close', close);
  });
  stream.on('error', hangUp).stderr.on('error', hangUp);
  return {
    input: stream.iterator({ destroyOnReturn: false }),
    write: (name, text, sent) => {
      // ssh2 writes a packet in several pieces, which should leave as one.
      socket.cork();
      (name === 'output' ? stream : stream.stderr).write(text, () =>
        socket.writableNeedDrain ? awaitingDrain.push(sent) : sent(),
      );
      socket.uncork();
    },
    exit: (status) => {
      // Not end(), which sends these two on a later tick, where nothing could catch what they throw.
      stream.exit(status);
      stream.eof();
      stream.close();
    },
    hangUp,
    onClose: (listener) => void closed.then(listener),
  };
}
