import { Argument, type Command } from 'commander';
import { readSettings } from '../../net/settings.js';
import { printable } from '../../render/printable.js';
import { addExamples } from '../flags.js';

async function showOrClear(action: string): Promise<void> {
  const { store } = await (await import('../../net/cache/open.js')).openCache(readSettings(process.env));
  if (!store) {
    process.stdout.write('PLAINSERIES_CACHE is "memory", so nothing is stored.\n');
    return;
  }
  try {
    const { where, entries, bytes } = await store.usage();
    if (action === 'clear') await store.clear();
    const amount = `${entries} ${entries === 1 ? 'reply' : 'replies'}, ${(bytes / 1e6).toFixed(1)} MB`;
    process.stdout.write(`${action === 'clear' ? `Removed ${amount}, from` : `${amount}, in`} ${printable(where)}\n`);
  } finally {
    await store.close?.();
  }
}

export function addCache(program: Command): void {
  const command = program
    .command('cache')
    .description('Show or clear the stored replies')
    .addArgument(new Argument('[action]').choices(['show', 'clear']).default('show'))
    .action(showOrClear);
  addExamples(command, ['cache', 'cache clear']);
}
