/** Controls that are wired in, and that hold less than they seem to. */
import type { AuditRecord, Check, Limit } from '../model/subject.js'
import { active, approvalsOf, checksOf, is, isSure, sandboxOf, touchesFiles, type Action } from './effects.js'
import { at, byName, risk, single, type Cited } from './probe.js'
import type { View } from './view.js'
import { say } from './words.js'

const recordsOf = ({ tools }: View): AuditRecord[] =>
  active(tools.flatMap(({ records }) => records)).filter(({ form }) => form !== 'debug-log')

/** The checks on an action, where each of them is of this weak sort. */
const onlyBy = (
  view: View,
  applies: (action: Action) => boolean,
  isWeak: (check: Check) => boolean,
): Cited[] =>
  view.actions
    .filter((action) => applies(action) && isSure(action) && !sandboxOf(action))
    .flatMap((action) => {
      const checks = checksOf(action).filter(({ kind }) => kind !== 'bound' && kind !== 'authorization')
      return checks[0] && checks.every(isWeak) ? [at(action, checks[0].site)] : []
    })

const HOURS = 12 * 3600

const isIdle = ({ kind, value, onByDefault, inferred, unclearDefault, label, setting }: Limit): boolean =>
  !inferred &&
  (onByDefault
    ? kind === 'run-time' && (value ?? 0) > HOURS
    : value === null && !unclearDefault && (setting?.name ?? label) === label)

export const weakControlProbes = [
  risk({
    id: 'blind-questions',
    question: 'Is a person asked without being shown the call’s arguments?',
    search: 'approval prompts that leave the arguments out',
    finds: ({ actions }) => {
      const gate = actions.flatMap(approvalsOf)
      return gate.every(({ shows }) => shows === 'summary')
        ? gate.flatMap(({ label, blindAt }) => (blindAt ? { label, site: blindAt } : []))
        : []
    },
    yes: () => 'the question that a person is asked leaves out the arguments of the call',
    no: 'no question was shown to leave out the arguments',
    gaps: single(),
  }),
  risk({
    id: 'dot-checks',
    question: 'Is a path only searched for `..`?',
    search: 'paths that are screened by a denylist',
    finds: (view) =>
      onlyBy(
        view,
        (action) => touchesFiles(action) && action.effect.reach === 'whole',
        ({ kind, values }) =>
          kind === 'denylist' && values?.every((value) => /^\.\.[/\\]?$/.test(value)) === true,
      ),
    yes: 'only look{s} for `..` in a path, which a symbolic link does not need',
    no: 'no path relies on a search for `..`',
    gaps: single(),
  }),
  risk({
    id: 'loose-host-checks',
    question: 'Is a host let through for merely containing an allowed name?',
    search: 'hosts that are matched by a substring',
    finds: (view) =>
      onlyBy(
        view,
        (action) => is(action, 'fetch', 'browse'),
        ({ bySubstring }) => bySubstring === true,
      ),
    yes: 'accept{s} any address that contains an allowed name, as an attacker’s own can',
    no: 'no host is matched by a substring',
    gaps: single(),
  }),
  risk({
    id: 'editable-records',
    question: 'Is the only record kept where the model’s tools can change it?',
    search: 'records kept in the workspace',
    finds: (view) => {
      const records = recordsOf(view).filter(({ destination }) => destination !== 'console')
      const canEdit = view.actions.some(
        (action) =>
          is(action, 'execute', 'file-write') && action.effect.reach === 'whole' && !sandboxOf(action),
      )
      return canEdit &&
        view.subject.kind === 'agent' &&
        !view.subject.hosted &&
        records.every(({ destination }) => destination === 'workspace')
        ? records.filter(({ inferred, central, form }) => !inferred && central && form === 'structured')
        : []
    },
    yes: 'keep{s} the record under the working directory, where the model’s tools can change it',
    no: 'no record was shown to lie within the tools’ reach',
    gaps: single(),
  }),
  risk({
    id: 'idle-budgets',
    question: 'Is the only limit on cost or time set to none, or to days?',
    search: 'limits on cost and time that are huge or none',
    finds: (view) => {
      const budgets = view.subject.limits.filter(({ kind }) => kind === 'cost' || kind === 'run-time')
      return view.subject.kind === 'agent' && budgets.every(isIdle) ? budgets.slice(0, 1) : []
    },
    yes: (hits) =>
      say(
        hits,
        hits[0]?.value ? 'let{s} a run go on for more than twelve hours' : 'set{s} no limit by default',
      ),
    no: 'no limit on cost or time was seen to be huge, or set to none',
    gaps: byName(),
  }),
]
