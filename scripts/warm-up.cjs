// Opens the built program's menu on a make-believe terminal, and leaves once it is drawn.
const { PassThrough } = require('node:stream');

const write = (text) => {
  if (text.includes('MILEPOST')) setImmediate(() => process.exit(0));
  return true;
};
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24, write });
const keyboard = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => keyboard });
Object.defineProperty(process, 'stdin', { value: keyboard });
// Until the menu is drawn, an end is a failure.
process.exitCode = 1;
require('../dist/cli.js');
