// Adds the chart, the downloads and a long table to an answer's markup.
import { drawable, type Shown } from '../render/chart/shown.js';
import { THEMES, type Theme } from '../render/chart/themes.js';
import type { ChartOptions } from '../render/chart/types.js';
import { withView } from '../render/page/address.js';
import { answerMarkup, hasChart } from '../render/page/answer.js';
import { valuesTable } from '../render/page/tables.js';
import { element } from './dom.js';
import { Downloads } from './downloads.js';
import { Explorer } from './explorer.js';
import { type Save, saveInBrowser } from './host.js';

const prefersDark = matchMedia('screen and (prefers-color-scheme: dark)');
const main = document.querySelector('main') as HTMLElement;
let explorer: Explorer | undefined;
let isPrinting = false;

function currentTheme(): Theme {
  const name = document.documentElement.dataset.theme ?? (prefersDark.matches ? 'dark' : 'light');
  return name === 'dark' && !isPrinting ? THEMES.dark : THEMES.light;
}

const draw = (): void => explorer?.draw(currentTheme());

/** A file on disk, or a host's frame, has no address to keep a view in. */
function keepInAddress(view: ChartOptions): void {
  if (location.protocol.startsWith('http'))
    history.replaceState(null, '', `?${withView(new URLSearchParams(location.search), view)}`);
}

function enhance(shown: Shown, save: Save): void {
  const downloads = new Downloads(shown, save);
  explorer?.dispose();
  explorer = hasChart(shown)
    ? new Explorer(shown, currentTheme(), (view, chart) => {
        keepInAddress(view);
        downloads.follow(chart);
      })
    : undefined;
  const controls = element('div', { className: 'controls' }, ...(explorer?.controls ?? []), ...downloads.parts);
  document.getElementById('explorer')?.replaceChildren(...(explorer?.parts ?? []), controls);
  draw();

  const details = document.querySelector<HTMLDetailsElement>('#values');
  function fill(): void {
    if (details?.open && !details.querySelector('table'))
      details.insertAdjacentHTML('beforeend', valuesTable(drawable(shown.result)).text);
  }
  details?.addEventListener('toggle', fill);
  fill();
}

// A scroll bar changes the width without resizing the window.
let width = main.clientWidth;
new ResizeObserver(() => {
  if (main.clientWidth !== width) requestAnimationFrame(draw);
  width = main.clientWidth;
}).observe(main);
prefersDark.addEventListener('change', draw);
addEventListener('hosttheme', draw);
for (const name of ['beforeprint', 'afterprint'])
  addEventListener(name, () => {
    isPrinting = name === 'beforeprint';
    draw();
  });
addEventListener('hostresult', ({ detail: { shown, save } }) => {
  main.innerHTML = answerMarkup(shown).text;
  enhance(shown, save);
});

const saved: Shown | null = JSON.parse(document.getElementById('shown')?.textContent ?? 'null');
if (saved) enhance(saved, saveInBrowser);
