// Runs in the browser: an MCP host, made of the official SDK's bridge and a sandboxed frame.
import { AppBridge, PostMessageTransport } from '@modelcontextprotocol/ext-apps/app-bridge';

window.startHost = async ({ html, args, result, capabilities }) => {
  const frame = document.querySelector('iframe');
  const bridge = new AppBridge(null, { name: 'test', version: '0' }, capabilities, { hostContext: { theme: 'light' } });
  Object.assign(window, { bridge, asked: [] });
  const record = async (request) => {
    window.asked.push(request);
    return {};
  };
  Object.assign(bridge, { ondownloadfile: record, onopenlink: record });
  bridge.addEventListener('sizechange', ({ height }) => frame.setAttribute('height', height));
  bridge.addEventListener('initialized', () => {
    void bridge.sendToolInput({ arguments: args }).then(() => bridge.sendToolResult(result));
  });
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html;
};
