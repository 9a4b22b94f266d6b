import { asksForRecessions, chartOf, type Focus } from '../render/chart/chart.js';
import type { Shown } from '../render/chart/shown.js';
import type { Theme } from '../render/chart/themes.js';
import type { Chart, ChartOptions, Span } from '../render/chart/types.js';
import { element, paragraph, toggle } from './dom.js';
import { KEYS_HELP, MOVES, type Stop, stopsOf, stretched, ZOOMS } from './keyboard.js';
import { Plot } from './plot.js';
import { linesOf, swatch, tooltipOf } from './tooltip.js';

/** A chart that a reader can zoom, step through and hide lines of. It is drawn anew from `state`, so a resize loses nothing. */
export class Explorer {
  readonly whole: Chart;
  chart: Chart;
  readonly legend = element('div', { className: 'legend', role: 'group', ariaLabel: 'Lines shown' });
  readonly frame = element('div', { className: 'plot', role: 'application', tabIndex: 0 });
  /** What the keyboard has reached, for a screen reader. */
  readonly spoken = element('div', { className: 'spoken', ariaLive: 'polite' });
  readonly notes = element('div');
  readonly controls: HTMLElement[];
  private readonly reset = element('button', { onclick: () => this.change({ zoom: undefined }) }, 'Reset zoom');
  private readonly plot: Plot;
  private state: ChartOptions & Focus;
  private stop?: Stop;

  constructor(
    private readonly shown: Shown,
    private theme: Theme,
  ) {
    this.state = { recessions: asksForRecessions(shown.result), ...shown.options };
    this.whole = this.chart = chartOf(shown.result, this.state);
    this.plot = new Plot(this.frame, this.whole, (span) => this.zoomTo(span));
    const shade = toggle(Boolean(this.state.recessions), (recessions) => this.change({ recessions }), 'US recessions');
    this.controls = this.whole.form === 'lines' ? [this.reset, shade] : [];
    this.frame.ariaLabel = `Chart: ${this.whole.subjects}. ${KEYS_HELP}`;
    this.frame.addEventListener('keydown', (event) => this.press(event));
    this.frame.addEventListener('blur', () => this.plot.hideTooltip());
  }

  draw(theme = this.theme): void {
    if (theme !== this.theme || !this.legend.hasChildNodes()) this.drawLegend(theme);
    this.theme = theme;
    this.reset.disabled = !this.state.zoom;
    this.notes.replaceChildren(...this.chart.notes.map((text) => paragraph(text)));
    this.plot.draw(this.chart, theme);
  }

  dispose(): void {
    this.plot.dispose();
  }

  private drawLegend(theme: Theme): void {
    const lines = this.whole.form === 'lines' && this.whole.lineCount > 1 ? linesOf(this.whole) : [];
    const keys = lines.map((line) => {
      const others = (): string[] => this.state.hidden?.filter((name) => name !== line.name) ?? [];
      const show = (isOn: boolean): void => this.change({ hidden: isOn ? others() : [...others(), line.name] });
      return toggle(!this.state.hidden?.includes(line.name), show, swatch(line, this.whole, theme), line.name);
    });
    this.legend.replaceChildren(...keys);
  }

  private change(changes: ChartOptions & Focus): void {
    this.state = { ...this.state, ...changes };
    this.chart = chartOf(this.shown.result, this.state);
    this.draw();
  }

  /** A span with fewer than two values has no line to show. */
  private zoomTo(zoom: Span): void {
    const [first, last] = this.whole.span;
    if (zoom[0] <= first && zoom[1] >= last) this.change({ zoom: undefined });
    else this.change(stopsOf(chartOf(this.shown.result, { zoom })).length > 1 ? { zoom } : {});
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [move, factor] = [MOVES[event.key], this.whole.form === 'lines' ? ZOOMS[event.key] : undefined];
    if (event.key === 'Escape') this.plot.hideTooltip();
    if (move) this.step(move);
    const { span } = this.chart;
    if (factor) this.zoomTo(stretched(span, factor, this.stop?.dot[0] ?? span[1], this.whole.span));
    if (move || factor) event.preventDefault();
  }

  /** The first step lands on the newest value, or on the first bar. */
  private step(move: number): void {
    const { chart, stop: before } = this;
    const stops = stopsOf(chart);
    const isBars = chart.form === 'bars';
    const at = stops.findIndex(({ line, dot }) => (isBars ? line === before?.line : dot[0] === before?.dot[0]));
    const next = at < 0 && Number.isFinite(move) ? (isBars ? 0 : stops.length) : at + move;
    this.stop = stops[Math.min(Math.max(next, 0), stops.length - 1)];
    if (!this.stop) return;
    const { line, dot } = this.stop;
    this.plot.point(chart, line, dot);
    this.spoken.textContent = tooltipOf(isBars ? [line] : linesOf(chart), dot[0], chart, this.theme).textContent;
  }
}
