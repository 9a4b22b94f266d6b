import { type Command, InvalidArgumentError } from 'commander';
import * as z from 'zod';
import { InvalidRequest } from '../../result/errors.js';
import { reportText } from '../audit/report.js';
import { addExamples } from '../flags.js';
import { writeJson } from '../formats/json.js';

interface AuditFlags {
  tool: string;
  argument: string;
  requests: string;
  id?: string;
  with?: object;
  json?: boolean;
}

function jsonObject(text: string): object {
  try {
    return z.looseObject({}).parse(JSON.parse(text));
  } catch {
    throw new InvalidArgumentError('Give a JSON object, such as {"language":"en"}.');
  }
}

async function audit(
  command: string[],
  { tool, argument, id, with: others = {}, ...flags }: AuditFlags,
): Promise<void> {
  const requests = await (await import('../audit/requests.js')).readRequests(flags.requests);
  const { auditRemoteTool } = await import('../audit/remote-tool.js');
  const report = await auditRemoteTool({ command, tool, argument, others, id }, requests);
  if (flags.json) writeJson(report);
  else process.stdout.write(reportText(report));
  if (report.requests === 0)
    throw new InvalidRequest('No request could be audited. Give requests that the tool answers.');
  if (report.findings.length > 0) process.exitCode = 1;
}

export function addAudit(program: Command): void {
  const command = program
    .command('audit')
    .description("Find the wrong answers of any stdio MCP server's tool that takes words")
    .usage('--tool <name> --argument <name> --requests <file> [options] -- <server command...>')
    .argument('<server...>', 'The command that starts the server, after --')
    .requiredOption('--tool <name>', 'The one tool to call')
    .requiredOption('--argument <name>', 'Its argument that takes the words')
    .requiredOption('--requests <file>', 'Requests that are known to work, one a line')
    .option('--id <fields>', 'The field that identifies an answer, such as series.id')
    .option('--with <json>', 'Further arguments for every call', jsonObject)
    .option('--json', 'Print the report as JSON')
    .action(audit);
  addExamples(command, ['audit --tool lookup --argument query --requests requests.txt -- node server.js']);
}
