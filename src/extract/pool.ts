/** Parses many files: each text once, the largest first, and on as many cores as are worth starting. */
import { on } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { startWorker, THREADS } from '../assets.js'
import { CannotAssess } from '../errors.js'
import { progress } from '../progress.js'
import { outcomeOf, type Answer, type Outcome, type SourceText } from './outcome.js'

/** Below this much text, a thread takes longer to warm up than it saves. */
const CHARACTERS_PER_THREAD = 750_000
/** Each thread holds a parser and its own heap. */
const MAX_THREADS = 6
const CHARACTERS_PER_MESSAGE = 50_000
/** With a second message waiting, a worker is not idle while this thread parses. */
const MESSAGES_AHEAD = 2

/**
 * The last text seen at each path, so that a head shares its base's unchanged files. Two paths never share
 * facts, since the analysis tells functions apart by identity.
 */
const known = new Map<string, { text: string; outcome: Outcome }>()

const sizeOf = (files: readonly SourceText[]): number => files.reduce((sum, [, text]) => sum + text.length, 0)

export const threadsFor = (characters: number, cores: number): number =>
  Math.max(1, Math.min(cores, MAX_THREADS, Math.floor(characters / CHARACTERS_PER_THREAD)))

interface Work {
  /** The next files, of at least this many characters if there are enough. */
  take(characters: number): SourceText[]
  finish(file: SourceText, outcome: Outcome): void
}

async function parseHere(work: Work, isAlone: boolean): Promise<void> {
  for (let [file] = work.take(0); file; [file] = work.take(0)) {
    work.finish(file, await outcomeOf(file))
    if (!isAlone) await setImmediate()
  }
}

async function parseInWorker(work: Work, signal: AbortSignal): Promise<void> {
  const worker = startWorker()
  const sent: SourceText[][] = []
  const send = (): void => {
    const files = work.take(CHARACTERS_PER_MESSAGE)
    if (files.length > 0 && sent.push(files)) worker.postMessage(files)
  }
  try {
    for (let ahead = 0; ahead < MESSAGES_AHEAD; ahead++) send()
    for await (const [message] of sent.length > 0 ? on(worker, 'message', { signal }) : []) {
      const answer = message as Answer
      if ('refusal' in answer) throw new CannotAssess(answer.refusal)
      for (const [position, file] of (sent.shift() ?? []).entries())
        work.finish(file, answer.outcomes[position] ?? '')
      send()
      if (sent.length === 0) return
    }
  } finally {
    void worker.terminate()
  }
}

export async function extractAll(
  files: readonly SourceText[],
  threads?: number,
): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>()
  const waiting: SourceText[] = []
  for (const file of files) {
    const seen = known.get(file[0])
    if (seen?.text === file[1]) outcomes.set(file[0], seen.outcome)
    else waiting.push(file)
  }
  waiting.sort((first, second) => first[1].length - second[1].length)
  const total = sizeOf(waiting)
  let done = 0
  const work: Work = {
    take(characters) {
      const taken: SourceText[] = []
      for (let size = 0, file; size <= characters && (file = waiting.pop()); size += file[1].length + 1)
        taken.push(file)
      return taken
    },
    finish([path, text], outcome) {
      known.set(path, { text, outcome })
      outcomes.set(path, outcome)
      progress('Parsing', (done += text.length) / (total || 1))
    },
  }
  const stop = new AbortController()
  const workers = Array.from({ length: (threads ?? threadsFor(total, THREADS)) - 1 }, () =>
    parseInWorker(work, stop.signal),
  )
  try {
    await Promise.all([parseHere(work, workers.length === 0), ...workers])
  } finally {
    waiting.length = 0
    stop.abort()
  }
  return outcomes
}
