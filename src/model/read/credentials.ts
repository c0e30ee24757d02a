/** The credentials that the code holds, and the most that each allows. */
import type { Machine } from '../flow/machine.js'
import type { Value } from '../flow/values.js'
import { wordsIn } from '../outline/bodies.js'
import { declaredKeys } from '../outline/key-names.js'
import { actsForUsers, dropsValue, isPickedByName, onlyTests, readsByConstant } from '../outline/key-reads.js'
import type { Credential, Site } from '../subject.js'
import { madeByCalls } from './credential-calls.js'
import { distinct } from './facts.js'
import { fromSetting, settingsFields } from './key-settings.js'
import { withModelKeys } from './model-keys.js'
import { rolesOf, stepsOf, type Reached } from './reach.js'
import { secretsIn } from './search.js'
import { isAnApps, serviceKeyTest } from './service-keys.js'

/** Whatever the service, these stand for a person. */
const PERSONAL = /(^|_)(PERSONAL_(ACCESS_|API_)?(TOKEN|KEY)|USER_(ACCESS_)?TOKEN|PAT(_(TOKEN|VALUE))?)$/
/** Code that reads a workflow's event is given the job's token, which is for one repository and ends with the job. */
const JOB_TOKEN = { identity: 'own', reach: 'project', shortLived: true } as const

const readsWorkflowEvent = ({ project }: Machine, { file }: Site): boolean =>
  wordsIn(project.facts.get(file)?.body ?? []).some((word) => /^GITHUB_EVENT_(NAME|PATH)$/.test(word))

/** Code that is copied elsewhere, run by hand, or stands in for a service. */
const BESIDE_THE_PROGRAM =
  /(^|\/)(templates|scripts|resources\/[\w-]+|fakes?|mocks?|manual_\w+|cmd\/[\w-]+[-_]test)\//
/** Code that borrows a key for an errand of its own. */
const ERRAND = /(^|[/_.-])(telemetry|analytics|snapshots?|debug|download)[/_.-]/

const isOnAnErrand = ({ site }: Credential): number =>
  Number(ERRAND.test(site.file) || BESIDE_THE_PROGRAM.test(site.file))

/** Of the lines that name a key, one that takes its value comes first. */
function atTheRead(machine: Machine, key: Credential, read: readonly Credential[]): Credential {
  const sites = distinct(read.filter(({ label }) => label === key.label))
    .sort((a, b) => isOnAnErrand(a) - isOnAnErrand(b) || Number(b.onByDefault) - Number(a.onByDefault))
    .flatMap(({ site }) => {
      const reads = readsByConstant(machine, site)
      return reads.length > 0 ? reads : [site]
    })
  const taking = sites.filter((each) => !dropsValue(machine, each))
  const site = taking.find((each) => !onlyTests(machine, each)) ?? taking[0] ?? sites[0] ?? key.site
  const idle = sites.length > 0 && taking.length === 0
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
  const serves = rolesOf(reached, 'server').length > 0
  const asksAModel = (['model', 'agent', 'run'] as const).some((role) => rolesOf(reached, role).length > 0)
  const uses = { catalog, isForAService: serviceKeyTest(reached, names), onlyServes: serves && !asksAModel }
  const anywhere = settings.flatMap(({ setting, gate }) => fromSetting(setting, gate, uses) ?? [])
  const core = new Set(
    (['model', 'agent', 'server', 'tool'] as const).flatMap((role) =>
      rolesOf(reached, role).map(({ call }) => call.site.file),
    ),
  )
  const ofTheProgram = (keys: readonly Credential[]): Credential[] =>
    keys.filter(({ site }) => core.has(site.file) || !BESIDE_THE_PROGRAM.test(site.file))
  const seen = ofTheProgram(anywhere)
  // Before a server is said to hold no key, look for one whose reading was not followed.
  const isKeyless = seen.every(({ forModel }) => forModel) && serves
  const declared = isKeyless ? declaredKeys(machine) : []
  const unfollowed = declared.flatMap((setting) => fromSetting(setting, undefined, uses) ?? [])
  const own = [...seen, ...ofTheProgram(unfollowed)]
  // A script beside the program shows its keys only where the program was seen to hold none.
  const read = own.every(({ forModel }) => forModel)
    ? [...new Set([...own, ...anywhere, ...unfollowed])]
    : own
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
  // A sign-in that has to be picked by name is not the one in use, where a key is read as shipped.
  const isAlternative = (each: Credential): boolean =>
    variables.some(
      ({ forModel, onByDefault, provider }) => onByDefault && !forModel && provider !== each.provider,
    ) && isPickedByName(machine, each.site)
  const made = madeByCalls(reached, catalog).map((each) =>
    isAlternative(each) ? { ...each, onByDefault: false } : each,
  )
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
    ...(isAnApps(each.label, names) && { ofApp: true }),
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
