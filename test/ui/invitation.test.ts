import fc from 'fast-check';
import { expect, test } from 'vitest';
import { widest } from '../../source/presentation/fit.ts';
import { WORDS } from '../../source/server/password.ts';
import { letteredExactly } from '../../source/ui/graphics/art/text-font.ts';
import { layOutInvitation } from '../../source/ui/screens/class/invitation-layout.ts';

const layOut = (password, columns, rows) =>
  layOutInvitation({ address: '192.168.100.203', port: 2222, password }, { columns, rows }, [2, 1]);

test('no two characters of ASCII look the same in large letters', () => {
  const all = Array.from({ length: 95 }, (_, index) =>
    letteredExactly(`|${String.fromCharCode(32 + index)}`),
  );
  expect(all).not.toContain(undefined);
  expect(new Set(all.map(String)).size).toBe(95);
});

test('an HTTPS address that is too wide for one large line takes two', () => {
  const invitation = { address: '10.0.0.2', port: 2222, web: { url: 'https://class.example.org:8080' } };
  expect(layOutInvitation(invitation, { columns: 90, rows: 20 }, [1]).page.large.length).toBeGreaterThan(6);
});

test('a made-up password is as large as the command, on a projector and at 80x24', () => {
  const words = fc.array(fc.constantFrom(...WORDS), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(words, fc.constantFrom([120, 30], [80, 20]), (four, size) => {
      const { command, password } = layOut(`${four.join('-')}-88`, ...size);
      expect(command.small).toEqual(['ssh -p 2222 192.168.100.203']);
      expect(password.large.length).toBeGreaterThan(2);
      expect(/[▀▄]/.test(password.large.join())).toBe(/[▀▄]/.test(command.large.join()));
    }),
    { seed: 1 },
  );
});

test('a chosen password is shown whole, whatever it holds', () => {
  const chosen = fc.string({ unit: fc.constantFrom(...'aW- "é漢@'), minLength: 1, maxLength: 70 });
  fc.assert(
    fc.property(chosen, fc.constantFrom([120, 30], [80, 20], [60, 6]), (text, [columns, rows]) => {
      const { password, spareRows } = layOut(text, columns, rows);
      expect(password.small.join('')).toContain(text);
      expect(widest([...password.small, ...password.large])).toBeLessThanOrEqual(columns);
      expect(spareRows).toBeGreaterThanOrEqual(0);
    }),
    { seed: 1 },
  );
});
