/** Marks the place in a frame where typing goes. It is shaped like a style, so that it takes no room. */
export const CARET: string = '\x1b[999m';
