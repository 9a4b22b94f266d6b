export interface Theme {
  background: string;
  text: string;
  muted: string;
  rule: string;
  palette: string[];
}

export const THEMES = {
  light: {
    background: '#ffffff',
    text: '#1b1f24',
    muted: '#59636e',
    rule: '#e6e9ed',
    palette: '#1f6feb #d9480f #2b8a3e #9c36b5 #b08800 #1098ad #e64980 #343a40 #74b816 #8d5524'.split(' '),
  },
  dark: {
    background: '#16181d',
    text: '#e8eaed',
    muted: '#a0a8b2',
    rule: '#2c3038',
    palette: '#6cb6ff #ff922b #40c057 #da77f2 #ffd43b #3bdbd0 #f76b8a #e9ecef #c0eb75 #b98b5e'.split(' '),
  },
} satisfies Record<string, Theme>;

const MARKERS = ['circle', 'triangle', 'rect'] as const;

export type Marker = (typeof MARKERS)[number];

/** With more lines than colours, each also has a marker. Dashes are kept for projections. */
export function styleOf(slot: number, lineCount: number, { palette }: Theme): { color: string; marker?: Marker } {
  const color = palette[slot % palette.length] as string;
  return lineCount > palette.length ? { color, marker: MARKERS[Math.floor(slot / palette.length)] } : { color };
}
