/** Which settings are keys, and to what, by their names. */
import type { Expression } from '../../extract/facts.js'
import type { Catalog } from '../catalog/index.js'
import { matchesText } from '../catalog/pattern.js'
import { isCredentialName, type Gate } from '../flow/gates.js'
import { readsEnvironment } from '../flow/instances.js'
import type { Machine } from '../flow/machine.js'
import { wordOf } from '../outline/bodies.js'
import type { Credential, Setting } from '../subject.js'
import { risk } from './facts.js'

/** Secrets that prove something to this program, and open no other system. */
const INWARD =
  /webhook|signing|jwt|session|encrypt|cookie|csrf|fernet|salt|hmac|auth_secret|license|sentry|bugsnag_api_key|rate_?limit|^(kv|upstash_redis)_rest_|search_for|(^|_)otlp_|^((https?|socks)_)?proxy_|^(health|metrics|segment)_|(^|_)(allow|require|use|enable|skip)_|(jwe|storage)_secret$|^(token_secret|secret_key)$|(credentials?|master)_key$|(^|_)(aes|oidc|jwe)_|(^|_)(tls|ssl)_(private_)?key$|(shared|state|bootstrap)_secret$/i
/** Most often the same, but a service's key may be named so too. It then shows in a request. */
const MOSTLY_INWARD =
  /secret_key$|analytics|(^|_)(proxy|health|metrics|segment)_|token_secret$|(server|auth|bearer|admin|mcp)_(api_)?(token|key|password)$/i
/** The same, even under a provider's name. */
const PROVES_ORIGIN = /(CHALLENGE|VERIFY|VERIFICATION)_TOKEN$|(WEBHOOK|SIGNING)_SECRET$/
/** The address of a database that runs in the process is a path, with no account behind it. */
const EMBEDDED = /(^|_)(PGLITE|SQLITE3?|DUCKDB)_/
/** Such a key picks a record, and opens nothing. */
const PICKS_A_RECORD = /(^|_)(ITEM|ISSUE|CACHE|SORT|PARTITION|IDEMPOTENCY|COLLECTION)_KEY$/
const FOR_TESTS = /^(TEST|E2E)_/
/** Such a flag says whose key it takes, where a bare `--token` may be the one that callers must send. */
const NAMES_ITS_SERVICE = /^--(?!(api|access|http|client|secret|private)-)[a-z]+-[a-z-]+$/

interface Uses {
  catalog: Catalog
  /** A request carries the setting of this name. */
  isForAService: (name: string) => boolean
  /** It is a server that asks no model, so a key of no known vendor is for the service behind it. */
  onlyServes: boolean
}

export function fromSetting(
  setting: Setting,
  gate: Gate | undefined,
  { catalog, isForAService, onlyServes }: Uses,
): Credential | undefined {
  const name = setting.name
    .replace(/^--/, '')
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replaceAll('-', '_')
    .toUpperCase()
  // The start of such a name was worked out at run time.
  if (name.startsWith('_')) return undefined
  if ([PROVES_ORIGIN, EMBEDDED, FOR_TESTS, PICKS_A_RECORD].some((each) => each.test(name))) return undefined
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
  if (!isCredentialName(setting.name) || INWARD.test(name) || name === 'KEY') return undefined
  const isVague = setting.source !== 'environment' || name === 'TOKEN'
  if (isVague && (!onlyServes || setting.source === 'parameter')) return undefined
  const isInDoubt = (isVague && !NAMES_ITS_SERVICE.test(setting.name)) || MOSTLY_INWARD.test(name)
  if (isInDoubt && !isForAService(setting.name)) return undefined
  const forModel = !onlyServes && /LLM|MODEL|EMBED|AI_API_KEY$|^API_KEY$/.test(name)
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

function aliasIn(field: Expression | null): string | undefined {
  const alias =
    field?.kind === 'call' && field.args.find(({ name }) => /^(validation_)?alias$/.test(name ?? ''))
  return alias && alias.value.kind === 'literal' ? wordOf(alias.value) : undefined
}

/** A settings class reads each of its fields from the environment. */
export function settingsFields(machine: Machine): Setting[] {
  const classes = [...machine.classes.values()].filter(readsEnvironment)
  return classes.flatMap(({ definition, scope }) =>
    definition.fields.map(({ name, line, value }): Setting => ({
      name: (aliasIn(value) ?? name).toUpperCase(),
      source: 'environment',
      site: { file: scope.module.file, line, endLine: line },
    })),
  )
}
