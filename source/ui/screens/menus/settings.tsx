import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isNarrow } from '../../../presentation/fit.ts';
import { CHOICES, type Settings } from '../../../presentation/settings.ts';
import { Bar } from '../../components/bar.tsx';
import { choiceRow, type Row, useFocus } from '../../components/form.tsx';
import { Line, Span } from '../../components/text.tsx';
import { useScreenContext, useSize } from '../../context/screen.ts';
import type { Closable } from '../../input/use-keys.ts';
import { seatTone } from '../../theme/theme.ts';
import { FormScreen } from './form-screen.tsx';

const WORDING: Readonly<Record<keyof Settings, Pick<Row, 'label' | 'about'>>> = {
  theme: { label: 'Theme', about: 'Each has its own background. Contrast is for a projector.' },
  color: { label: 'Colour', about: 'Everything reads without colour too.' },
  ascii: { label: 'ASCII only', about: 'Turn this on if the borders and bars look broken.' },
  animation: { label: 'Animation', about: 'Cards turn over, dice tumble and cars drive.' },
  speed: { label: 'Speed', about: 'The pace of animation, autoplay and computer players.' },
};

function Sample(): ReactNode {
  const width = isNarrow(useSize()) ? 20 : 24;
  return (
    <Box flexDirection="column">
      {['Ann', 'Bob'].map((name, seat) => (
        <Line key={name}>
          <Span tone={seatTone(seat)} bold>
            {name}{' '}
          </Span>
          <Bar share={0.7 - 0.3 * seat} width={width} tone={seatTone(seat)} />
          <Span tone={seat ? 'bad' : 'good'}>{seat ? ' ■ Flat Tire' : ' ● Rolling'}</Span>
        </Line>
      ))}
    </Box>
  );
}

export function SettingsScreen({ close }: Closable): ReactNode {
  const { host, settings } = useScreenContext();
  const rows = (Object.keys(CHOICES) as (keyof Settings)[]).map((name) =>
    choiceRow<unknown>(WORDING[name], CHOICES[name], settings[name], (value) => {
      host.settings.set({ ...settings, [name]: value });
      host.remember?.({ [name]: value });
    }),
  );
  return (
    <FormScreen
      title="Settings"
      heading={host.remember ? 'Kept for next time' : 'For this connection'}
      rows={rows}
      focus={useFocus(rows)}
      bindings={[{ key: 'submit', run: close }]}
      close={close}
      sample={[2, <Sample key="sample" />]}
    />
  );
}
