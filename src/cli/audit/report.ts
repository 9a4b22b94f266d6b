import { printable } from '../../render/printable.js';
import type { AuditReport, Finding } from '../../words/index.js';

const LONGEST_ANSWER = 100;

const CHANGES: Record<Finding['kind'], string> = {
  nonsense: 'a nonsense word added',
  swap: 'a word swapped',
  place: 'a foreign place added',
  negation: 'a word negated',
  number: 'a number changed',
};

function findingLines({ kind, request, probe, answer }: Finding, at: number, all: Finding[]): string[] {
  const text = typeof answer === 'string' ? answer : JSON.stringify(answer);
  const shown = text.length > LONGEST_ANSWER ? `${text.slice(0, LONGEST_ANSWER)}…` : text;
  const heading = all[at - 1]?.request === request ? [] : [`These got the answer to "${request}":`];
  return [...heading, `  ${probe} → ${shown}  (${CHANGES[kind]})`];
}

export function reportText({ requests, probes, findings, skipped }: AuditReport): string {
  const lines = [
    ...findings.flatMap(findingLines),
    ...skipped.map(({ request, reason }) => `Skipped "${request}": ${reason}.`),
    `Requests audited: ${requests}. Probes: ${probes}. Findings: ${findings.length}.`,
  ];
  return `${lines.map(printable).join('\n')}\n`;
}
