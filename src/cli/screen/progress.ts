import { printable } from '../../render/printable.js';
import { screenOf } from './screen.js';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const QUIET_FRAMES = 6;
const CLEAR_LINE = '\r\x1b[2K';

/** On a terminal, shows what slow work is waiting for, and leaves no trace of it. */
export async function withProgress<T>(work: (report: (message: string) => void) => Promise<T>): Promise<T> {
  const { terminal, columns } = screenOf(process.stderr);
  if (!terminal) return work(() => {});
  let message = 'Fetching';
  let frame = -QUIET_FRAMES;
  const timer = setInterval(() => {
    if (++frame < 0) return;
    process.stderr.write(`${CLEAR_LINE}${FRAMES[frame % FRAMES.length]} ${printable(message).slice(0, columns - 3)}`);
  }, FRAME_MS);
  try {
    return await work((latest) => {
      message = latest;
    });
  } finally {
    clearInterval(timer);
    if (frame >= 0) process.stderr.write(CLEAR_LINE);
  }
}
