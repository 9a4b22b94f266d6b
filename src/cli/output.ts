import { fstatSync, writeFileSync } from 'node:fs';
import { EXIT_CODES } from './exit.js';

function quit({ code }: NodeJS.ErrnoException): void {
  // A reader such as `head` has what it wanted.
  if (code === 'EPIPE') process.exit();
  process.stderr.write(`The output could not be written in full (${code}).\n`);
  process.exit(EXIT_CODES.invalid);
}

/** Makes sure that output which is lost or cut short never ends in exit code 0. */
export function guardOutput(): void {
  const { stdout, stderr } = process;
  stdout.on('error', quit);
  // Only progress and remarks are lost, and the exit code still tells the outcome.
  stderr.on('error', () => {});
  if (!fstatSync(stdout.fd).isFile()) return;
  // Node's stream for a file ignores a short write, which is how a full disk or a size limit first shows.
  stdout._write = (chunk: Buffer, _, done) => {
    try {
      writeFileSync(stdout.fd, chunk);
    } catch (error) {
      return done(error as Error);
    }
    done();
  };
}
