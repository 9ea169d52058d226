#!/usr/bin/env node
import { Module } from 'node:module';
import { fileURLToPath } from 'node:url';

// From version 22, Node can keep the compiled code of what is imported after this. A read-only install does without.
const { enableCompileCache } = Module as { enableCompileCache?: (folder: string) => void };
enableCompileCache?.(fileURLToPath(new URL('cache', import.meta.url)));

const { main } = await import('./source/cli/run.ts');
void main(process.argv.slice(2));
