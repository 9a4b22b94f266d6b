// Runs the official MCP conformance scenarios that apply to any server. The 2026 ones need Node 22.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { startReplica } from '../test/support/replica.js';

const SUITES = [
  {
    name: '2025',
    node: 20,
    command: ['conformance'],
    flags: [],
    scenarios: ['server-initialize', 'ping', 'tools-list', 'resources-list', 'dns-rebinding-protection'],
  },
  {
    name: '2026-07-28',
    node: 22,
    command: ['--yes', '--package', '@modelcontextprotocol/conformance@0.2.0-alpha.12', 'conformance'],
    flags: ['--spec-version', '2026-07-28'],
    scenarios: [
      'tools-list',
      'resources-list',
      'dns-rebinding-protection',
      'http-header-validation',
      'sep-2164-resource-not-found',
      'server-sse-multiple-streams',
    ],
  },
];

const server = await startReplica({ PLAINSERIES_OFFLINE: '1', PLAINSERIES_CACHE: 'memory' });
try {
  for (const { name, node, command, flags, scenarios } of SUITES) {
    if (Number.parseInt(process.versions.node, 10) < node) throw new Error(`The ${name} scenarios need Node ${node}.`);
    for (const scenario of scenarios) {
      const { stdout } = await promisify(execFile)('npx', [
        ...command,
        'server',
        '--url',
        server.url,
        '--scenario',
        scenario,
        ...flags,
      ]);
      const [summary] = /Passed: ([1-9]\d*)\/\1, 0 failed.*/.exec(stdout) ?? [];
      if (!summary) throw new Error(`${scenario} did not pass:\n${stdout}`);
      console.log(`${name} ${scenario}: ${summary}`);
    }
  }
} finally {
  await server.stop();
}
