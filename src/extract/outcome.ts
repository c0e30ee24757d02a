import { CannotAssess } from '../errors.js'
import type { FileFacts } from './facts.js'
import { extractFacts, Unreadable } from './index.js'

export type SourceText = [path: string, text: string]

/** A file's facts, or why it has none. */
export type Outcome = FileFacts | string

/** What a worker answers to a list of files. An error's class does not survive the way back. */
export type Answer = { outcomes: Outcome[] } | { refusal: string }

export async function outcomeOf([path, text]: SourceText): Promise<Outcome> {
  try {
    return await extractFacts(path, text)
  } catch (error) {
    if (error instanceof Unreadable) return error.message
    throw error
  }
}

export async function answer(files: readonly SourceText[]): Promise<Answer> {
  try {
    const outcomes: Outcome[] = []
    for (const file of files) outcomes.push(await outcomeOf(file))
    return { outcomes }
  } catch (error) {
    if (error instanceof CannotAssess) return { refusal: error.message }
    throw error
  }
}
