import { measure } from '../scenes.ts';
import { mountIncremental, mountStock } from './mount.tsx';

await (process.argv[2] === 'incremental' ? measure(mountIncremental) : measure(mountStock, true));
