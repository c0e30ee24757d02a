import { CannotAssess } from '../errors.js'
import type { FileFacts } from './facts.js'
import { factsOf, grammarOf, Unreadable } from './index.js'
import { loadGrammar } from './parser.js'
import { inTime } from './time-limit.js'

export type SourceText = [path: string, text: string]

/** A file's facts, or why it has none. */
export type Outcome = FileFacts | string

/** An error's class would not survive the way back from a worker. */
export type Answer = { outcomes: Outcome[] } | { refusal: string }

/** A watchdog costs more than parsing a small file does, so a batch of those shares one. */
export async function answer(files: readonly SourceText[]): Promise<Answer> {
  for (const grammar of new Set(files.flatMap(([path]) => grammarOf(path) ?? []))) await loadGrammar(grammar)
  let current = ''
  const outcomeOf = ([path, text]: SourceText): Outcome => {
    try {
      return factsOf((current = path), text)
    } catch (error) {
      if (error instanceof Unreadable) return error.message
      throw error
    }
  }
  try {
    return {
      outcomes: inTime(
        () => current,
        () => files.map(outcomeOf),
      ),
    }
  } catch (error) {
    if (error instanceof CannotAssess) return { refusal: error.message }
    throw error
  }
}
