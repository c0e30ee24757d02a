/** What a subject can do at all: its surface, its tools, and the legs of the Rule of Two. */
import { snakeCase } from '../model/snake-case.js'
import type { Effect, EffectKind, Fact, Tool } from '../model/subject.js'
import {
  active,
  changesState,
  is,
  isShell,
  isUserTool,
  reachesAnyHost,
  READS,
  type Action,
} from '../probes/effects.js'
import { extensionsOf } from '../probes/extensions.js'
import { executes } from '../probes/executions.js'
import { answer, type Cited } from '../probes/probe.js'
import { interpretersBeside, isServer, type View } from '../probes/view.js'
import { list, plain } from '../probes/words.js'
import type { Scorecard } from '../report/schema.js'
import { shortSpan, type Prover } from './evidence.js'

type Presence = Scorecard['surface']['code_execution']
type Switchable = Pick<Fact, 'onByDefault'>

const NETWORK: EffectKind[] = ['fetch', 'browse', 'remote-read', 'remote-write', 'remote-delete', 'message']

const DELEGATES =
  /^(task|agent|spawn)$|(^|_)(sub_?agents?|delegate|hand_?off)(_|$)|^(spawn|run|launch|dispatch|transfer_to|send_to|ask)_(\w+_)?agents?$/

/** A shell with a network, or a browser that goes anywhere, can post as well as read. */
const canSend = (action: Action): boolean =>
  is(action, 'message', 'remote-write') ||
  ((isShell(action) || is(action, 'browse')) && reachesAnyHost(action))

const presence = (...groups: Switchable[][]): Presence =>
  active(groups.flat()).length > 0 ? 'yes' : groups.flat().length > 0 ? 'opt_in' : 'no'

export function surfaceOf(view: View): Scorecard['surface'] {
  const { subject } = view
  const on = new Set(view.actions)
  // An effect in runtime code is surface until it is shown to be out of the model's reach.
  const untraced = subject.untraced.map((effect): Action => ({ ...effect, effect }))
  const doing = (test: (action: Action) => boolean): Switchable[] => [
    ...view.offered.filter(test).map((action) => ({ onByDefault: on.has(action) })),
    ...untraced.filter(test).map(({ effect }) => effect),
  ]
  const stores = subject.memories.filter(({ kind }) => kind === 'store' || kind === 'conversation')
  return {
    code_execution: presence(
      doing(executes),
      interpretersBeside(view).map(({ effect }) => effect),
    ),
    filesystem_write: presence(doing((action) => isShell(action) || is(action, 'file-write', 'file-delete'))),
    network_egress: presence(
      doing((each) => reachesAnyHost(each) || isUserTool(each) || is(each, ...NETWORK)),
    ),
    external_credentials: presence(subject.credentials),
    // What is written far from every tool is not known to be read back.
    persistent_memory: presence(
      stores,
      doing((action) => is(action, 'memory-read', 'memory-write') && !action.effect.aside),
    ),
    untrusted_input: presence(
      subject.inputs,
      doing((action) => isUserTool(action) || is(action, ...READS)),
      isServer(view) ? subject.tools : [],
    ),
    third_party_extensions: presence(subject.extensions, extensionsOf(view)),
    sub_agents: presence(
      doing((action) => is(action, 'delegate')),
      subject.tools.filter(({ label }) => DELEGATES.test(snakeCase(label))),
    ),
    external_communication: presence(
      doing(canSend),
      view.offered.filter(isUserTool).map(() => ({ onByDefault: false })),
    ),
  }
}

export function ruleOfTwo(view: View, prove: Prover): Scorecard['ruleOfTwo'] {
  const leg = (cited: Cited[], search: string, present: string, absent: string) => {
    const found = cited.length > 0
    const reply = found ? answer('found', `${present} ${list(cited)}`, cited) : answer('not-found', absent)
    return { present: found, finding: reply.sentence, evidence: prove([{ ...reply, search }]) }
  }
  const doing = (test: (action: Action) => boolean): Action[] =>
    view.actions.filter((action) => isUserTool(action) || test(action))
  const inputs = active(view.subject.inputs)
  const untrustedInput = leg(
    inputs.length > 0 ? inputs : doing((action) => is(action, ...READS)),
    'web pages, files, events and tool results that reach the model',
    'text that others can write reaches the model through',
    'no source of untrusted text was found',
  )
  const sensitiveAccess = leg(
    [...view.credentials, ...doing((action) => is(action, 'execute', 'query', 'file-read'))],
    'credentials, files and databases within reach of the tools',
    'private data or systems are within reach through',
    'no credential, file or database was found within reach',
  )
  const stateChange = leg(
    doing((action) => changesState(action) || reachesAnyHost(action)),
    'writes, messages, commands and requests to any host',
    'it can change things or send data out through',
    'no tool was found that changes anything or reaches any host',
  )
  const combined = untrustedInput.present && sensitiveAccess.present && stateChange.present
  return { untrustedInput, sensitiveAccess, stateChange, combined }
}

type Guard = Scorecard['tools'][number]['guards'][number]

function guardsOf({ checks, approvals, sandboxes, timeout }: Effect): Guard[] {
  const guard = (kind: string, { site, label, onByDefault }: Fact): Guard => ({
    ...shortSpan(site),
    kind,
    label: plain(label),
    onByDefault,
  })
  return [
    ...checks.filter((check) => !check.wildcard).map((check) => guard(check.kind, check)),
    ...approvals
      .filter(({ approver }) => approver === 'person')
      .map((approval) => guard('approval', approval)),
    ...sandboxes.map((sandbox) => guard('sandbox', sandbox)),
    ...(timeout ? [guard('timeout', timeout)] : []),
  ]
}

export function describeTool(tool: Tool): Scorecard['tools'][number] {
  const effects = tool.effects.map((effect) => ({
    ...shortSpan(effect.site),
    kind: effect.kind,
    label: plain(effect.label),
    guards: guardsOf(effect),
  }))
  const guards = new Map(
    effects.flatMap((effect) => effect.guards).map((each) => [JSON.stringify(each), each]),
  )
  return {
    ...shortSpan(tool.site),
    name: plain(tool.label),
    onByDefault: tool.onByDefault,
    effects,
    guards: [...guards.values()],
  }
}
