import type { Comparison, Scorecard } from '../report/schema.js'

/**
 * Whether the config means this subject: by its id, or by the workflow file in it. A subject that the base had
 * goes by its id there, so renaming it neither sheds a threshold nor picks up another's waiver.
 */
export function isNamed(card: Scorecard, name: string, comparison: Comparison | null): boolean {
  const id = comparison?.subjects.find((change) => change.id === card.id)?.baseId ?? card.id
  return id === name || id.startsWith(`${name}#`)
}
