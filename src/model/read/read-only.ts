/** A database that is told to refuse changes holds the model's statements to reading. */
import { callsBehind, constantOf, select, spell, textsOf, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import type { LibraryCall } from '../flow/trace.js'
import { atomsOf } from '../flow/values.js'
import { bodiesAround, nodesIn, wordsIn as writtenWords } from '../outline/bodies.js'
import { encloses } from '../spans.js'
import type { Check, Effect, Site } from '../subject.js'
import { control, siteKey } from './facts.js'
import { eachCall, rolesOf, stepsOf, type Reached } from './reach.js'
import { hasEffects, wordsIn } from './search.js'

const READ_ONLY =
  /^\s*((begin|start|set)\b[\w\s]*\bread[ _]only\b|pragma\s+query_only)(?!\s*(=|to)\s*(off|false|0))/i

const A_MODE = /read_?only|restricted|safe/i

const IN_ADDRESS = /[?&]mode=ro\b|default_transaction_read_only\s*=\s*(on|true|1)/i

/** The connection or the transaction is opened for reading. */
const opensForReading = (call: LibraryCall): boolean =>
  /\.(connect|create_pool|transaction|set_session|execution_options|create_engine|BeginTx)$/.test(
    call.path,
  ) &&
  (constantOf(select(call, 'readonly|read_only|postgresql_readonly|1.ReadOnly'))?.value === true ||
    atomsOf(select(call, '1.AccessMode'), 'external').some(({ path }) => path.endsWith('.ReadOnly')) ||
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

/** The branch for a mode that it stands in, where the tool was also followed down the other one. */
const modeAround = (machine: Machine, { site }: Check, effects: readonly Effect[]): Site[] =>
  bodiesAround(machine, site).flatMap(({ definition }) =>
    nodesIn(definition.body).flatMap((node) => {
      const last = node.kind === 'if' ? node.then.at(-1) : undefined
      if (node.kind !== 'if' || !last) return []
      const branch = { file: site.file, line: node.line, endLine: last.endLine }
      if (!encloses(branch, site) || !writtenWords([node.test]).some((word) => A_MODE.test(word))) return []
      const { endLine } = /^(return|throw|try)$/.test(last.kind) ? definition : node
      const other = { file: site.file, line: last.endLine + 1, endLine }
      return effects.some((each) => each.kind === 'query' && encloses(other, each.site)) ? [branch] : []
    }),
  )

export function withReadOnlyQueries(
  machine: Machine,
  effects: Effect[],
  reached: readonly Reached[],
): Effect[] {
  if (!effects.some(({ kind }) => kind === 'query')) return effects
  const found = eachCall(rolesOf(reached, 'effects'), ({ call }) => call).flatMap(
    ({ call, role, gate }): Check[] => {
      const texts = textsOf(select(call, role.find(({ kind }) => kind === 'query')?.target)).map(spell)
      return texts.some((text) => READ_ONLY.test(text))
        ? [{ ...control(call.site, 'READ ONLY', gate), kind: 'allowlist', values: ['reads'] }]
        : []
    },
  )
  // One switch serves all of a tool's drivers.
  const modes = found.flatMap((check) => (check.onByDefault ? modeAround(machine, check, effects) : []))
  const checks = modes.length > 0 ? found.map((check) => ({ ...check, onByDefault: false })) : found
  // Each driver has a file of its own, and a connection of its own.
  return effects.map((effect) =>
    effect.kind === 'query'
      ? {
          ...effect,
          ...(modes.some((branch) => encloses(branch, effect.site)) && { onByDefault: false }),
          checks: [
            ...effect.checks,
            ...checks.filter(({ site }) => site.file === effect.site.file),
            ...openedForReading(effect, reached),
          ],
        }
      : effect,
  )
}
