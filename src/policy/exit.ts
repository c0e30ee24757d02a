import { CannotAssess, UsageError } from '../errors.js'
import type { Report } from '../report/schema.js'
import { visible, withoutCommands } from '../report/untrusted.js'

export const EXIT = { passed: 0, gateFailed: 1, badUsage: 2, notAssessed: 3 } as const

export function exitCodeOf({ gate }: Report): number {
  if (gate.passed) return EXIT.passed
  if (gate.failures.some(({ check }) => check === 'not-assessed')) return EXIT.notAssessed
  return gate.failures.every(({ check }) => check === 'config') ? EXIT.badUsage : EXIT.gateFailed
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** What to print for a run that threw, safe for a terminal or a workflow log, and how to exit. */
export function describeError(error: unknown): { message: string; exitCode: number } {
  const expected = error instanceof UsageError || error instanceof CannotAssess
  const trace = (error instanceof Error ? error.stack : undefined) ?? String(error)
  const text = expected ? error.message : `Internal error, which is a bug in did-score: ${trace}`
  return {
    message: withoutCommands(text.split('\n').map(visible).join('\n')),
    exitCode: error instanceof UsageError ? EXIT.badUsage : EXIT.notAssessed,
  }
}
