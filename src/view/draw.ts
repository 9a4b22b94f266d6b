import { TooltipComponent } from 'echarts/components';
import { format, init, use } from 'echarts/core';
import { defineChart, THEMES } from '../render/chart/definition.js';
import type { Dot } from '../render/chart/lines.js';
import { type AnyResult, hasValues } from '../render/describe.js';

use([TooltipComponent]);

interface Hovered {
  seriesName: string;
  name: string;
  marker: string;
  value: Dot | number;
}

function tooltipOf(hovered: Hovered[]): string {
  const rows = hovered.flatMap(({ seriesName, name, marker, value }) => {
    const [, number, date] = Array.isArray(value) ? value : [0, value, ''];
    return number === null
      ? []
      : `${marker}${format.encodeHTML(`${date} ${date ? seriesName : name}`)}: <b>${Number(number)}</b>`;
  });
  // A projection's line repeats the last actual value.
  return [...new Set(rows)].join('<br>');
}

const paragraph = (textContent: string): HTMLElement => Object.assign(document.createElement('p'), { textContent });

const frame = document.getElementById('chart') as HTMLElement;
const chart = init(frame, null, { renderer: 'svg', height: 1 });

/** Shows a result's chart and notes, or its message if it has no values. */
export function draw({ message, series = [], notes = [] }: AnyResult, themeName: keyof typeof THEMES): void {
  const theme = THEMES[themeName];
  const drawn = series.filter(hasValues);
  Object.assign(document.body.style, { background: theme.background, color: theme.muted, colorScheme: themeName });
  const texts = drawn.length > 0 ? notes.map(({ text }) => text) : [message];
  document.getElementById('notes')?.replaceChildren(...texts.map(paragraph));
  frame.hidden = drawn.length === 0;
  if (frame.hidden) return;
  frame.setAttribute('aria-label', message);
  const width = document.body.clientWidth;
  const { option, height } = defineChart(drawn, width, theme);
  const tooltip = {
    trigger: 'axis',
    confine: true,
    formatter: tooltipOf,
    backgroundColor: theme.background,
    borderColor: theme.rule,
    textStyle: { color: theme.text, fontSize: 12 },
    extraCssText: 'white-space: normal; max-width: 320px',
  };
  chart.resize({ width, height });
  chart.setOption({ ...option, tooltip }, true);
}
