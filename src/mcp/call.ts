import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server';
import type { CallControl } from '../net/types.js';
import { WHOLE_WINDOW } from '../render/chart/shown.js';
import type { AnyResult } from '../render/describe.js';
import { renderText } from '../render/text.js';
import type { ToolName } from '../result/calls.js';
import { PlainseriesError } from '../result/errors.js';
import { flag, isAbsent } from '../tools/declarations/fields.js';
import { isRecord } from '../tools/declarations/parse-arguments.js';
import type { Runner } from '../tools/run.js';
import { fitted } from './fit.js';
import { forView, mayLackValues } from './whole-window.js';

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

/** The answer stands even if it cannot be drawn. */
async function pictureOf(result: AnyResult, signal?: AbortSignal): Promise<CallToolResult['content'][number]> {
  try {
    const png = await (await import('../render/chart/index.js')).renderChart('png', result, {}, signal);
    return { type: 'image', mimeType: 'image/png', data: png.toString('base64') };
  } catch (error) {
    if (!(error instanceof PlainseriesError)) throw error;
    return { type: 'text', text: `No chart: ${error.message}` };
  }
}

export async function call(
  runner: Runner,
  tool: ToolName,
  given: unknown,
  context: ServerContext,
): Promise<CallToolResult> {
  const { chart: asked, ...others } = isRecord(given) ? given : {};
  const args = givesValues(tool) ? others : given;
  const wanted = chart.safeParse(isAbsent(asked) ? undefined : asked);
  if (!wanted.success) return replyOf({ status: 'invalid', message: '`chart` must be true or false.' });
  const control = controlOf(context);
  const answered = await runner.result(tool, args, { ...control, capObservations: true });
  const result = fitted(answered);
  if (!givesValues(tool) || result.status !== 'ok') return replyOf(result);
  // The model is spared old values, but a chart has room for them. They are in memory by now.
  const again = { signal: control.signal, wholeWindow: true, charted: true, cachedOnly: true };
  const second = mayLackValues(answered) ? await runner.result(tool, args, again) : answered;
  const whole = second.status === 'ok' ? second : answered;
  const shown = forView(whole, result);
  const reply = wanted.data ? replyOf(result, await pictureOf(whole, control.signal)) : replyOf(result);
  return shown ? { ...reply, _meta: { [WHOLE_WINDOW]: shown } } : reply;
}
