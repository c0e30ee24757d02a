/** The credentials that an agent is handed, or can find. */
import { matchesText } from '../../model/catalog/pattern.js'
import type { Site } from '../../model/subject.js'
import type { Cited } from '../../probes/probe.js'
import { platform, providers } from '../catalog.js'
import type { Key } from '../job.js'
import type { Launch, Run, Step } from './run.js'
import { isOn, LONGEST_NAME, marked, type Mark, type Value } from './values.js'

const CREDENTIAL = /key|token|secret|passw|credential|webhook|dsn|auth|(^|_)pat($|_)|(database|db)_ur[il]/i

/** What a secret is for, going by its own name and that of the variable or input that it is put in. */
export function kindOfSecret(...names: string[]): Key['kind'] | undefined {
  for (const name of names.map((each) => each.slice(0, LONGEST_NAME).replaceAll('-', '_'))) {
    if (matchesText(platform().contexts.modelKeys, name)) return 'model'
    for (const { id, forModel, variables } of providers()) {
      const known = variables.find(({ match }) => matchesText(match, name))
      if (!known) continue
      if (forModel) return 'model'
      if (known.reach === 'account' && known.identity === 'operator')
        return id === 'github' ? 'personal-token' : 'account'
      return 'service'
    }
  }
  return names.some((name) => CREDENTIAL.test(name)) ? 'service' : undefined
}

export const realWrites = (writes: Cited[] | undefined): Cited[] | undefined =>
  writes?.filter(({ label }) => !platform().permissions.harmless.includes(label))

export const jobToken = (writes: Run['writes'], site: Site, place: Key['place']): Key => ({
  label: 'GITHUB_TOKEN',
  site,
  kind: 'job-token',
  place,
  writes: realWrites(writes),
  longLived: false,
})

/** `name` is the variable or input that holds the value. */
export function keysIn(name: string, value: Value, writes: Run['writes'], place: Key['place']): Key[] {
  return marked([value], 'job-token', 'app-token', 'secret').flatMap((mark: Mark): Key[] => {
    const { site } = mark.site.file === value.site.file && value.site.endLine > value.site.line ? mark : value
    if (mark.kind === 'job-token') return [jobToken(writes, site, place)]
    if (mark.kind === 'app-token')
      return [{ label: mark.label, site, kind: 'app-token', place, writes: mark.writes, longLived: false }]
    const kind = kindOfSecret(name, mark.label)
    return kind ? [{ label: mark.label, site, kind, place, longLived: true }] : []
  })
}

function leftBehind(step: Step, run: Run): Key[] {
  const { action, inputs, site } = step
  if (action === 'actions/checkout') {
    const persists = inputs.get('persist-credentials')
    if (persists && !isOn(persists)) return []
    const token = inputs.get('token')
    return token ? keysIn('GITHUB_TOKEN', token, run.writes, 'disk') : [jobToken(run.writes, site, 'disk')]
  }
  if (!matchesText(platform().actions.cloudLogins, action)) return []
  const stored = [...inputs].filter(([name]) => /^(aws-secret-access-key|credentials_json|creds)$/.test(name))
  const keys = stored.flatMap(([name, value]) => keysIn(name, value, run.writes, 'environment'))
  return keys.length > 0
    ? keys
    : [{ label: action, site, kind: 'cloud-role', place: 'environment', longLived: false }]
}

function vendorToken({ agent, options, step }: Launch, run: Run): Key[] {
  const oidc = run.writes?.find(({ label }) => label === 'id-token' || label === 'write-all')
  if (!agent.appToken || !oidc) return []
  const more = (agent.appToken.more ? options.values(agent.appToken.more) : []).flatMap(({ text, site }) =>
    [...text.matchAll(/([\w-]+):\s*write/g)].map(([, label = '']) => ({ label, site })),
  )
  const writes = [...agent.appToken.writes.map((label) => ({ label, site: step.site })), ...more]
  const label = `${agent.name} App token`
  return [
    {
      label,
      site: step.site,
      via: [oidc.site],
      kind: 'app-token',
      place: 'environment',
      writes,
      longLived: false,
    },
  ]
}

interface Reach {
  /** It can read files that are not its work. */
  disk: boolean
  /** It runs any code as the runner's user, and so can take what the runner holds. */
  runner: boolean
  proxied: boolean
  tradesToken: boolean
}

export function keysOf(launch: Launch, run: Run, reach: Reach): Key[] {
  const { agent, step, options } = launch
  const given = [...step.inputs, ...step.env, ...step.words.map((word): [string, Value] => ['', word])]
  const handed = given.flatMap(([name, value]) => {
    const keys = keysIn(agent.tokens.includes(name) ? 'GITHUB_TOKEN' : name, value, run.writes, 'environment')
    const isHeldBack = (key: Key): boolean => reach.proxied && key.kind === 'model' && step.inputs.has(name)
    return keys.map((key): Key => (isHeldBack(key) ? { ...key, place: 'withheld' } : key))
  })
  const roles = agent.cloudRoles.flatMap((option) => options.find(option) ?? [])
  const earlier = run.steps.slice(0, run.steps.indexOf(step)).flatMap((each) => leftBehind(each, run))
  const usesDefault = agent.defaultToken && !step.inputs.has(agent.tokens[0] ?? '')
  return [
    ...(reach.tradesToken ? vendorToken(launch, run) : []),
    ...handed,
    ...roles.map((role): Key => ({ ...role, kind: 'cloud-role', place: 'environment', longLived: false })),
    ...(usesDefault ? [jobToken(run.writes, step.site, 'environment')] : []),
    ...(reach.disk ? earlier : []),
    ...(reach.runner ? [jobToken(run.writes, step.site, 'runner')] : []),
  ]
}
