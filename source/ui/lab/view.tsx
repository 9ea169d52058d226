import type { ReactNode } from 'react';
import type { LabState } from '../../lab/state.ts';
import type { Size } from '../size.ts';
import { Findings } from './findings.tsx';

/** Fills the body of a screen. It only draws, and is the same whoever looks. */
export function LabView({ state, ...size }: Size & { readonly state: LabState }): ReactNode {
  return <Findings report={state.report} games={state.games} chart={0} {...size} />;
}
