import { App } from '@modelcontextprotocol/ext-apps';
import { type Shown, WHOLE_WINDOW } from '../render/chart/shown.js';
import { THEMES, type Theme } from '../render/chart/themes.js';
import type { AnyResult } from '../render/describe.js';
import { VERSION } from '../version.js';
import { BROWSER, hostOf } from './host.js';
import { type Page, pageOf } from './page.js';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const saved: Shown | null = JSON.parse(document.getElementById('shown')?.textContent ?? '');
const app = saved ? undefined : new App({ name: 'plainseries', version: VERSION });
const main = document.querySelector('main') as HTMLElement;
let page: Page | undefined;

function applyTheme(): Theme {
  const name = app?.getHostContext()?.theme ?? (prefersDark.matches ? 'dark' : 'light');
  const { palette, ...colors } = THEMES[name];
  const { style } = document.documentElement;
  style.colorScheme = name;
  for (const [part, color] of Object.entries({ ...colors, accent: palette[0] ?? '' }))
    style.setProperty(`--${part}`, color);
  return THEMES[name];
}

function draw(): void {
  const theme = applyTheme();
  page?.explorer?.draw(theme);
}

function show(shown: Shown): void {
  page?.explorer?.dispose();
  page = pageOf(shown, applyTheme(), app ? hostOf(app) : BROWSER);
  document.title = page.title;
  main.replaceChildren(...page.parts);
  draw();
}

// A scroll bar changes the width without resizing the window.
let width = main.clientWidth;
new ResizeObserver(() => {
  if (main.clientWidth !== width) requestAnimationFrame(draw);
  width = main.clientWidth;
}).observe(main);
prefersDark.addEventListener('change', draw);
app?.addEventListener('hostcontextchanged', draw);
app?.addEventListener('toolresult', ({ structuredContent, _meta }) => {
  const result = (_meta?.[WHOLE_WINDOW] ?? structuredContent) as AnyResult | undefined;
  if (result) show({ result });
});
if (saved) show(saved);
await app?.connect();
