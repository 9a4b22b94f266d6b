import type { Suggestion } from '../render/page/offers.js';
import { element } from './dom.js';

const PAUSE_MS = 150;
const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Makes the box a combobox. A choice fills it and no more, so that a period can be added. */
export function suggestIn(box: HTMLInputElement): void {
  const list = element('ul', { id: 'suggestions', role: 'listbox', ariaLabel: 'Suggestions', hidden: true });
  let [offered, active]: [Suggestion[], number] = [[], -1];
  let request = new AbortController();
  let pause: number | undefined;

  function activate(at: number): void {
    active = at;
    for (const [row, option] of [...list.children].entries()) option.ariaSelected = String(row === at);
    if (at < 0) box.removeAttribute('aria-activedescendant');
    else box.setAttribute('aria-activedescendant', `suggestion-${at}`);
  }

  function show(all: Suggestion[]): void {
    clearTimeout(pause);
    request.abort();
    offered = all;
    const options = all.map(({ words, detail }, at) =>
      element(
        'li',
        { id: `suggestion-${at}`, role: 'option', onclick: () => take(words) },
        words,
        ' ',
        element('small', {}, detail),
      ),
    );
    list.replaceChildren(...options);
    list.hidden = all.length === 0;
    box.ariaExpanded = String(all.length > 0);
    activate(-1);
  }

  function take(words: string): void {
    box.value = words;
    show([]);
  }

  async function fetchSuggestions(): Promise<void> {
    request = new AbortController();
    const reply = await fetch(`suggest?${new URLSearchParams({ q: box.value })}`, { signal: request.signal });
    show(reply.ok ? await reply.json() : []);
  }

  Object.assign(box, { role: 'combobox', ariaAutoComplete: 'list', ariaExpanded: 'false' });
  box.setAttribute('aria-controls', list.id);
  box.after(list);
  box.addEventListener('input', () => {
    clearTimeout(pause);
    request.abort();
    activate(-1);
    // The box works without suggestions, so a failure to get them is not shown.
    pause = window.setTimeout(() => void fetchSuggestions().catch(() => {}), PAUSE_MS);
  });
  box.addEventListener('keydown', (event) => {
    if (event.isComposing) return;
    const [move, chosen] = [offered.length > 0 && MOVES[event.key], event.key === 'Enter' && offered[active]];
    // One more stop than there are options: the words as typed.
    if (move) activate(((active + move + offered.length + 2) % (offered.length + 1)) - 1);
    else if (chosen) take(chosen.words);
    else if (event.key === 'Escape' || event.key === 'Enter') show([]);
    if (move || chosen) event.preventDefault();
  });
  box.addEventListener('blur', () => show([]));
  list.addEventListener('mousedown', (event) => event.preventDefault());
}
