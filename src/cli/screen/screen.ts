import pc from 'picocolors';

/** What an output stream can show. */
export interface Screen {
  /** False for a pipe or a file, which gets every row and no chart. */
  terminal: boolean;
  columns: number;
  colors: ReturnType<typeof pc.createColors>;
}

export function screenOf(stream: { isTTY?: boolean; columns?: number }, env: NodeJS.ProcessEnv = process.env): Screen {
  const terminal = stream.isTTY === true && env.TERM !== 'dumb';
  return { terminal, columns: stream.columns || 80, colors: pc.createColors(terminal && !env.NO_COLOR) };
}
