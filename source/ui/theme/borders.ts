export interface Border {
  readonly topLeft: string;
  readonly top: string;
  readonly topRight: string;
  readonly left: string;
  readonly right: string;
  readonly bottomLeft: string;
  readonly bottom: string;
  readonly bottomRight: string;
}

function border([topLeft, topRight, bottomLeft, bottomRight, top, left]: string): Border {
  return { topLeft, topRight, bottomLeft, bottomRight, top, bottom: top, left, right: left };
}

export const BORDERS = {
  round: border('╭╮╰╯─│'),
  heavy: border('┏┓┗┛━┃'),
  dashed: border('╭╮╰╯╌╎'),
} as const;
