import { measure } from '../scenes.ts';
import { mountStock } from './mount.tsx';

await measure(mountStock);
