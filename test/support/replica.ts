import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** Starts the built server over HTTP on a free port. `logs` fills with its log lines. */
export async function startReplica(env, flags = []) {
  const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
  const child = spawn(process.execPath, [cli, 'serve', '--port', '0', ...flags], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [lines, logs, exited] = [createInterface(child.stderr), [], once(child, 'close')];
  lines.on('line', (line) => logs.push(line));
  const [first] = await once(lines, 'line');
  async function stop() {
    child.kill();
    return (await exited)[0];
  }
  return { url: JSON.parse(first).url, page: JSON.parse(first).page, pid: child.pid, logs, stop };
}
