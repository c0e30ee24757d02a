/** Finds the deployment files that belong to a package, and reads them. */
import { posix } from 'node:path'
import { dataAt, parseData } from '../extract/data.js'
import type { Data } from '../extract/facts.js'
import { Unreadable } from '../extract/unreadable.js'
import type { Files } from '../model/project/files.js'
import { groupBy } from '../model/read/facts.js'
import { entriesOf, lineOf, textOf } from '../workflows/read/repository.js'
import { dockerfileOf, envFilesOf, known, readCompose, variablesIn } from './compose.js'
import { isApplication, type Container, type Deployment, type Grant, type Written } from './deployment.js'
import { commandIn, settingsOn } from './flags.js'
import { render } from './helm.js'
import { readImage } from './image.js'
import { containersIn, documentsIn, rolesIn, type Manifest } from './kubernetes.js'
import { servicesOf, type Layer } from './layers.js'
import type { Program } from './started.js'

/** The ways that a project is shipped. Files for development, tests and examples say nothing about that. */
const SHIPPED_COMPOSE = /^((docker|deploy|deployment)\/)?(docker-)?compose\.ya?ml$/
const STANDARD_NAME = /(^|\/)(docker-)?compose(\.override)?\.ya?ml$/
const OVERRIDE = /(^|\/)(docker-)?compose\.override\.ya?ml$/
const ANY_COMPOSE = /(^|\/)[\w.-]*compose[\w.-]*\.ya?ml$/
const CLUSTER =
  /^(deploy(ments?)?|k8s|kube(rnetes)?|manifests?|helm|charts?|infra|install|(dev|git)?ops|kustomize|rbac|config\/(rbac|manager))\/.*\.ya?ml$|^[\w-]*(deploy|rbac|k8s|role|account)[\w-]*\.ya?ml$/
const NOT_SHIPPED =
  /(^|[/._-])(dev|development|local|tests?|e2e|ci|examples?|samples?|demo|overlays|crds?)([/._-]|$)/
const APP_MANIFEST = /^(\.github\/)?(app\.ya?ml|((github-)?app[-_.])?manifest\.(json|ya?ml))$/
const MAX_FILES = 300

/** Templates are not always YAML once they are filled in, and that is no fault of the project. */
function parsed(file: string, text: string | undefined): Data | undefined {
  try {
    return text === undefined ? undefined : parseData(file, text)
  } catch (error) {
    if (error instanceof Unreadable) return undefined
    throw error
  }
}

const isText = (data: Data | undefined): boolean => data?.kind === 'scalar' && data.value !== null

/** A key with no plain space after its colon makes text of a mapping, and is still valid YAML. */
function faultIn(data: Data): string | undefined {
  if (data.kind === 'sequence' || isText(data)) return 'its top level is no mapping'
  const services = dataAt(data, 'services')
  const mappings = entriesOf(services).flatMap(({ value }) => [value, dataAt(value, 'environment')])
  const text = [services, ...mappings].find(isText)
  return text && `line ${text.line} holds text where a mapping belongs`
}

/** A file that is only named like one may be anything, such as a template. */
async function composeFiles(files: Files, paths: string[]): Promise<Map<string, Data>> {
  const texts = await files.peek(paths)
  const isOne = (file: string): boolean =>
    STANDARD_NAME.test(file) ||
    (/^services:/m.test(texts.get(file) ?? '') && !/\{[{%]/.test(texts.get(file) ?? ''))
  const sure = new Set(paths.filter(isOne))
  const read = await files.readData([...sure])
  for (const [file, data] of read) {
    const fault = faultIn(data)
    if (fault !== undefined) files.skip(file, `not a Compose file: ${fault}`)
  }
  for (const file of sure) {
    if (!read.has(file) && /^\s*(```|~~~)/.test(texts.get(file) ?? ''))
      files.skip(file, 'not valid YAML: it is wrapped in a Markdown code fence')
  }
  for (const file of paths.filter((each) => !sure.has(each))) {
    const data = parsed(file, texts.get(file))
    if (data) read.set(file, data)
  }
  return read
}

/** Compose merges the override that lies beside a file of a standard name, without being told to. */
async function servicesIn(files: Files, paths: string[]): Promise<Map<string, Container[]>> {
  const read = await composeFiles(files, paths)
  const overrides = paths.filter((file) => OVERRIDE.test(file))
  const layersOf = (file: string): Layer[] =>
    [
      file,
      STANDARD_NAME.test(file) && overrides.find((each) => posix.dirname(each) === posix.dirname(file)),
    ].flatMap((each) => {
      const data = each && read.get(each)
      return data ? [{ file: each, data }] : []
    })
  const composes = paths
    .filter((file) => read.has(file) && !OVERRIDE.test(file))
    .map((file) => ({ file, layers: layersOf(file) }))
  const wanted = new Set(
    composes.flatMap(({ layers }) =>
      servicesOf(layers, files.texts).flatMap((service) => [dockerfileOf(service), ...envFilesOf(service)]),
    ),
  )
  await files.peek(files.snapshot.files.map(({ path }) => path).filter((path) => wanted.has(path)))
  return new Map(composes.map(({ file, layers }) => [file, readCompose(layers, files.texts)]))
}

async function clusterIn(
  files: Files,
  paths: string[],
): Promise<{ manifests: Manifest[]; containers: Container[] }> {
  const texts = await files.peek(paths)
  const charts = new Map(
    paths
      .filter((path) => /\/values\.ya?ml$/.test(path))
      .map((file) => [posix.dirname(file), { file, data: parsed(file, texts.get(file)) }]),
  )
  const manifests = paths.flatMap((file) => {
    const written = texts.get(file) ?? ''
    if (!/^kind:/m.test(written)) return []
    const chart = file.includes('/templates/') ? charts.get(file.replace(/\/templates\/.*/, '')) : undefined
    const { text, origins } = chart?.data
      ? render(written, chart.data, chart.file)
      : { text: written, origins: undefined }
    const data = parsed(file, text)
    return data ? documentsIn({ file, data, origins }) : []
  })
  const containers = containersIn(manifests)
  // Charts pass these on with a `range`, which is not followed.
  const passed = [...charts.values()].map(({ file, data }): Container => {
    const environment = known(
      ['env', 'extraEnv', 'extraEnvVars'].flatMap((key) => variablesIn(file, dataAt(data, key))),
    )
    return {
      names: [posix.basename(posix.dirname(file))],
      image: textOf(dataAt(data, 'image', 'repository')) ?? '',
      environment,
      flags: [],
      built: false,
    }
  })
  return { manifests, containers: [...containers, ...passed] }
}

function appIn(file: string, data: Data | undefined): Grant[] {
  const permissions = entriesOf(dataAt(data, 'default_permissions'))
  const writes = permissions.filter(({ value }) => textOf(value) !== 'read')
  const administers = writes.find(({ key }) => /^(administration|members|organization_)/.test(key))
  const shown = administers ?? writes[0] ?? permissions[0]
  if (!shown) return []
  const scopes = permissions.map(({ key, value }) => `${key}:${textOf(value) ?? 'write'}`)
  const access = writes.length > 0 ? 'write' : 'read'
  return [
    {
      label: posix.basename(file),
      site: lineOf(file, shown.line),
      reach: administers ? 'account' : 'service',
      access,
      scopes,
    },
  ]
}

/** A variable that two of the application's containers set differently has no one default, nor has a flag that one lacks. */
function agreed(containers: Container[]): Map<string, Written> {
  const environment = new Map<string, Written>()
  const disputed = new Set<string>()
  const own = containers.filter(isApplication)
  const given = groupBy(
    own.flatMap((each) => [...each.environment.keys()]),
    (name) => name,
  )
  for (const [name, value] of own.flatMap((each) => [...each.environment])) {
    if (name.startsWith('--') && given.get(name)?.length !== own.length) continue
    const before = environment.get(name)
    if (!before) environment.set(name, value)
    else if (before.text !== value.text) disputed.add(name)
  }
  for (const name of disputed) environment.delete(name)
  return environment
}

/** A package that installs no command is started by its `start` script. */
async function startScript(files: Files, { manifests }: Program): Promise<[string, Written][]> {
  const paths = manifests.flatMap(({ file, hasCommand }) =>
    !hasCommand && file.endsWith('.json') ? file : [],
  )
  const texts = await files.peek(paths)
  return paths.flatMap((file) =>
    settingsOn(commandIn(file, dataAt(parsed(file, texts.get(file)), 'scripts', 'start'))),
  )
}

/** The root's files count too, where the package has none of that kind. */
export async function readDeployment(files: Files, program: Program): Promise<Deployment> {
  const { folder } = program
  const { snapshot } = files
  const listed = snapshot.files.filter(
    ({ path, role }) => /\.(ya?ml|json)$/.test(path) && (role === 'runtime' || role === 'build'),
  )
  const under = (base: string, pattern: RegExp): string[] =>
    listed
      .map(({ path }) => path)
      .filter((path) => {
        const own = base === '' ? path : path.startsWith(`${base}/`) ? path.slice(base.length + 1) : ''
        return pattern.test(own) && !NOT_SHIPPED.test(own)
      })
      .slice(0, MAX_FILES)
  const find = (pattern: RegExp): string[] =>
    [folder, snapshot.subpath].map((base) => under(base, pattern)).find(({ length }) => length > 0) ?? []

  const shipped = find(SHIPPED_COMPOSE)
  const composes = await servicesIn(files, [...new Set([...shipped, ...find(ANY_COMPOSE)])])
  const { manifests, containers } = await clusterIn(files, find(CLUSTER))
  const apps = find(APP_MANIFEST)
  const texts = await files.peek(apps)
  const started = shipped.flatMap((file) => composes.get(file) ?? [])
  return {
    image: await readImage(files, program, started),
    services: [...composes.values()].flat(),
    environment: new Map([
      ...agreed([...started, ...containers]),
      ...known(await startScript(files, program)),
    ]),
    roles: rolesIn(
      manifests,
      containers.filter(({ serviceAccount }) => serviceAccount),
    ),
    githubApp: apps.flatMap((file) => appIn(file, parsed(file, texts.get(file))))[0],
  }
}
