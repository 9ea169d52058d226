import type { ClassContext } from '../host.ts';
import type { Bindings } from '../use-keys.ts';
import type { Message } from '../widgets/screen.tsx';

export interface Requests {
  readonly message?: Message;
  /** They go before a screen's own. */
  readonly bindings: Bindings;
}

/** The first seat claim or knock that this member may answer, with one key for yes and one for no. */
export function useRequests(_inClass: ClassContext | undefined): Requests {
  return { bindings: [] };
}
