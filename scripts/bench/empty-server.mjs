// The SDK's HTTP server as its documentation sets it up, with one tool that does nothing.
import { createServer } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';

const handler = createMcpHandler(() => {
  const server = new McpServer({ name: 'empty', version: '0' });
  server.registerTool('economic_series', {}, () => ({ content: [] }));
  return server;
});
const serve = toNodeHandler(handler);
const http = createServer((request, response) => void serve(request, response)).listen(0, '127.0.0.1', () => {
  console.error(JSON.stringify({ url: `http://127.0.0.1:${http.address().port}/mcp` }));
});
