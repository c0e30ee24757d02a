/** A database that is told to refuse changes holds the model's statements to reading. */
import { callsBehind, constantOf, select, spell, textsOf, valuesIn } from '../flow/inspect.js'
import type { LibraryCall } from '../flow/trace.js'
import { atomsOf } from '../flow/values.js'
import type { Check, Effect } from '../subject.js'
import { control, siteKey } from './facts.js'
import { eachCall, rolesOf, stepsOf, type Reached } from './reach.js'
import { hasEffects, wordsIn } from './search.js'

const READ_ONLY =
  /^\s*((begin|start|set)\b[\w\s]*\bread[ _]only\b|pragma\s+query_only)(?!\s*(=|to)\s*(off|false|0))/i

const IN_ADDRESS = /[?&]mode=ro\b|default_transaction_read_only\s*=\s*(on|true|1)/i

/** The connection or the transaction is opened for reading. */
const opensForReading = (call: LibraryCall): boolean =>
  /\.(connect|create_pool|transaction|set_session|execution_options|create_engine)$/.test(call.path) &&
  (constantOf(select(call, 'readonly|read_only|postgresql_readonly'))?.value === true ||
    wordsIn(valuesIn(call.args)).some((word) => IN_ADDRESS.test(word)))

function openedForReading({ site }: Effect, reached: readonly Reached[]): Check[] {
  const calls = stepsOf(reached, 'call').map(({ step }) => step.call)
  const query = calls.find((call) => siteKey(call.site) === siteKey(site) && hasEffects(call))
  const opener = [
    ...atomsOf(query?.receiver, 'external').flatMap(callsBehind),
    ...calls.filter((call) => call.site.file === site.file),
  ].find(opensForReading)
  return opener
    ? [{ ...control(opener.site, 'READ ONLY', undefined), kind: 'allowlist', values: ['reads'] }]
    : []
}

export function withReadOnlyQueries(effects: Effect[], reached: readonly Reached[]): Effect[] {
  if (!effects.some(({ kind }) => kind === 'query')) return effects
  const checks = eachCall(rolesOf(reached, 'effects'), ({ call }) => call).flatMap(
    ({ call, role, gate }): Check[] => {
      const statement = select(call, role.find(({ kind }) => kind === 'query')?.target)
      return textsOf(statement).some((parts) => READ_ONLY.test(spell(parts)))
        ? [{ ...control(call.site, 'READ ONLY', gate), kind: 'allowlist', values: ['reads'] }]
        : []
    },
  )
  // Each driver has a file of its own, and a connection of its own.
  return effects.map((effect) =>
    effect.kind === 'query'
      ? {
          ...effect,
          checks: [
            ...effect.checks,
            ...checks.filter(({ site }) => site.file === effect.site.file),
            ...openedForReading(effect, reached),
          ],
        }
      : effect,
  )
}
