import type { Buttons } from '../../presentation/buttons.ts';
import type { Size } from '../../presentation/sizes.ts';

/** One way of showing the game: as a screen with buttons, or in words. */
export interface View {
  readonly size: Size;
  show(): void;
  /** A new connection begins. */
  restart(): void;
  write(bytes: Uint8Array): void;
  offer?(buttons: Buttons): void;
  /** Whether the server is out of reach, so that nothing will be drawn again. */
  freeze?(isFrozen: boolean): void;
}

/** What a view says to the server. */
export interface Outlet {
  type(text: string): void;
  resize(size: Size): void;
}
