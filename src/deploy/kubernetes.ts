/** Kubernetes workloads, and the roles that are bound to their service accounts. */
import { dataAt } from '../extract/data.js'
import type { Data } from '../extract/facts.js'
import type { Site } from '../model/subject.js'
import { entriesOf, itemsOf, lineOf, textOf, textsOf } from '../workflows/read/repository.js'
import { known, variablesIn } from './compose.js'
import { isApplication, type Container, type Grant, type Written } from './deployment.js'
import { commandIn, settingsOn } from './flags.js'

export interface Manifest {
  file: string
  data: Data
  /** For a Helm template: where the value on a line came from. */
  origins?: ReadonlyMap<number, Site>
}

const READS = /^(get|list|watch)$/
/** Whoever writes these in every namespace can run as any service account, or stop any workload. */
const WORKLOADS =
  /^(pods(\/exec)?|deployments|daemonsets|statefulsets|replicasets|(cron)?jobs|nodes|secrets|serviceaccounts(\/token)?)$/
const EVERY_ACCOUNT = /^system:(serviceaccounts|authenticated)$/
const BUILT_IN: Record<string, Grant['access']> = {
  view: 'read',
  edit: 'write',
  admin: 'write',
  'cluster-admin': 'write',
}

const kindOf = ({ data }: Manifest): string => textOf(dataAt(data, 'kind')) ?? ''
const nameOf = ({ data }: Manifest): string => textOf(dataAt(data, 'metadata', 'name')) ?? ''
const siteIn = ({ file, origins }: Manifest, line: number): Site => origins?.get(line) ?? lineOf(file, line)

export const documentsIn = (manifest: Manifest): Manifest[] =>
  (manifest.data.kind === 'sequence' ? manifest.data.items : [manifest.data]).map((data) => ({
    ...manifest,
    data,
  }))

const placed = (manifest: Manifest, data: Data | undefined): [string, Written][] =>
  variablesIn(manifest.file, data).map(([name, { text, site }]) => [
    name,
    { text, site: siteIn(manifest, site.line) },
  ])

export function containersIn(manifests: Manifest[]): Container[] {
  const maps = new Map(
    manifests.filter((each) => kindOf(each) === 'ConfigMap').map((each) => [nameOf(each), each]),
  )
  return manifests
    .filter((each) => /^(Deployment|StatefulSet|DaemonSet|Pod)$/.test(kindOf(each)))
    .flatMap((manifest) => {
      const pod = dataAt(manifest.data, 'spec', 'template', 'spec') ?? dataAt(manifest.data, 'spec')
      return itemsOf(dataAt(pod, 'containers')).map((container): Container => {
        const sources = new Set(
          itemsOf(dataAt(container, 'envFrom')).map((each) =>
            maps.get(textOf(dataAt(each, 'configMapRef', 'name')) ?? ''),
          ),
        )
        const shared = [...sources].flatMap((map) => (map ? placed(map, dataAt(map.data, 'data')) : []))
        const command = commandIn(manifest.file, dataAt(container, 'command'), dataAt(container, 'args'))
        const flags = settingsOn(
          command.map(({ text, site }) => ({ text, site: siteIn(manifest, site.line) })),
        )
        return {
          names: [nameOf(manifest), textOf(dataAt(container, 'name')) ?? ''],
          image: textOf(dataAt(container, 'image')) ?? '',
          environment: known([...shared, ...placed(manifest, dataAt(container, 'env')), ...flags]),
          flags: [],
          built: false,
          serviceAccount: textOf(dataAt(pod, 'serviceAccountName')) ?? 'default',
        }
      })
    })
}

function grantOf(role: Manifest, clusterWide: boolean): Grant | undefined {
  const rules = itemsOf(dataAt(role.data, 'rules')).map((rule) => {
    const [verbs, resources] = [
      textsOf(dataAt(rule, 'verbs')).slice(0, 20),
      textsOf(dataAt(rule, 'resources')).slice(0, 200),
    ]
    const writes = verbs.some((verb) => !READS.test(verb))
    // Whoever can write any resource, or a role, can give itself the rest.
    const isOpen =
      writes &&
      resources.some(
        (resource) =>
          /^(\*|(cluster)?role(binding)?s)$/.test(resource) || (clusterWide && WORKLOADS.test(resource)),
      )
    const line = entriesOf(rule).find(({ key }) => key === 'verbs')?.line ?? rule.line
    const readsSecrets =
      verbs.some((verb) => verb === '*' || READS.test(verb)) &&
      resources.some((resource) => /^(\*|secrets)$/.test(resource)) &&
      !dataAt(rule, 'resourceNames') &&
      textsOf(dataAt(rule, 'apiGroups')).some((group) => /^\*?$/.test(group))
    return {
      writes,
      isOpen,
      readsSecrets,
      line,
      scopes: resources.map((resource) => `${resource}:${verbs.join('+')}`),
    }
  })
  const secrets = rules.find(({ readsSecrets }) => readsSecrets)
  const worst =
    rules.find(({ isOpen }) => isOpen) ?? rules.find(({ writes }) => writes) ?? secrets ?? rules[0]
  return (
    worst && {
      label: `${kindOf(role)} ${nameOf(role).replaceAll(/\$unknown-?/g, '')}`.trim(),
      site: siteIn(role, worst.line),
      reach: clusterWide && worst.isOpen ? 'account' : clusterWide || worst.isOpen ? 'service' : 'project',
      access: worst.writes ? 'write' : 'read',
      scopes: worst.isOpen ? [] : rules.flatMap(({ scopes }) => scopes),
      alsoReads: secrets ? 'secrets' : clusterWide ? 'namespaces' : undefined,
    }
  )
}

/** Those of the application's service accounts; where no workload is shipped, those of any that is declared. */
export function rolesIn(manifests: Manifest[], containers: Container[]): Grant[] {
  const declared = manifests.filter((each) => kindOf(each) === 'ServiceAccount').map(nameOf)
  const used = containers.filter(isApplication).map(({ serviceAccount }) => serviceAccount)
  const accounts = new Set(containers.length > 0 ? used : declared)
  const isOwn = (subject: Data): boolean => {
    const name = textOf(dataAt(subject, 'name')) ?? ''
    return textOf(dataAt(subject, 'kind')) === 'ServiceAccount'
      ? accounts.has(name) || containers.length + declared.length === 0
      : EVERY_ACCOUNT.test(name)
  }
  const roles = new Map(manifests.map((each) => [`${kindOf(each)} ${nameOf(each)}`, each]))
  const bindings = manifests.filter(
    (each) => kindOf(each).endsWith('RoleBinding') && itemsOf(dataAt(each.data, 'subjects')).some(isOwn),
  )
  return bindings.slice(0, 100).flatMap((binding): Grant[] => {
    const clusterWide = kindOf(binding) === 'ClusterRoleBinding'
    const reference = dataAt(binding.data, 'roleRef', 'name')
    const name = textOf(reference) ?? ''
    const label = `${textOf(dataAt(binding.data, 'roleRef', 'kind')) ?? ''} ${name}`
    const role = roles.get(label)
    if (role) return [grantOf(role, clusterWide) ?? []].flat()
    const access = Object.hasOwn(BUILT_IN, name) ? BUILT_IN[name] : undefined
    if (!reference || !access) return []
    const reach = clusterWide
      ? access === 'write'
        ? 'account'
        : 'service'
      : name.endsWith('admin')
        ? 'service'
        : 'project'
    return [
      {
        label,
        site: siteIn(binding, reference.line),
        reach,
        access,
        scopes: access === 'read' ? [name] : [],
        alsoReads: clusterWide ? 'namespaces' : undefined,
      },
    ]
  })
}
