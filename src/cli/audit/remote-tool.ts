import { type CallToolResult, Client, ProtocolError } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { InvalidRequest, Unavailable } from '../../result/errors.js';
import { VERSION } from '../../version.js';
import { type AuditReport, auditResolver } from '../../words/index.js';

export interface RemoteTool {
  command: string[];
  tool: string;
  argument: string;
  /** Sent with every call. */
  others: object;
  id?: string;
}

function answerOf({ isError, structuredContent, content }: CallToolResult): unknown {
  if (isError || structuredContent) return isError ? undefined : structuredContent;
  const text = content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

async function auditThrough(
  client: Client,
  { tool, argument, others, id }: RemoteTool,
  requests: string[],
): Promise<AuditReport> {
  const { tools } = await client.listTools();
  const schema = tools.find(({ name }) => name === tool)?.inputSchema;
  if (!schema)
    throw new InvalidRequest(`The server has no tool ${tool}. It has: ${tools.map(({ name }) => name).join(', ')}.`);
  const { properties = { [argument]: {} } } = schema;
  if (!Object.hasOwn(properties, argument))
    throw new InvalidRequest(`${tool} has no argument ${argument}. It takes: ${Object.keys(properties).join(', ')}.`);
  const isList = Reflect.get(Object(properties[argument]), 'type') === 'array';

  // A server that has died or hung refuses nothing, and must not pass for one that refuses everything.
  let broken: unknown;
  async function resolver(request: string): Promise<unknown> {
    if (broken) return undefined;
    const args = { ...others, [argument]: isList ? [request] : request };
    return client.callTool({ name: tool, arguments: args }).then(answerOf, (error: unknown) => {
      if (!(error instanceof ProtocolError)) broken = error;
    });
  }
  const report = await auditResolver(resolver, requests, { id });
  if (broken) throw broken;
  return report;
}

/** Starts a stdio MCP server and audits one of its tools. No other tool is called. */
export async function auditRemoteTool(remote: RemoteTool, requests: string[]): Promise<AuditReport> {
  const [command = '', ...args] = remote.command;
  const client = new Client({ name: 'plainseries-audit', version: VERSION });
  try {
    await client.connect(new StdioClientTransport({ command, args, env: process.env as Record<string, string> }));
    return await auditThrough(client, remote, requests);
  } catch (error) {
    if (error instanceof InvalidRequest) throw error;
    throw new Unavailable(
      `The server (${remote.command.join(' ')}) did not start or stopped answering: ${(error as Error).message}`,
    );
  } finally {
    await client.close();
  }
}
