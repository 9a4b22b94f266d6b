import { html, type Markup } from '../render/page/markup.js';
import type { Call } from '../result/calls.js';

export const EXAMPLES = [
  'What is inflation now?',
  'Highest unemployment rate since 2000',
  '10-year and 2-year Treasury yields since 2020',
  'Top 10 countries by GDP',
  'What is $100 in 1990 worth today?',
  'by("unemployment rate"[1993-02:], "president", mean)',
];

export function homeMarkup(addressOf: (call: Call) => string): Markup {
  const links = EXAMPLES.map(
    (question) => html`<li><a href="${addressOf({ tool: 'ask', arguments: { question } })}">${question}</a></li>`,
  );
  return html`<h1>Economic figures, from a plain question</h1>
<p>Ask about prices, jobs, rates, countries or markets, in English or Chinese. The answer comes with its chart and its source.
If your words could mean two things, you are asked which.</p>
<section class="offers"><h2>For example</h2><ul>${links}</ul></section>`;
}
