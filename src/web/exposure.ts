import { isIPv6 } from 'node:net';
import { InvalidRequest } from '../result/errors.js';

const SHORTEST_TOKEN = 16;

export interface HttpOptions {
  host: string;
  port: number;
  /** Names by which others reach the server, directly or through a proxy. */
  allowHost?: string[];
  allowYahoo?: boolean;
  /** Requests a minute from one address; 0 for no limit. */
  rateLimit: number;
}

/** Who may use the server, and for what. */
export interface Exposure {
  /** The bound address as a URL writes it. */
  hostname: string;
  /** Names accepted in `Host` and `Origin`. */
  names: string[];
  /** Bound beyond loopback with no names given: the token alone keeps a rebound page out. */
  anyHost: boolean;
  token?: string;
  /** The environment from which to read the settings. */
  env: NodeJS.ProcessEnv;
}

function hostnameOf(name: string): string {
  const url = /^https?:\/\//i.test(name) ? name : `http://${isIPv6(name) ? `[${name}]` : name}`;
  if (URL.canParse(url)) return new URL(url).hostname;
  throw new InvalidRequest(
    `${JSON.stringify(name)} is not a host name or address, such as data.example.com or 0.0.0.0.`,
  );
}

const isLoopback = (hostname: string): boolean => /^(localhost|\[::1\]|127(\.\d+){3})$/.test(hostname);

/** Throws `InvalidRequest` rather than let others reach a server that has no token. */
export function decideExposure({ host, allowHost = [], allowYahoo }: HttpOptions, env: NodeJS.ProcessEnv): Exposure {
  const hostname = hostnameOf(host);
  const named = allowHost.map(hostnameOf);
  const shared = ![hostname, ...named].every(isLoopback);
  const token = env.PLAINSERIES_TOKEN?.trim() || undefined;
  if ((shared || token) && !(token && token.length >= SHORTEST_TOKEN && /^[!-~]+$/.test(token))) {
    throw new InvalidRequest(
      `${shared ? 'Serving beyond this machine needs a bearer token. ' : ''}Set PLAINSERIES_TOKEN to at least ` +
        `${SHORTEST_TOKEN} ASCII characters without spaces, such as the output of \`openssl rand -hex 32\`.`,
    );
  }
  // Yahoo's terms are reported to allow personal use only.
  const disabled = [env.PLAINSERIES_DISABLE, shared && !allowYahoo && 'yahoo'].filter(Boolean).join(',');
  return {
    hostname,
    names: ['localhost', '127.0.0.1', '[::1]', hostname, ...named],
    anyHost: shared && named.length === 0,
    token,
    env: { ...env, PLAINSERIES_DISABLE: disabled },
  };
}
