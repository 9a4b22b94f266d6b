import { split } from '../split.js';
import { type Asked, fieldsOf, gistOf, idlePaths } from './answers.js';
import { type ProbeKind, probesOf } from './probes.js';

export interface AuditOptions {
  /** The field that identifies an answer, as a dotted path. Several are parted by commas. Default: the whole answer. */
  id?: string;
}

export interface Finding {
  kind: ProbeKind;
  /** The request that is known to work. */
  request: string;
  /** The request that should not have got its answer. */
  probe: string;
  answer: unknown;
}

export interface AuditReport {
  /** How many of the requests were audited. */
  requests: number;
  probes: number;
  findings: Finding[];
  skipped: { request: string; reason: string }[];
}

/** Gives an answer, or refuses by throwing or by giving `undefined` or `null`. */
export type Resolver = (request: string) => unknown;

/** From requests that work, derives ones that should not get the same answer, and reports each that did. */
export async function auditResolver(
  resolver: Resolver,
  requests: string[],
  { id }: AuditOptions = {},
): Promise<AuditReport> {
  async function ask(request: string): Promise<Asked> {
    try {
      return { request, answer: (await resolver(request)) ?? undefined };
    } catch {
      return { request, answer: undefined };
    }
  }

  const known: [Asked, Asked][] = [];
  for (const request of new Set(requests.map((one) => one.trim()).filter(Boolean))) {
    const first = await ask(request);
    known.push([first, id || first.answer === undefined ? first : await ask(request)]);
  }
  const idle = idlePaths(known);
  const identity = (answer: unknown, ...quoted: string[]): string =>
    id ? fieldsOf(answer, id).join(', ') : gistOf(answer, quoted, idle);
  const words = known.map(([{ request }]) => new Set(split(request)));

  const report: AuditReport = { requests: 0, probes: 0, findings: [], skipped: [] };
  for (const [at, [{ request, answer }]] of known.entries()) {
    if (!identity(answer, request)) {
      const unusable = id
        ? `its answer has no field ${id}`
        : 'its answer changes on every call: name the field that identifies it';
      report.skipped.push({ request, reason: answer === undefined ? 'it was refused' : unusable });
      continue;
    }
    report.requests += 1;
    // Another year of one series has the same id.
    for (const { kind, request: probe } of probesOf(request, words.toSpliced(at, 1), id !== undefined)) {
      report.probes += 1;
      const got = (await ask(probe)).answer;
      if (got === undefined || identity(got, request, probe) !== identity(answer, request, probe)) continue;
      report.findings.push({ kind, request, probe, answer: id ? identity(got) : got });
    }
  }
  return report;
}
