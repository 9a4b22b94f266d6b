import { asksForRecessions, chartOf } from '../render/chart/chart.js';
import { type Drawn, drawnOf } from '../render/chart/drawn.js';
import type { Shown } from '../render/chart/shown.js';
import type { Theme } from '../render/chart/themes.js';
import { DAY_MS } from '../render/chart/time.js';
import { type Chart, type ChartOptions, linesOf, type Span } from '../render/chart/types.js';
import type { AnyResult } from '../render/describe.js';
import { element, paragraph, toggle } from './dom.js';
import { KEYS_HELP, MOVES, stretched, ZOOMS } from './keyboard.js';
import { Plot, type Stop } from './plot.js';
import { newestOf, readingOf, timesOf } from './readings.js';
import { swatch, tooltipOf } from './tooltip.js';

/** A chart that a reader can zoom, step through and hide lines of. It is drawn anew from `view`, so a resize loses nothing. */
export class Explorer {
  readonly parts: HTMLElement[];
  readonly controls: HTMLElement[];
  private readonly result: AnyResult;
  private readonly lines: Drawn[];
  private readonly whole: Chart;
  private readonly legend = element('div', { className: 'legend', role: 'group', ariaLabel: 'Lines shown' });
  private readonly frame = element('div', { className: 'plot', role: 'application', tabIndex: 0 });
  private readonly empty = element('p', { className: 'empty', role: 'status' });
  /** What the keyboard has reached, for a screen reader. */
  private readonly spoken = element('div', { className: 'spoken', ariaLive: 'polite' });
  private readonly keys = element('div', { className: 'keys' });
  private readonly reset = element('button', { onclick: () => this.change({ zoom: undefined }) }, 'Reset zoom');
  private readonly plot: Plot;
  private chart: Chart;
  private view: ChartOptions;
  private stops?: Stop[];
  private stop?: Stop;

  constructor(
    shown: Shown,
    private theme: Theme,
    private readonly onChange: (view: ChartOptions, chart: Chart) => void,
  ) {
    this.result = shown.result;
    this.view = { ...shown.options };
    this.lines = drawnOf(this.result).drawn;
    this.whole = chartOf(this.result);
    this.chart = chartOf(this.result, this.view);
    this.plot = new Plot(
      this.frame,
      this.whole,
      (span) => this.zoomTo(span),
      (stop) => this.tooltipAt(stop),
    );
    const isShaded = this.view.recessions ?? asksForRecessions(this.result);
    const shade = toggle(isShaded, (recessions) => this.change({ recessions }), 'US recessions');
    this.controls = this.whole.form === 'lines' ? [this.reset, shade] : [];
    this.parts = [this.legend, this.empty, this.frame, this.spoken, this.keys];
    this.frame.ariaLabel = `Chart: ${this.whole.subjects}. ${KEYS_HELP}`;
    this.frame.addEventListener('keydown', (event) => this.press(event));
    this.frame.addEventListener('blur', () => this.plot.hideTooltip());
  }

  draw(theme = this.theme): void {
    if (theme !== this.theme || !this.legend.hasChildNodes()) this.drawLegend(theme);
    this.theme = theme;
    this.reset.disabled = !this.view.zoom;
    this.keys.replaceChildren(...this.chart.keys.map((text) => paragraph(text)));
    const isEmpty = this.chart.panels.length === 0;
    this.frame.hidden = isEmpty;
    this.empty.textContent = isEmpty ? 'No line is in view. Choose a name above to show its line.' : '';
    if (!isEmpty) this.plot.draw(this.chart, theme);
  }

  dispose(): void {
    this.plot.dispose();
  }

  private drawLegend(theme: Theme): void {
    const hasChoice = this.lines.length > 1 || this.chart.panels.length === 0;
    const keys = (this.whole.form === 'lines' && hasChoice ? this.lines : []).map(({ name, slot }) => {
      const others = (): string[] => this.view.hidden?.filter((one) => one !== name) ?? [];
      const show = (isOn: boolean): void => this.change({ hidden: isOn ? others() : [...others(), name] });
      return toggle(!this.view.hidden?.includes(name), show, swatch(slot, this.whole, theme), name);
    });
    this.legend.replaceChildren(...keys);
  }

  private change(changes: ChartOptions): void {
    this.chart = chartOf(this.result, { ...this.view, ...changes });
    this.view = { ...this.view, ...changes, zoom: this.chart.zoom };
    this.stops = undefined;
    this.draw();
    this.onChange(this.view, this.chart);
  }

  /** In whole days, as an address holds it. A span with fewer than two values has no line to show. */
  private zoomTo(span: Span): void {
    const zoom = span.map((time) => Math.round(time / DAY_MS) * DAY_MS) as Span;
    this.change(timesOf(this.lines, zoom).length > 1 ? { zoom } : {});
  }

  private inView(): Drawn[] {
    return linesOf(this.chart).map(({ slot }) => this.lines[slot] as Drawn);
  }

  private tooltipAt({ time, slot }: Stop): HTMLElement {
    const lines = this.inView();
    const readings = lines.flatMap((line) =>
      time === undefined ? (line.slot === slot ? newestOf(line) : []) : readingOf(line, time),
    );
    return tooltipOf(readings, time, this.chart, this.theme);
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [move, factor] = [MOVES[event.key], this.whole.form === 'lines' ? ZOOMS[event.key] : undefined];
    if (event.key === 'Escape') this.plot.hideTooltip();
    if (move) this.step(move);
    const { span } = this.chart;
    if (factor) this.zoomTo(stretched(span, factor, this.stop?.time ?? span[1], this.whole.span));
    if (move || factor) event.preventDefault();
  }

  /** The first step lands on the newest value, or on the first bar. */
  private step(move: number): void {
    const { chart, stop: before } = this;
    const isBars = chart.form === 'bars';
    this.stops ??= isBars
      ? this.inView().map(({ slot }) => ({ slot }))
      : timesOf(this.inView(), chart.span).map((time) => ({ time }));
    const at = this.stops.findIndex(({ time, slot }) => time === before?.time && slot === before?.slot);
    const next = at < 0 && Number.isFinite(move) ? (isBars ? 0 : this.stops.length) : at + move;
    this.stop = this.stops[Math.min(Math.max(next, 0), this.stops.length - 1)];
    if (!this.stop) return;
    this.plot.point(chart, this.stop);
    this.spoken.textContent = this.tooltipAt(this.stop).textContent;
  }
}
