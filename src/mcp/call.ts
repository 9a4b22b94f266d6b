import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server';
import type { CallControl } from '../net/types.js';
import { type AnyResult, hasValues } from '../render/describe.js';
import { renderText } from '../render/text.js';
import type { ToolName } from '../result/calls.js';
import { flag } from '../tools/declarations/fields.js';
import { isRecord } from '../tools/declarations/parse-arguments.js';
import type { Runner } from '../tools/run.js';

/** An argument of the tools that give values, over MCP alone. */
export const chart = flag.optional().describe('Add a PNG chart');

export const givesValues = (tool: ToolName): boolean => tool !== 'find_series';

function controlOf({ mcpReq }: ServerContext): CallControl {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return { signal: mcpReq.signal };
  let progress = 0;
  const onProgress = (message: string): void => {
    progress += 1;
    // A client that has gone misses nothing.
    mcpReq.notify({ method: 'notifications/progress', params: { progressToken, progress, message } }).catch(() => {});
  };
  return { signal: mcpReq.signal, onProgress };
}

const replyOf = (result: AnyResult, ...more: CallToolResult['content']): CallToolResult => ({
  content: [{ type: 'text', text: renderText(result) }, ...more],
  structuredContent: result,
  isError: result.status !== 'ok',
});

export async function call(
  runner: Runner,
  tool: ToolName,
  given: unknown,
  context: ServerContext,
): Promise<CallToolResult> {
  const { chart: asked, ...others } = isRecord(given) ? given : {};
  const args = givesValues(tool) ? others : given;
  const wanted = chart.safeParse(asked ?? undefined);
  if (!wanted.success) return replyOf({ status: 'invalid', message: '`chart` must be true or false.' });
  const control = controlOf(context);
  const result = await runner.result(tool, args, { ...control, capObservations: true });
  if (!wanted.data || result.status !== 'ok') return replyOf(result);
  // A picture has room for the whole window. Its values are in memory by now.
  const isCut = result.notes?.some(({ code }) => code === 'truncated');
  const series = (isCut && (await runner.result(tool, args, control)).series) || result.series || [];
  const png = await (await import('../render/chart/png.js')).renderPng(series.filter(hasValues));
  return replyOf(result, { type: 'image', mimeType: 'image/png', data: png.toString('base64') });
}
