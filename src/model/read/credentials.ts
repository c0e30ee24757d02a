/** The credentials that the code holds, and the most that each allows. */
import type { Catalog } from '../catalog/index.js'
import { matchesText } from '../catalog/pattern.js'
import type { Provider } from '../catalog/schema.js'
import { libraryBases } from '../flow/classes.js'
import { isCredentialName, type Gate } from '../flow/gates.js'
import { constantsIn, defaultsOf, fieldOf, select, stringOf, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { atomsOf, type Value } from '../flow/values.js'
import { wordsIn } from '../outline/bodies.js'
import { declaredKeys } from '../outline/key-names.js'
import { actsForUsers, dropsValue, onlyTests, readsByConstant } from '../outline/key-reads.js'
import type { Credential, Fact, Setting, Site } from '../subject.js'
import { callLabel, distinct, risk, siteKey } from './facts.js'
import { withModelKeys } from './model-keys.js'
import { rolesOf, stepsOf, type Reached, type Role } from './reach.js'
import { readRequest } from './requests.js'
import { callsIn, secretsIn } from './search.js'
import { hasClientId, serviceKeyTest } from './service-keys.js'

/** Secrets that prove something to this program, and open no other system. */
const INWARD =
  /webhook|signing|jwt|session|encrypt|cookie|csrf|fernet|salt|hmac|auth_secret|license|sentry|rate_?limit|^(kv|upstash_redis)_rest_|search_for|(^|_)otlp_|^((https?|socks)_)?proxy_|^(health|metrics|segment)_|(^|_)(allow|require|use|enable|skip)_|(jwe|storage)_secret$|^token_secret$|(^|_)(aes|oidc)_|(shared|state|bootstrap)_secret$/i
/** Most often the same, but a service's key may be named so too. It then shows in a request. */
const MOSTLY_INWARD =
  /secret_key$|analytics|(^|_)(proxy|health|metrics|segment)_|token_secret$|(server|auth|bearer|admin|mcp)_(api_)?(token|key|password)$/i
/** The same, even under a provider's name. */
const PROVES_ORIGIN = /(CHALLENGE|VERIFY|VERIFICATION)_TOKEN$|(WEBHOOK|SIGNING)_SECRET$/
/** The address of a database that runs in the process is a path, with no account behind it. */
const EMBEDDED = /(^|_)(PGLITE|SQLITE3?|DUCKDB)_/
/** Whatever the service, these stand for a person. */
const PERSONAL = /(^|_)(PERSONAL_(ACCESS_|API_)?(TOKEN|KEY)|USER_(ACCESS_)?TOKEN|PAT(_(TOKEN|VALUE))?)$/
/** Scopes that only say who signed in, or only read. */
const MODEST_SCOPE = /read|userinfo|^(openid|email|profile|offline_access)$/i
/** Code that reads a workflow's event is given the job's token, which is for one repository and ends with the job. */
const JOB_TOKEN = { identity: 'own', reach: 'project', shortLived: true } as const
const REACH = ['project', 'service', 'account'] as const

function fromSetting(
  setting: Setting,
  gate: Gate | undefined,
  catalog: Catalog,
  isForAService: (name: string) => boolean,
): Credential | undefined {
  const name = setting.name
    .replace(/^--/, '')
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replaceAll('-', '_')
    .toUpperCase()
  if (PROVES_ORIGIN.test(name) || EMBEDDED.test(name)) return undefined
  const fact = risk(setting.site, setting.name, gate)
  for (const provider of catalog.providers) {
    const variable = provider.variables.find(({ match }) => matchesText(match, name))
    if (!variable) continue
    const { identity, reach, access, shortLived } = variable
    return provider.telemetry
      ? undefined
      : {
          ...fact,
          provider: provider.id,
          forModel: provider.forModel,
          identity,
          reach,
          access,
          shortLived,
          scopes: [],
        }
  }
  if (
    !isCredentialName(setting.name) ||
    INWARD.test(name) ||
    setting.source !== 'environment' ||
    /^(KEY|TOKEN)$/.test(name) ||
    (MOSTLY_INWARD.test(name) && !isForAService(setting.name))
  )
    return undefined
  const forModel = /LLM|MODEL|EMBED|AI_API_KEY$|^API_KEY$/.test(name)
  return {
    ...fact,
    provider: 'unknown',
    forModel,
    identity: 'own',
    reach: 'service',
    access: 'unknown',
    scopes: [],
    shortLived: false,
  }
}

const readsWorkflowEvent = ({ project }: Machine, { file }: Site): boolean =>
  wordsIn(project.facts.get(file)?.body ?? []).some((word) => /^GITHUB_EVENT_(NAME|PATH)$/.test(word))

/** Scopes from a list or a string, and permissions from a record. */
function scopesIn(value: Value | undefined): { scopes: string[]; site: Site | undefined } {
  const records = defaultsOf(value).flatMap(({ atom }) =>
    atom.kind === 'thing' && atom.form === 'record' ? [atom] : [],
  )
  const permissions = records.flatMap(({ fields }) =>
    [...fields].map(([name, level]) => `${name}:${stringOf(level) ?? 'write'}`),
  )
  const constants =
    records.length > 0 ? [] : constantsIn(value).filter((each) => typeof each.value === 'string')
  const listed = constants.flatMap((each) => String(each.value).split(/[\s,]+/)).filter(Boolean)
  const widest = constants.find((each) => !MODEST_SCOPE.test(String(each.value))) ?? constants[0]
  listed.sort((first, second) => Number(MODEST_SCOPE.test(first)) - Number(MODEST_SCOPE.test(second)))
  return { scopes: [...permissions, ...listed], site: records[0]?.site ?? widest?.site }
}

function scoped(
  fact: Fact,
  provider: Provider,
  given: Value | undefined,
  projects: Value | undefined,
  known: Partial<Credential>,
): Credential {
  const { scopes, site } = scopesIn(given)
  const granted = scopes.map(
    (scope) =>
      provider.scopes.find(({ match }) => matchesText(match, scope)) ?? {
        reach: 'service' as const,
        access: 'unknown' as const,
      },
  )
  const widest = REACH.findLast((reach) => granted.some((each) => each.reach === reach))
  const access = (['write', 'unknown', 'read'] as const).find((level) =>
    granted.some((each) => each.access === level),
  )
  const narrowed =
    projects !== undefined &&
    defaultsOf(projects).every(
      ({ atom, gate }) => !gate && (atom.kind === 'thing' || (atom.kind === 'constant' && atom.value)),
    )
  return {
    ...fact,
    ...(site && siteKey(site) !== siteKey(fact.site) && { site, via: [fact.site] }),
    provider: provider.id,
    forModel: provider.forModel,
    identity: known.identity ?? provider.unscoped.identity,
    reach: narrowed ? 'project' : (widest ?? known.reach ?? provider.unscoped.reach),
    access: access ?? provider.unscoped.access,
    scopes,
    shortLived: known.shortLived ?? false,
  }
}

function fromCall({ call, role, gate }: Role<'credential'>, catalog: Catalog): Credential[] {
  const provider = catalog.provider(role.provider)
  const scopes = select(call, role.scopes)
  // A client that is handed a key adds nothing to what is known about that key.
  const given =
    !scopes &&
    (secretsIn(valuesIn(call.args)).length > 0 ||
      callsIn(valuesIn(call.args)).some((inner) => inner.call.entries.some(({ credential }) => credential)))
  if (!provider || given) return []
  const { identity, reach, shortLived } = role
  const known = {
    ...(identity && { identity }),
    ...(reach && { reach }),
    ...(shortLived !== undefined && { shortLived }),
  }
  return [
    scoped(risk(call.site, callLabel(call), gate), provider, scopes, select(call, role.projects), known),
  ]
}

function minted({ call, role, gate }: Role<'effects'>, catalog: Catalog): Credential[] {
  const entry = role.find(({ kind }) => kind === 'http')
  const { provider, url } = entry ? readRequest(call, entry, catalog) : { provider: undefined, url: '' }
  if (!provider || !matchesText(provider.mints, url)) return []
  const body = select(call, 'json|body|data')
  const fact = risk(call.site, `${provider.name} ${url.split('/').at(-1) ?? ''}`, gate)
  // Fields that are added to the body later are added only sometimes, and narrow nothing for certain.
  const written = (name: string): Value | undefined => {
    const field = fieldOf(body, name)
    const isInLiteral = atomsOf(body, 'thing').every(({ site }) =>
      atomsOf(field, 'thing').some((held) => held.site.file === site.file && held.site.line <= site.endLine),
    )
    return isInLiteral ? field : undefined
  }
  const projects = written('repositories') ?? written('repository_ids')
  return [
    scoped(fact, provider, written('permissions'), projects, {
      identity: 'own',
      reach: 'service',
      shortLived: true,
    }),
  ]
}

/** A settings class reads each of its fields from the environment. */
function settingsFields(machine: Machine): Setting[] {
  const classes = [...machine.classes.values()].filter((self) =>
    atomsOf(libraryBases(self), 'external').some(({ path }) => path.endsWith('.BaseSettings')),
  )
  return classes.flatMap(({ definition, scope }) =>
    definition.fields.map(({ name, line }): Setting => ({
      name: name.toUpperCase(),
      source: 'environment',
      site: { file: scope.module.file, line, endLine: line },
    })),
  )
}

/** Of the lines that name a key, one that takes its value comes first. */
function atTheRead(machine: Machine, key: Credential, read: readonly Credential[]): Credential {
  const sites = distinct(read.filter(({ label }) => label === key.label))
    .sort((first, second) => Number(second.onByDefault) - Number(first.onByDefault))
    .flatMap(({ site }) => {
      const reads = readsByConstant(machine, site)
      return reads.length > 0 ? reads : [site]
    })
  const taking = sites.filter((each) => !dropsValue(machine, each))
  const site = taking.find((each) => !onlyTests(machine, each)) ?? taking[0] ?? sites[0] ?? key.site
  const idle = key.provider === 'unknown' && sites.length > 0 && taking.length === 0
  return {
    ...key,
    site,
    ...(idle && { idle }),
    ...(site.file !== key.site.file && { namedIn: key.site.file }),
  }
}

export function readCredentials(machine: Machine, reached: readonly Reached[]): Credential[] {
  const { catalog } = machine
  const settings = [
    ...stepsOf(reached, 'setting').map(({ step, gate }) => ({ setting: step.setting, gate })),
    ...settingsFields(machine).map((setting) => ({ setting, gate: undefined })),
    ...[...machine.options.values()].flatMap((value) =>
      secretsIn([value]).map((setting) => ({ setting, gate: undefined })),
    ),
  ]
  const names = new Set(settings.map(({ setting }) => setting.name))
  const isForAService = serviceKeyTest(reached, names)
  const seen = settings.flatMap(
    ({ setting, gate }) => fromSetting(setting, gate, catalog, isForAService) ?? [],
  )
  // Before a server is said to hold no key, look for one whose reading was not followed.
  const isKeyless = seen.every(({ forModel }) => forModel) && rolesOf(reached, 'server').length > 0
  const declared = isKeyless ? declaredKeys(machine) : []
  const read = [
    ...seen,
    ...declared.flatMap((setting) => fromSetting(setting, undefined, catalog, isForAService) ?? []),
  ]
  // A password that goes with an e-mail address is a person's login.
  const isLogin = ({ label, provider }: Credential): boolean =>
    provider === 'unknown' &&
    (PERSONAL.test(label) ||
      (label.endsWith('_PASSWORD') &&
        ['EMAIL', 'LOGIN'].some((who) => names.has(label.replace(/PASSWORD$/, who)))))
  const variables = distinct(read, ({ label }) => label).map((each): Credential =>
    each.label === 'GITHUB_TOKEN' && readsWorkflowEvent(machine, each.site)
      ? { ...each, ...JOB_TOKEN }
      : isLogin(each)
        ? { ...each, identity: 'operator' }
        : each,
  )
  const made = distinct([
    ...rolesOf(reached, 'credential').flatMap((role) => fromCall(role, catalog)),
    ...rolesOf(reached, 'effects').flatMap((role) => minted(role, catalog)),
  ])
  const isNarrow = ({ scopes, shortLived }: Credential): boolean => scopes.length > 0 || shortLived
  const narrowed = new Set(made.filter(isNarrow).map(({ provider }) => provider))
  const named = new Set(variables.map(({ provider }) => provider))
  // A pod's token is an alternative to the operator's kubeconfig, and is not minted from it.
  narrowed.delete('kubernetes')
  const all = [
    ...made.filter(
      (credential) =>
        isNarrow(credential) || !(named.has(credential.provider) || narrowed.has(credential.provider)),
    ),
    // The key that only mints narrower tokens is not what the tools hold.
    ...variables.filter(({ provider, identity }) => !(narrowed.has(provider) && identity === 'own')),
  ]
  const isAppSecret = ({ label, identity }: Credential): boolean =>
    identity === 'own' && /CLIENT_?SECRET$/i.test(label)
  const delegated = all.some(isAppSecret) && actsForUsers(machine)
  return withModelKeys(
    machine,
    all,
    new Set(rolesOf(reached, 'model').map(({ call }) => call.site.file)),
  ).map((each) => ({
    ...atTheRead(machine, each, read),
    ...(delegated && isAppSecret(each) && { delegated }),
    ...(hasClientId(each.label, names) && { ofApp: true }),
  }))
}

/** The credentials that go with one call: those in its arguments, or else those of its service. */
export function credentialsFor(
  values: readonly (Value | undefined)[],
  service: string | undefined,
  all: readonly Credential[],
): Credential[] {
  const names = new Set(secretsIn(values, true).map(({ name }) => name.toUpperCase()))
  const direct = all.filter(({ label }) => names.has(label.toUpperCase()))
  return direct.length > 0 ? direct : all.filter(({ provider }) => provider === service)
}
