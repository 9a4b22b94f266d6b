// What the served page gains from a script: suggestions, a sign of progress and "Copy link". It works without them.
import { element } from './dom.js';
import { suggestIn } from './suggestions.js';

const progress = document.getElementById('progress') as HTMLElement;

function showProgress(): void {
  progress.textContent = 'Looking it up…';
}

document.addEventListener('submit', showProgress);
document.addEventListener('click', (event) => {
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!opensElsewhere && (event.target as Element).closest('.offers a')) showProgress();
});
// The browser may bring this page back as it was left.
addEventListener('pageshow', () => progress.replaceChildren());

const formula = document.querySelector('textarea');
formula?.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  if (key === 'Enter' && (ctrlKey || metaKey)) formula.form?.requestSubmit();
});

const copied = element('span', { role: 'status' });

/** A page that is served without TLS has no clipboard, so there the address is shown, selected. */
async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    copied.replaceChildren('Copied.');
  } catch {
    const address = element('input', { value: location.href, readOnly: true, ariaLabel: 'Link to copy' });
    copied.replaceChildren(address);
    address.focus();
    address.select();
  }
}

document.querySelector('#explorer .controls')?.append(element('button', { onclick: copyLink }, 'Copy link'), copied);
suggestIn(document.getElementById('q') as HTMLInputElement);
