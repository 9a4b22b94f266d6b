type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<HTMLElementTagNameMap[Tag]>;

/** Strings become text nodes, so that no source's text is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<Tag> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const paragraph = (...children: (Node | string)[]): HTMLElement => element('p', {}, ...children);

/** A button that stays on or off. */
export function toggle(isOn: boolean, onChange: (isOn: boolean) => void, ...label: (Node | string)[]): HTMLElement {
  const button = element('button', { ariaPressed: String(isOn) }, ...label);
  button.addEventListener('click', () => {
    button.ariaPressed = String(button.ariaPressed !== 'true');
    onChange(button.ariaPressed === 'true');
  });
  return button;
}
