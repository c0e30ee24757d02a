/** Credentials that a library call or a request makes, with the scopes that it asks for. */
import type { Catalog } from '../catalog/index.js'
import { matchesText } from '../catalog/pattern.js'
import type { Provider } from '../catalog/schema.js'
import { constantsIn, defaultsOf, fieldOf, select, stringOf, valuesIn } from '../flow/inspect.js'
import { atomsOf, type Value } from '../flow/values.js'
import type { Credential, Fact, Site } from '../subject.js'
import { callLabel, distinct, risk, siteKey } from './facts.js'
import { rolesOf, type Reached, type Role } from './reach.js'
import { readRequest } from './requests.js'
import { callsIn, secretsIn } from './search.js'

/** Scopes that only say who signed in, or only read. */
const MODEST_SCOPE = /read|userinfo|^(openid|email|profile|offline_access)$/i
const GO_SCOPE = /^google_golang_org\/api\/.*\.\w+Scope$/
const REACH = ['project', 'service', 'account'] as const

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
  // Google's Go clients have a constant for each scope.
  for (const { path } of [value, fieldOf(value, '*')].flatMap((each) => atomsOf(each, 'external')))
    if (GO_SCOPE.test(path)) listed.push(path.slice(path.lastIndexOf('.') + 1))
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
    // Whoever administers a project can give out rights that outlast the token.
    reach: narrowed && widest !== 'account' ? 'project' : (widest ?? known.reach ?? provider.unscoped.reach),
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
  // With its whole import path, a Go name is too long to be shown.
  const label = scopes ? callLabel(call) : callLabel(call).replace(/^[^@].*\//, '')
  return [scoped(risk(call.site, label, gate), provider, scopes, select(call, role.projects), known)]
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

export const madeByCalls = (reached: readonly Reached[], catalog: Catalog): Credential[] =>
  distinct([
    ...rolesOf(reached, 'credential').flatMap((role) => fromCall(role, catalog)),
    ...rolesOf(reached, 'effects').flatMap((role) => minted(role, catalog)),
  ])
