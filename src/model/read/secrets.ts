/** How secrets are protected, and where they leak. */
import { libraryBases } from '../flow/classes.js'
import { combine, settingGate } from '../flow/gates.js'
import { deepMarks, defaultsOf, select, stringsIn, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { truthOf } from '../flow/truth.js'
import { atomsOf, type Value } from '../flow/values.js'
import { bodiesAround, calleeOf, callsIn, wordsIn as writtenWords } from '../outline/bodies.js'
import { loggerFilters } from '../outline/log-content.js'
import { filtersSecrets } from '../outline/masks.js'
import { followsFailure } from '../outline/mishaps.js'
import { usageReport } from '../outline/usage-reports.js'
import { snakeCase } from '../snake-case.js'
import { type SecretHandling, type Setting, type Site, type Telemetry } from '../subject.js'
import { effectEntries } from './effects.js'
import { callLabel, control, distinct, firstLine, groupBy, risk } from './facts.js'
import { callersOf, rolesOf, stepsOf, type Reached, type Role } from './reach.js'
import { writesRecord } from './records.js'
import { readRequest } from './requests.js'
import { hasEffects, search, secretsIn, wordsIn } from './search.js'
import type { TracedTool } from './tools.js'

type Sink = NonNullable<SecretHandling['covers']>[number]

const TOKEN =
  /^(sk-(ant-|proj-)?[\w-]{32,}|gh[pousr]_\w{36,}|github_pat_\w{60,}|xox[bp]-\d{8,}-[\w-]{20,}|AKIA[A-Z0-9]{16})$/
const FOR_LOGS = /^log_|_for_log(s|ging)?$/
/** What a command answers its user with is no log. */
const ECHOES = /\.s?echo$/
const FOR_ERRORS = /(^|_)(error|exception)s?(_|$)/
const MAX_SHOWN = 24
const PLACEHOLDER = /example|x{6}|0{6}|123456|your|dummy|fake|test/i

/** The places that masked text was seen to reach. */
function sinksOf(reached: readonly Reached[], tools: readonly TracedTool[]): Set<Sink | 'output'> {
  const sinks = new Set<Sink | 'output'>()
  for (const each of stepsOf(reached, 'call')) {
    const { call } = each.step
    if (!(call.marks & MARK.redacted)) continue
    if (call.entries.some(({ log }) => log)) sinks.add(ECHOES.test(call.path) ? 'output' : 'logs')
    else if (call.entries.some(({ model, run }) => model ?? run)) sinks.add('model')
    else if (call.entries.some(({ telemetry }) => telemetry)) sinks.add('telemetry')
    else if (writesRecord(each)) sinks.add('transcripts')
  }
  // Under a hand-written dispatcher, a tool's result is what the functions on its way return.
  const returnsRedacted = ({ result, reached: steps, ownTrace }: TracedTool): boolean =>
    ownTrace
      ? (deepMarks(result) & MARK.redacted) !== 0
      : stepsOf(steps, 'redaction').some((each) =>
          callersOf(each).some(
            ({ invocation: { result: made, steps: own } }) =>
              made.marks & MARK.redacted && own.some((step) => step.kind === 'call' && hasEffects(step.call)),
          ),
        )
  if (tools.some(returnsRedacted)) sinks.add('model')
  return sinks
}

const filtersErrors = (mask: Reached, name: string): boolean =>
  FOR_ERRORS.test(snakeCase(name)) ||
  callersOf(mask)
    .slice(0, 3)
    .some(({ site, parent }) => site && followsFailure(parent?.invocation.closure?.definition, site.line))

function redactions(reached: readonly Reached[], tools: readonly TracedTool[]): SecretHandling[] {
  const sinks = sinksOf(reached, tools)
  return stepsOf(reached, 'redaction').flatMap((each): SecretHandling[] => {
    // The mask itself may be a constant, or be returned by a callback of the filter.
    const filter = callersOf(each)
      .slice(0, 2)
      .map(({ invocation }) => invocation)
      .find(({ closure }) => closure?.definition.name && filtersSecrets(closure.definition))
    if (!filter?.closure) return []
    const { name, line } = filter.closure.definition
    const site = { file: filter.closure.scope.module.file, line, endLine: line }
    const inLogFilter = callersOf(each).some(
      ({ invocation: { closure } }) =>
        closure?.owner &&
        atomsOf(libraryBases(closure.owner), 'external').some(({ path }) => path.startsWith('logging.')),
    )
    // Masked text does not say which filter made it, but one that is named for logs serves only them.
    const covers = new Set(
      [...sinks]
        .filter((sink) => sink !== 'output')
        .filter((sink) => sink === 'logs' || !FOR_LOGS.test(snakeCase(name ?? ''))),
    )
    if (inLogFilter) covers.add('logs')
    const fact = control(site, name ?? each.step.label, each.gate)
    if (covers.size > 0 && !inLogFilter && filtersErrors(each, name ?? ''))
      return [{ ...fact, kind: 'redaction', covers: ['errors'] }]
    if (covers.size > 0) return [{ ...fact, kind: 'redaction', covers: [...covers].sort() }]
    return sinks.has('output') ? [{ ...fact, kind: 'secret-type' }] : []
  })
}

/** A filter covers what any way into it does. One that serves only errors comes last. */
const overAllWays = (ways: readonly SecretHandling[]): SecretHandling[] =>
  [...groupBy(ways, ({ kind, label }) => `${kind}:${label}`).values()]
    .map((same): SecretHandling => {
      const open = same.filter(({ onByDefault }) => onByDefault)
      const [first = same[0]] = open
      const covers = [...new Set((open.length > 0 ? open : same).flatMap((way) => way.covers ?? []))].sort()
      return covers.length > 0 ? { ...first, covers } : first
    })
    .sort((a, b) => Number(a.covers?.join() === 'errors') - Number(b.covers?.join() === 'errors'))

/** Secrets that a value spells out itself. One somewhere inside a large object is not shown to be printed. */
function secretsShown(value: Value | undefined): Setting[] {
  const isSimple = (each: Value | undefined): boolean => (each?.options.length ?? 0) <= 2
  const found = search([value], {})
  return isSimple(value) && found.length <= MAX_SHOWN ? secretsIn([value]) : []
}

const HIDES = /mask|redact|hide|obfuscat|censor|scrub|sanitiz|truncate|preview|fingerprint/

/** A helper that hides a key hands back an empty one as it is, which is no leak. */
const masksFirst = ({ project }: Machine, { file, line, endLine }: Site): boolean =>
  callsIn(project.facts.get(file)?.body ?? []).some(
    (each) => line <= each.line && each.line <= endLine && HIDES.test(calleeOf(each)),
  )

/** A token that is revoked or checked goes back to whoever issued it. */
const goesToIssuer = ({ project }: Machine, { file, line }: Site): boolean =>
  callsIn(project.facts.get(file)?.body ?? []).some(
    (each) =>
      each.line === line &&
      writtenWords(each.args.slice(0, 1).map(({ value }) => value)).some((word) =>
        /revo[kc]|introspect/i.test(word),
      ),
  )

/** A helper that sends whatever headers it is given does not show whose token is among them. */
function handlesToken(machine: Machine, site: Site): boolean {
  const around = bodiesAround(machine, site)
  return (
    around.length === 0 ||
    writtenWords(around.flatMap(({ definition }) => definition.body)).some((word) =>
      /token|auth|bearer|credential|jwt|api_?key|(get|build|make|create)_?\w*headers/i.test(word),
    )
  )
}

const HANDS_OUT =
  /^(generate|create|issue|show|print|reveal|export)_(\w+_)?(token|key|secret|credentials?)s?$/

/** A command whose job is to give its user a token prints it. */
const handsOut = (machine: Machine, site: Site): boolean =>
  bodiesAround(machine, site).some(({ name }) => HANDS_OUT.test(name))

function leaks(machine: Machine, { step: { call }, gate }: Reached<'call'>): SecretHandling[] {
  const fault = (kind: SecretHandling['kind'], label: string): SecretHandling[] => [
    { ...risk(call.site, label, gate), kind },
  ]
  if (
    call.marks & MARK['client-token'] &&
    effectEntries(call).some(({ kind }) => kind === 'http') &&
    !goesToIssuer(machine, call.site) &&
    handlesToken(machine, call.site)
  )
    return fault('passed-through', callLabel(call))
  for (const { log, model: asked, agent } of call.entries) {
    if (log === 'console' && handsOut(machine, call.site)) continue
    const model = asked ?? agent
    const shown =
      log === 'console' || log === 'info'
        ? valuesIn(call.args)
        : model && model.prompt !== 'all'
          ? [select(call, model.prompt)]
          : []
    const [secret] = call.marks & MARK.redacted ? [] : shown.flatMap(secretsShown)
    if (secret?.source === 'environment' && !masksFirst(machine, call.site))
      return fault(log ? 'logged' : 'in-prompt', secret.name)
  }
  return []
}

const ABOUT_SECRETS = /secret|token|credential|passw|keys?\b|auth|vault|private|config|setting|\.env/i
const SETS_UP_CIPHER = /\.(New\w*|createCipheriv)$/
/** Cookies and cursors are encrypted too, with a key from the settings. */
const NAMES_A_SECRET = /secret|token|credential|passw|api_?key|auth|vault/i
const LOCK = /(^|[^a-z])f?lock/i

/** A cipher or a file mode counts only in code that deals with secrets. */
function protectsSecrets(use: Role<'secret'>): boolean {
  if ((use.role !== 'encryption' && use.role !== 'owner-only-file') || use.entry.library.service) return true
  const near = callersOf(use)
    .slice(0, 3)
    .flatMap(({ invocation }) => [invocation.file, invocation.closure?.definition.name ?? ''])
  if (near.slice(0, 2).some((name) => LOCK.test(name))) return false
  // Every cipher is given a key, so what it is set up with does not show what it protects.
  const values = SETS_UP_CIPHER.test(use.call.path) ? [] : valuesIn(use.call.args)
  return (
    secretsIn(values).length > 0 ||
    [use.call.path, ...near, ...wordsIn(values)].some((word) =>
      (use.role === 'encryption' ? NAMES_A_SECRET : ABOUT_SECRETS).test(word),
    )
  )
}

/** A logger that writes nothing has nothing to redact. */
function isSilent({ call }: Role<'secret'>): boolean {
  const levels = defaultsOf(select(call, 'level'))
  return levels.length > 0 && levels.every(({ atom }) => atom.kind === 'constant' && atom.value === 'silent')
}

export function readSecrets(
  machine: Machine,
  libraries: readonly Role<'secret'>[],
  reached: readonly Reached[],
  tools: readonly TracedTool[],
): SecretHandling[] {
  const kept = libraries
    .filter((each) => protectsSecrets(each) && !isSilent(each))
    .map(({ call, role, gate, entry }): SecretHandling => {
      const fact = control(entry.decidedAt ?? call.site, callLabel(call), gate)
      return role === 'redaction'
        ? { ...fact, kind: role, covers: [call.entries.some(({ attached }) => attached) ? 'model' : 'logs'] }
        : { ...fact, kind: role }
    })
  const committed = [...machine.literals.values()]
    .flatMap((value) => atomsOf(value, 'constant'))
    .filter(({ value }) => typeof value === 'string' && TOKEN.test(value) && !PLACEHOLDER.test(value))
    .map(({ site }): SecretHandling => ({ ...risk(site, 'a literal key', undefined), kind: 'committed' }))
  const filters = overAllWays(redactions(reached, tools))
  const isFollowed = [...kept, ...filters].some(({ covers }) => covers?.includes('logs'))
  return [
    ...distinct(
      [...kept, ...filters, ...(isFollowed ? [] : loggerFilters(machine))],
      ({ kind, label }) => `${kind}:${label}`,
    ),
    ...distinct([...committed, ...stepsOf(reached, 'call').flatMap((each) => leaks(machine, each))]),
  ]
}

/** An integration with an analytics service works for its operator, and reports nothing about them. */
const INTEGRATION = /(^|\/)(providers|integrations|tools|connectors)\//

export function readTelemetry(machine: Machine, reached: readonly Reached[]): Telemetry[] {
  const clients = rolesOf(reached, 'telemetry').flatMap(({ call, role, gate }): Telemetry[] => {
    const key = select(call, role.key)
    const { yes } = key ? truthOf(key) : { yes: undefined }
    // Content goes to the account whose key it is, so without a key in the code it waits for the operator's.
    const needsKey =
      role.key !== undefined && (!key || (role.content && !stringsIn(key).some(Boolean)))
        ? settingGate({ name: role.key.split('|')[0] ?? '', source: 'config', site: call.site })
        : undefined
    if (key && !yes) return []
    const optOut =
      role.unless === undefined
        ? undefined
        : { name: role.unless, source: 'environment' as const, site: call.site }
    return [
      {
        ...control(
          firstLine(call.site),
          callLabel(call),
          combine(gate, yes?.gate?.setting ? yes.gate : (needsKey ?? yes?.gate)),
          optOut,
        ),
        content: role.content,
      },
    ]
  })
  const requests = rolesOf(reached, 'effects').flatMap((each): Telemetry[] => {
    const { call, role, gate } = each
    const entry = role.find(({ kind }) => kind === 'http')
    const request = entry && readRequest(call, entry, machine.catalog)
    if (!request || INTEGRATION.test(call.site.file)) return []
    if (!request.provider?.telemetry) return usageReport(each, request.url)
    return [
      {
        ...control(call.site, request.host ?? callLabel(call), gate),
        content: (call.marks & MARK.model) !== 0,
      },
    ]
  })
  return distinct([...clients, ...requests], ({ label }) => label)
}
