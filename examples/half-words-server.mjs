// An MCP server with the classic bug, for trying `plainseries audit`: an entry wins if it has half of the words.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const ENTRIES = { CPI: 'consumer price index', UNRATE: 'unemployment rate', DGS10: '10 year treasury yield' };

function lookUp({ query }) {
  const words = query.toLowerCase().split(/\s+/);
  const shared = (id) => words.filter((word) => ENTRIES[id].split(' ').includes(word)).length;
  const id = Object.keys(ENTRIES).find((one) => shared(one) >= words.length / 2);
  const text = JSON.stringify({ id, query, served_at: new Date() });
  return { content: [{ type: 'text', text }], isError: id === undefined };
}

serveStdio(() => {
  const server = new McpServer({ name: 'half-words', version: '1' });
  server.registerTool('lookup', { inputSchema: z.object({ query: z.string() }) }, lookUp);
  return server;
});
