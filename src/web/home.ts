import { html, type Markup } from '../render/page/markup.js';

const OF_SOURCES = {
  scope: `Ask about prices, jobs, rates, countries or markets, in English or Chinese. The answer comes with its chart and its source.
If your words could mean two things, you are asked which.`,
  examples: [
    'What is inflation now?',
    'Highest unemployment rate since 2000',
    '10-year and 2-year Treasury yields since 2020',
    'Top 10 countries by GDP',
    'What is $100 in 1990 worth today?',
    'by("unemployment rate"[1993-02:], "president", mean)',
  ],
};

const OF_SAMPLE = {
  scope:
    'This server answers from the built-in sample alone: US payroll employment, in total and by industry, from 2006 to 2015.',
  examples: [
    'How many jobs were lost in 2009?',
    'Manufacturing jobs and construction jobs from 2006 to 2015',
    'min(yoy("construction jobs"))',
    'top(diff(PAYEMS), 5)',
  ],
};

export function examplesMarkup(isSample: boolean): Markup {
  const { examples } = isSample ? OF_SAMPLE : OF_SOURCES;
  const links = examples.map((q) => html`<li><a href="?${String(new URLSearchParams({ q }))}">${q}</a></li>`);
  return html`<section class="offers"><h2>For example</h2><ul>${links}</ul></section>`;
}

export const homeMarkup = (isSample: boolean): Markup =>
  html`<h1>Economic figures, from a plain question</h1>
<p>${(isSample ? OF_SAMPLE : OF_SOURCES).scope}</p>
${examplesMarkup(isSample)}`;
