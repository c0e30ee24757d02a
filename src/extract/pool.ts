/** Parses many files: each text once, the largest first, and on as many cores as are worth starting. */
import { on } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { startWorker, THREADS } from '../assets.js'
import { CannotAssess } from '../errors.js'
import { progress } from '../progress.js'
import { answer, type Answer, type Outcome, type SourceText } from './outcome.js'

/** Below this much text, a thread takes longer to warm up than it saves. */
const CHARACTERS_PER_THREAD = 750_000
/** Each thread holds a parser and its own heap. */
const MAX_THREADS = 6
const CHARACTERS_PER_BATCH = 50_000
/** What even an empty file costs, in characters. */
const PER_FILE = 100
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
  /** The next batch, which is empty when all are taken. */
  take(): SourceText[]
  finish(files: readonly SourceText[], answer: Answer): void
}

async function parseHere(work: Work): Promise<void> {
  for (let files = work.take(); files.length > 0; files = work.take()) {
    work.finish(files, await answer(files))
    // Lets the workers' answers in.
    await setImmediate()
  }
}

async function parseInWorker(work: Work, signal: AbortSignal): Promise<void> {
  const worker = startWorker()
  const sent: SourceText[][] = []
  const send = (): void => {
    const files = work.take()
    if (files.length > 0 && sent.push(files)) worker.postMessage(files)
  }
  try {
    for (let ahead = 0; ahead < MESSAGES_AHEAD; ahead++) send()
    for await (const [message] of sent.length > 0 ? on(worker, 'message', { signal }) : []) {
      work.finish(sent.shift() ?? [], message as Answer)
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
    take() {
      const taken: SourceText[] = []
      let size = 0
      for (let file; size < CHARACTERS_PER_BATCH && (file = waiting.pop()); size += file[1].length + PER_FILE)
        taken.push(file)
      return taken
    },
    finish(batch, given) {
      if ('refusal' in given) throw new CannotAssess(given.refusal)
      for (const [position, [path, text]] of batch.entries()) {
        const outcome = given.outcomes[position] ?? ''
        known.set(path, { text, outcome })
        outcomes.set(path, outcome)
      }
      progress('Parsing', (done += sizeOf(batch)) / (total || 1))
    },
  }
  const stop = new AbortController()
  const workers = Array.from({ length: (threads ?? threadsFor(total, THREADS)) - 1 }, () =>
    parseInWorker(work, stop.signal),
  )
  try {
    await Promise.all([parseHere(work), ...workers])
  } finally {
    waiting.length = 0
    stop.abort()
  }
  return outcomes
}
