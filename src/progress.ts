/** Says how far a scan is. Nothing here reaches a report, which must not depend on a clock. */

export type Phase = 'Reading files' | 'Parsing' | 'Following values' | 'Reading workflows' | 'Scoring'

/** Hears of each step. `share` is how much of the phase is done, where that is known. Null ends the scan. */
export type Watcher = (phase: Phase | null, share?: number) => void

let watcher: Watcher | undefined

export const progress = (phase: Phase, share?: number): void => watcher?.(phase, share)

export async function watched<T>(by: Watcher | undefined, scan: () => Promise<T>): Promise<T> {
  watcher = by
  try {
    progress('Reading files')
    return await scan()
  } finally {
    by?.(null)
    watcher = undefined
  }
}

const QUIET_MILLISECONDS = 500
const BAR_WIDTH = 24
const CLEAR_LINE = '\r\u001b[K'

/** One line that is redrawn, and gone before the report is printed. Quick phases show nothing. */
export function terminalBar(write: (text: string) => void, now = () => performance.now()): Watcher {
  const start = now()
  let shown = ''
  return (phase, share) => {
    // Following values is one long step, so it cannot wait to see whether the scan is slow.
    if (shown === '' && phase !== 'Following values' && now() - start < QUIET_MILLISECONDS) return
    const bar = '#'.repeat(Math.round((share ?? 0) * BAR_WIDTH)).padEnd(BAR_WIDTH, '-')
    const line =
      phase === null
        ? ''
        : share === undefined
          ? `${phase}…`
          : `${phase} [${bar}] ${Math.round(share * 100)}%`
    if (line !== shown) write(CLEAR_LINE + line)
    shown = line
  }
}

/** One line for each phase, when it ends. */
export function phaseLog(log: (line: string) => void, now = () => performance.now()): Watcher {
  let current: Phase | null = null
  let since = 0
  return (phase) => {
    if (phase === current) return
    if (current) log(`${current}: ${((now() - since) / 1000).toFixed(1)} s`)
    current = phase
    since = now()
  }
}
