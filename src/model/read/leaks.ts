/** Where secrets are lost: in the source, a log, a prompt, or a request to another API. */
import type { Expression } from '../../extract/facts.js'
import { callsBehind, deepMarks, select, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK, RUN_TIME } from '../flow/marks.js'
import type { LibraryCall } from '../flow/trace.js'
import { atomsOf, valueOf, type Atom, type Value } from '../flow/values.js'
import {
  bodiesAround,
  callsAt,
  callsWithin,
  nodesIn,
  wordsIn as writtenWords,
  writtenName,
} from '../outline/bodies.js'
import { defaultSecrets } from '../outline/default-secrets.js'
import { literalKeys } from '../outline/literal-keys.js'
import { loggedAddresses } from '../outline/logged-addresses.js'
import { snakeCase } from '../snake-case.js'
import { spans } from '../spans.js'
import type { SecretHandling, Setting, Site } from '../subject.js'
import { callLabel, distinct, remembered, risk, siteKey } from './facts.js'
import { secretFields } from './handed-filters.js'
import { wordingOf } from './log-lines.js'
import { passesToken } from './passed-tokens.js'
import { stepsOf, type Reached } from './reach.js'
import { search, secretsIn } from './search.js'
import { inUse } from './strays.js'

const TOKEN =
  /^(sk-(ant-|proj-)?[\w-]{32,}|gh[pousr]_\w{36,}|github_pat_\w{60,}|xox[bp]-\d{8,}-[\w-]{20,}|AKIA[A-Z0-9]{16}|(hf|gsk|r8|sk_live)_[A-Za-z0-9]{24,}|(glpat|tvly|xai|pplx)-(?=.*\d)(?=.*[A-Z])[\w-]{20,})$/
/** A remote server's address with a long password in it, of capitals, small letters and digits. */
const SIGNED_ADDRESS =
  /^[a-z+]{4,20}:\/\/\w+:(?=\w*[A-Z])(?=\w*[a-z])(?=\w*\d)(?!\w*[pP]ass)\w{14,}@[a-z][\w-]*(\.[\w-]+){2,}/
const WRAPS_TEXT = /\.(\w+Message|(New)?TextBlock(Param)?)$/
const MAX_SHOWN = 24
const PLACEHOLDER =
  /example|x{6}|0{6}|123456|your|dummy|fake|test|placeholder|(-[a-z]{2,12}){3}-[a-z]{2,12}(-|$)/i

/** Secrets that a value spells out itself. One somewhere inside a large object is not shown to be printed. */
function secretsShown(value: Value | undefined): Setting[] {
  const isSimple = (each: Value | undefined): boolean => (each?.options.length ?? 0) <= 2
  const found = search([value], { calls: ({ path }) => WRAPS_TEXT.test(path) })
  return isSimple(value) && found.length <= MAX_SHOWN ? secretsIn(found.map(({ atom }) => valueOf(atom))) : []
}

/** A path to a key, a switch about one, or an address that may have no password in it, is not known to be secret. */
const IS_SECRET =
  /(api_?key|access_key|secret(_key)?|passw(or)?d|token|_pat|_(app|private|admin|read|write|service|signing|master)_key)$/i
const A_SWITCH = /(^|_)(allow|require|use|enable|disable|has|skip|show|log)_/i

export const namesASecret = (name: string): boolean => IS_SECRET.test(name) && !A_SWITCH.test(name)

const HIDES = /mask|redact|hide|obfuscat|censor|scrub|sanitiz|truncate|preview|fingerprint|^safe|\*{3}/

/** A helper that hides a key hands back an empty one as it is, which is no leak. */
const masksFirst = (machine: Machine, site: Site): boolean =>
  callsWithin(machine, site).some((each) =>
    [each.callee, ...each.args.map(({ value }) => value)].some((part) =>
      HIDES.test(snakeCase(writtenName(part))),
    ),
  )

const wrappedFields = remembered(
  (machine: Machine) => new Set(secretFields(machine).map(({ site }) => siteKey(site))),
)

/** What the project typed as a secret shows only once it is unwrapped, and is then one whatever its name. */
const unwraps = (machine: Machine, site: Site): boolean =>
  callsWithin(machine, site).some((each) => writtenName(each.callee) === 'get_secret_value')

/** A record is changed in place, so a copy that was cleaned before it is logged still seems to hold its key. */
const cleansACopy = (machine: Machine, site: Site): boolean =>
  bodiesAround(machine, site).some(({ definition }) =>
    writtenWords(definition.body).some((word) => word === 'pop' || HIDES.test(snakeCase(word))),
  )

/** A list of settings masks the secret ones, and prints the rest in the other branch. */
const isPastAMask = (machine: Machine, site: Site): boolean =>
  bodiesAround(machine, site).some(({ definition }) =>
    nodesIn(definition.body).some(
      (node) =>
        node.kind === 'if' &&
        node.otherwise.some((each) => spans(each, site.line)) &&
        writtenWords([node.test]).some((word) => NAMES_SECRETS.test(word)) &&
        writtenWords(node.then).some((word) => HIDES.test(snakeCase(word))),
    ),
  )

const NAMES_SECRETS = /secret|sensitive|passw|token|_key|^key$/i

const HANDS_OUT =
  /^(generate|create|issue|show|print|reveal|export)_(\w+_)?(token|key|secret|credentials?)s?$/

/** A command whose job is to give its user a token prints it. */
const handsOut = (machine: Machine, site: Site): boolean =>
  bodiesAround(machine, site).some(({ name }) => HANDS_OUT.test(name))

export const isEnvironment = (node: Expression): boolean =>
  node.kind === 'member'
    ? /^(os\.environ|process\.env)$/.test(`${writtenName(node.object)}.${node.name}`)
    : node.kind === 'template'
      ? node.parts.some(isEnvironment)
      : node.kind === 'call' &&
        /^(dict|str|dumps|stringify)$/.test(writtenName(node.callee)) &&
        node.args.some(({ value }) => isEnvironment(value))

const showsEnvironment = (machine: Machine, { marks, site }: LibraryCall): boolean =>
  (marks & MARK.environment) !== 0 &&
  callsAt(machine, site).some(
    ({ endLine, callee, args }) =>
      endLine === site.endLine &&
      /^(print|log|info|warn|warning|error)$/.test(writtenName(callee)) &&
      args.some(({ value }) => isEnvironment(value)),
  )

/** Many clients take it apart from the messages. */
const STANDING_PROMPT =
  'system|System|1.System|instructions|system_prompt|systemPrompt|options.system_prompt|options.systemPrompt|config.system_instruction|config.systemInstruction'

const TOKEN_FIELD = /\.((access_?|bearer_?)?token)$/i

/** What a value is, or spells out in its text. */
const partsShown = (value: Value | undefined): Value[] =>
  !value || value.options.length > 2
    ? []
    : [
        value,
        ...atomsOf(value, 'text').flatMap(({ parts }) => parts.filter((part) => typeof part !== 'string')),
      ]

/** A token that no setting names: one that a library minted, or that a client sent. */
function tokenAmong(shown: readonly (Value | undefined)[]): string | undefined {
  const parts = shown.flatMap(partsShown).flatMap(({ options }) => (options.length === 1 ? options : []))
  if (parts.some(({ atom }) => atom.kind === 'unknown' && /\.headers\.authorization$/i.test(atom.path)))
    return 'the authorization header'
  const isMinted = (atom: Atom): boolean =>
    atom.kind === 'external' &&
    !atom.made &&
    TOKEN_FIELD.test(atom.path) &&
    callsBehind(atom).some(({ entries }) => entries.some(({ credential }) => credential))
  return parts.some(({ atom }) => isMinted(atom)) ? 'an access token' : undefined
}

/** A count of the variables, or a list of their names, shows no value. */
const showsNoValues = (machine: Machine, site: Site): boolean =>
  callsWithin(machine, site).some(
    ({ callee, args }) =>
      /^(len|keys|list|sorted)$/.test(writtenName(callee)) &&
      [...args.map(({ value }) => value), ...(callee.kind === 'member' ? [callee.object] : [])].some(
        isEnvironment,
      ),
  )

const spellsEnvironment = (machine: Machine, value: Value | undefined): boolean =>
  (deepMarks(value) & MARK.environment) !== 0 &&
  search([value], {}).some(
    ({ atom }) =>
      atom.kind === 'text' &&
      atom.parts.some(
        (part) =>
          typeof part !== 'string' &&
          (deepMarks(part) & (MARK.environment | MARK.filtered | MARK.redacted | RUN_TIME)) ===
            MARK.environment,
      ) &&
      !showsNoValues(machine, atom.site),
  )

function leaks(
  machine: Machine,
  { step: { call }, gate, caller }: Reached<'call'>,
  filtersLogs: boolean,
): SecretHandling[] {
  const fault = (kind: SecretHandling['kind'], label: string): SecretHandling[] => [
    { ...risk(call.site, label, gate), kind },
  ]
  if (passesToken(machine, call)) return fault('passed-through', callLabel(call))
  for (const { log, model: asked, agent, run } of call.entries) {
    if (log === 'console' && handsOut(machine, call.site)) continue
    const model = asked ?? agent ?? run
    const shown =
      log === 'console' || log === 'info'
        ? valuesIn(call.args)
        : model && model.prompt !== 'all'
          ? [select(call, model.prompt), select(call, STANDING_PROMPT)]
          : []
    if (log && !filtersLogs && shown.length > 0 && showsEnvironment(machine, call))
      return fault('logged', 'the whole environment')
    if (model && shown.some((each) => spellsEnvironment(machine, each)))
      return fault('in-prompt', 'the whole environment')
    const token = call.marks & MARK.redacted || (log && filtersLogs) ? undefined : tokenAmong(shown)
    if (token && !masksFirst(machine, call.site)) return fault(log ? 'logged' : 'in-prompt', token)
    const [secret] =
      call.marks & MARK.redacted
        ? []
        : shown
            .flatMap(secretsShown)
            .filter(
              ({ name, site }) =>
                (wrappedFields(machine).has(siteKey(site))
                  ? unwraps(machine, call.site)
                  : IS_SECRET.test(name)) && !A_SWITCH.test(name),
            )
    if (secret?.source !== 'environment' || masksFirst(machine, call.site)) continue
    if (!log) return fault('in-prompt', secret.name)
    // The project's own logger only passes the line on, and may hold it back.
    const { site, level } = wordingOf(call.site, caller)
    if (level === 'debug' || level === 'verbose' || masksFirst(machine, site) || handsOut(machine, site))
      continue
    if (isPastAMask(machine, call.site)) continue
    const isInARecord = search(shown, {}).some(({ atom }) => atom.kind === 'thing')
    if (isInARecord && (filtersLogs || [call.site, site].some((each) => cleansACopy(machine, each)))) continue
    return [
      { ...risk(site, secret.name, gate), kind: 'logged', ...(site !== call.site && { via: [call.site] }) },
    ]
  }
  return []
}

export function readLeaks(
  machine: Machine,
  reached: readonly Reached[],
  strays: ReadonlySet<string>,
  protections: readonly SecretHandling[],
): SecretHandling[] {
  const filtersLogs = protections.some(({ covers }) => covers?.includes('logs'))
  const committed = [...machine.literals.values()]
    .flatMap((value) => atomsOf(value, 'constant'))
    .filter(
      ({ value }) =>
        typeof value === 'string' &&
        (TOKEN.test(value) || SIGNED_ADDRESS.test(value)) &&
        !PLACEHOLDER.test(value),
    )
    .map(({ site }): SecretHandling => ({ ...risk(site, 'a literal key', undefined), kind: 'committed' }))
  const written = [
    ...defaultSecrets(machine),
    ...literalKeys(machine),
    ...(filtersLogs ? [] : loggedAddresses(machine)),
  ]
  return distinct(
    [
      ...committed,
      ...stepsOf(reached, 'call').flatMap((each) => leaks(machine, each, filtersLogs)),
      ...inUse(written, strays),
    ],
    ({ kind, site }) => `${kind}:${siteKey(site)}`,
  )
}
