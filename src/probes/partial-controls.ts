/** Gaps in a control that is there: what it leaves out, where the rest of it was followed. */
import { RUN_LIMITS, type Limit, type Sandbox } from '../model/subject.js'
import {
  active,
  approvalsOf,
  checksOf,
  is,
  isNamedForChange,
  isSteered,
  isSure,
  onlyAsks,
  powerOf,
} from './effects.js'
import { lacking, sandboxesOf, whenInUse } from './executions.js'
import { apart, byName, risk, together, type Cited, type Finder } from './probe.js'
import { isServer, type View } from './view.js'
import { join, say } from './words.js'

/** Only where each tool is flagged by itself is it certain that the others are not held somewhere out of sight. */
function leftUnflagged(view: View): Cited[] {
  const held = view.actions.filter((action) => approvalsOf(action).length > 0)
  const gate = held.flatMap(approvalsOf)
  if (isServer(view) || gate.length === 0 || !gate.every(({ byOption }) => byOption)) return []
  const list = gate.find(({ flagged }) => flagged)?.site
  const strongest = Math.max(...held.map(powerOf))
  return view.actions
    .filter((action) => is(action, 'remote-write', 'remote-delete', 'message', 'file-write', 'file-delete'))
    .filter(
      (action) => isSure(action) && !onlyAsks(action) && (isSteered(action) || isNamedForChange(action)),
    )
    .filter((action) => action.effect.approvals.length === 0 && powerOf(action) <= strongest)
    .map(({ label, site, tool }) => ({ label, site: list ?? tool?.site ?? site }))
}

const followed = (view: View): Sandbox[] =>
  sandboxesOf(view).filter((each) => !each.inferred && !each.aroundProgram && !each.optionsUnclear)

/** A container of which no option was seen may have been started elsewhere. */
const hasOptions = ({ network, hardening, resourceLimits, definedAt }: Sandbox): boolean =>
  hardening.length > 0 || network === 'closed' || resourceLimits || definedAt !== undefined

const isKnownOpen = (sandbox: Sandbox): boolean =>
  sandbox.network === 'open' && (sandbox.kind !== 'container' || sandbox.ephemeral || hasOptions(sandbox))

const containers = (view: View): Sandbox[] =>
  followed(view).filter((each) => each.kind === 'container' && hasOptions(each))

type Gaps = NonNullable<Finder<Sandbox>['gaps']>

/** A container's options are changed in the file that defines it. */
const whereDefined =
  (gaps: Gaps): Gaps =>
  (hits, words, view) =>
    gaps(hits, words, view).map((gap) => {
      const site = hits.find((each) => each.site === gap.site)?.definedAt
      return site ? { ...gap, site, filedUnder: gap.site.file } : gap
    })

const HUGE_STEPS = 1000

/** With no limit of any kind, the loop is reported as endless instead. */
function idleStepLimit(view: View): Limit[] {
  const limits = isServer(view) ? [] : view.subject.limits.filter(({ kind }) => RUN_LIMITS.includes(kind))
  const steps = limits.filter(({ kind }) => kind === 'steps')
  if (active(limits).length === 0 || active(steps).some(({ value }) => (value ?? 0) < HUGE_STEPS)) return []
  const isNone = ({ value, inferred, unclearDefault, label, setting }: Limit): boolean =>
    value === null && !inferred && !unclearDefault && (setting?.name ?? label) === label
  return (active(steps).length > 0 ? active(steps) : steps.filter(isNone)).slice(0, 1)
}

export const partialControlProbes = [
  risk({
    id: 'unflagged-actions',
    question: 'Is a tool that changes things left out of the approval that others have?',
    search: 'tools that change things and are not flagged for approval',
    finds: leftUnflagged,
    yes: 'change{s} things and {is|are} not flagged for approval, as other tools are',
    no: 'no tool was seen to be left out of an approval that others have',
    gaps: byName(),
  }),
  risk({
    id: 'unchecked-redirects',
    question: 'Does a request follow redirects past its check on the host?',
    search: 'host checks in front of requests that follow redirects',
    finds: ({ actions }) =>
      actions.filter((action) => {
        const checks = checksOf(action, 'host-allowlist', 'internal-address-block')
        const isNear = [action.tool, ...checks].some((each) => each?.site.file === action.site.file)
        return (
          is(action, 'fetch') &&
          isSure(action) &&
          isNear &&
          checks.length > 0 &&
          checks.every(({ coversRedirects }) => coversRedirects === false)
        )
      }),
    yes: 'check{s} the first host only, and then follow{s} redirects to any other',
    no: 'no checked request was seen to follow redirects',
    gaps: apart(),
  }),
  risk({
    id: 'open-sandboxes',
    question: 'Can code in a sandbox reach any host?',
    search: 'sandboxes with an open network',
    finds: (view) => followed(view).filter(isKnownOpen),
    yes: (hits, view) =>
      whenInUse(hits, view) +
      say(hits, 'leave{s} the network open, so code inside can send out whatever it is given'),
    no: 'no sandbox was seen to leave the network open',
    gaps: whereDefined(together(() => '')),
  }),
  risk({
    id: 'half-hardened-containers',
    question: 'Is a container started with only some of the usual restrictions?',
    search: 'restrictions on containers',
    finds: (view) => containers(view).filter((each) => lacking(each).length > 0),
    yes: (hits, view) =>
      `${whenInUse(hits, view)}${say(hits, 'start{s} a container without')} ${join(hits.slice(0, 1).flatMap(lacking))}`,
    no: 'no container was seen to have only some of the usual restrictions',
    gaps: whereDefined(apart((sandbox) => lacking(sandbox).join())),
  }),
  risk({
    id: 'loosened-containers',
    question: 'Is a container started with an option that undoes one of its restrictions?',
    search: 'added capabilities, unconfined profiles and the host’s processes',
    finds: (view) => sandboxesOf(view).flatMap(({ loosenedBy }) => loosenedBy ?? []),
    yes: 'undo{es} a restriction that keeps the model’s code inside its container',
    no: 'no option was seen to undo a container’s restrictions',
    gaps: byName(),
  }),
  risk({
    id: 'unlimited-containers',
    question: 'Can code in a container use up the host’s memory or processors?',
    search: 'containers with no resource limits',
    finds: (view) => containers(view).filter(({ resourceLimits }) => !resourceLimits),
    yes: 'start{s} a container with no limit on its memory, processors or processes',
    no: 'no container was seen to lack resource limits',
    gaps: whereDefined(together(() => '')),
  }),
  risk({
    id: 'servers-with-environment',
    question: 'Is an MCP server that the project names started with the whole environment?',
    search: 'MCP servers that inherit the environment',
    finds: ({ subject }) =>
      active(subject.extensions).filter(
        ({ kind, chosenBy, runs, own, unreached, inferred }) =>
          kind === 'mcp-local' &&
          chosenBy === 'project' &&
          runs === 'full-environment' &&
          !own &&
          !unreached &&
          !inferred,
      ),
    yes: 'get{s} the whole environment, keys included',
    no: 'no MCP server that the project names was seen to inherit the environment',
    gaps: byName(),
  }),
  risk({
    id: 'idle-step-limit',
    question: 'Is the limit on steps too large to stop anything, or set to none beside other limits?',
    search: 'limits on steps that are huge or none',
    finds: idleStepLimit,
    yes: (hits) =>
      say(
        hits,
        hits[0]?.value ? `allow{s} ${hits[0].value} steps by default` : 'set{s} no limit on steps by default',
      ),
    no: 'no limit on steps was seen to be huge, or set to none',
    gaps: byName(),
  }),
]
