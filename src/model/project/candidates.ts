/** The packages that could be the subject, best first. */
import { posix } from 'node:path'
import type { Language } from '../../extract/facts.js'
import { languageOf } from '../../extract/index.js'
import { catalog as builtIn, type Catalog } from '../catalog/index.js'
import type { Files } from './files.js'
import { keepAgentPrograms } from './go.js'
import { DOCKERFILE_NAME, readDockerfile, readServerNames, SERVER_NAME } from './launchers.js'
import {
  MANIFEST_NAME,
  readAliases,
  readGoMod,
  readManifest,
  type Manifest,
  type PathAliases,
} from './manifests.js'
import { runtimeFiles } from './misfiled.js'
import { namesInReadme, rank } from './ranking.js'
import { addedIn, installedIn, offersNoLibrary, onlyCommandsIn, runIn, taughtIn } from './readme.js'
import { folderOf, foldersAbove, Resolver, within } from './resolver.js'
import { readSetuptools, SETUPTOOLS_NAME } from './setuptools.js'
import { DECLARES_TOOL, hasExampleWithAModel, saysItIsAFramework, signsIn, TOOL_FOR_CODE } from './signs.js'
import { isBundled, isTrial } from './strays.js'
import { withWorkers } from './workers.js'

export interface Candidate {
  folder: string
  language: Language
  manifests: Manifest[]
  /** Its own runtime files. */
  files: string[]
  /** How much of its code looks like an agent's, before any is parsed. */
  signs: number
  /** How often its text seems to declare a tool. */
  tools: number
  /** The README leads with code that imports it. */
  isTaught: boolean
  /** It is the root, the namesake, or what the README has people use. */
  isProduct?: boolean
  /** Where none of its tools is followed, it is taken to have some. */
  hidesTools?: boolean
  /** It comes with a Compose file, and the README shows no code and offers no library. */
  isDeployed?: boolean
  /** The README has people run one of its scripts. */
  isRun?: boolean
  /** The README has people run its command, and offers no library. */
  isOnlyCommand?: boolean
  /** It says that it is a framework for agents, and only its examples call a model. */
  leavesModelToUser?: boolean
  /** One of its tools is named for running commands or code. */
  runsCode?: boolean
  /** Folders of the packages that it starts, which are read with it. */
  workers: string[]
  /** Those of them that have a Dockerfile of their own. */
  imaged?: string[]
  /** A framework's own command line, which is read last and wires nothing. */
  beside?: string[]
}

const COMPOSE_FILE = /(^|\/)(docker-)?compose\.ya?ml$/
const HELPER_PROGRAM = /(^|\/)(tools?|scripts?|\w*example|gen\w*|\w*test)\//
const STARTS_PROGRAM: Partial<Record<Language, (path: string, text: string) => boolean>> = {
  go: (path, text) =>
    /^package main\b/m.test(text) &&
    /^func main\(/m.test(text) &&
    !/^\/\/go:build ignore/m.test(text) &&
    !HELPER_PROGRAM.test(path),
  rust: (path) => /(^|\/)src\/(main|bin\/[^/]+(\/main)?)\.rs$/.test(path),
}

export async function readManifests(files: Files): Promise<{ manifests: Manifest[]; resolver: Resolver }> {
  const { snapshot } = files
  const usable = snapshot.files
    .filter(({ role }) => role === 'runtime' || role === 'build' || role === 'browser-ui')
    .map(({ path }) => path)
  const parsed = await files.readData(usable.filter((path) => MANIFEST_NAME.test(path)))
  const manifests: Manifest[] = []
  const aliases: PathAliases[] = []
  for (const [path, data] of parsed) {
    const manifest = readManifest(path, data)
    const paths = readAliases(path, data)
    if (manifest) manifests.push(manifest)
    if (paths) aliases.push(paths)
  }
  const modules = usable.filter((path) => posix.basename(path) === 'go.mod')
  const moduleTexts = await files.read(modules)
  manifests.push(...modules.map((path) => readGoMod(path, moduleTexts.get(path) ?? '')))
  // A requirements file inside a package lists one plugin's needs; it starts no package.
  const all = new Set(snapshot.files.map(({ path }) => path))
  const inPackage = (path: string): boolean =>
    foldersAbove(path).some((folder) => folder !== '' && all.has(posix.join(folder, '__init__.py')))
  const older = usable.filter((path) => SETUPTOOLS_NAME.test(path) && !inPackage(path))
  const olderTexts = await files.peek(older)
  manifests.push(...older.flatMap((path) => readSetuptools(path, olderTexts.get(path) ?? '') ?? []))
  aliases.sort((first, second) => second.folder.length - first.folder.length)
  const dockerfiles = usable.filter((path) => DOCKERFILE_NAME.test(path))
  const texts = await files.peek(dockerfiles)
  for (const path of dockerfiles) {
    const started = readDockerfile(path, texts.get(path) ?? '')
    const own = manifests.filter(
      ({ folder, language }) => folder === started?.folder && language === started.language,
    )
    // A container's command says where a package starts, unless its manifest does.
    if (started && own.length > 0 && own.every(({ programs }) => programs.length === 0))
      manifests.push(started)
  }
  const isLibrary = (name: string): boolean => builtIn().librariesOf('python', name).length > 0
  const resolver = new Resolver(all, manifests, aliases, isLibrary)
  // A command that was copied from a template may lead nowhere.
  for (const manifest of manifests.filter(({ language, hasCommand }) => language === 'python' && hasCommand))
    if (!manifest.programs.some((program) => resolver.entryFile(program, manifest.file)))
      Object.assign(manifest, { programs: [], commands: [], hasCommand: false })
  return { manifests, resolver }
}

async function readmeIn(files: Files, folder: string): Promise<string> {
  const wanted = posix.join(folder, 'readme.md').toLowerCase()
  const path = files.snapshot.files.find((file) => file.path.toLowerCase() === wanted)?.path
  return path === undefined ? '' : ((await files.peek([path])).get(path) ?? '')
}

export async function findCandidates(
  files: Files,
  { manifests, resolver }: { manifests: readonly Manifest[]; resolver: Resolver },
  catalog: Catalog,
  entry?: string,
): Promise<Candidate[]> {
  const { subpath, name } = files.snapshot
  const found = await runtimeFiles(files, manifests, resolver)
  const runtime = [...new Set(entry === undefined ? found : [entry, ...found])].sort()
  const texts = await files.peek(runtime)
  const packages = new Set(manifests.map(({ language, folder }) => `${language}:${folder}`))
  const candidates = new Map<string, Candidate>()
  const withSigns = new Set<string>()
  for (const path of runtime) {
    if (path !== entry && isBundled(path, texts.get(path))) continue
    const language = languageOf(path) ?? 'python'
    const folder =
      foldersAbove(path).find((above) => above === subpath || packages.has(`${language}:${above}`)) ?? subpath
    const key = `${language}:${folder}`
    const own = manifests.filter((manifest) => manifest.language === language && manifest.folder === folder)
    const candidate = candidates.get(key) ?? {
      folder,
      language,
      manifests: own,
      files: [],
      signs: 0,
      tools: 0,
      isTaught: false,
      workers: [],
    }
    candidates.set(key, candidate)
    const text = texts.get(path) ?? ''
    candidate.files.push(path)
    const programs = STARTS_PROGRAM[language]?.(posix.relative(subpath, path), text)
      ? candidate.manifests[0]?.programs
      : undefined
    if (programs?.every(({ module }) => module !== path))
      programs.push({ module: path, isPath: true, member: 'main' })
    if (signsIn(text, language, catalog)) {
      withSigns.add(path)
      candidate.signs++
    }
    candidate.runsCode ||= TOOL_FOR_CODE.test(text)
    candidate.tools += text.match(DECLARES_TOOL)?.length ?? 0
  }
  for (const candidate of candidates.values()) {
    const { folder, manifests: own } = candidate
    const kept = candidate.files.filter((file) => file === entry || !isTrial(file, folder, own))
    const signs = kept.filter((file) => withSigns.has(file)).length
    if (signs > 0 && /python|typescript/.test(candidate.language))
      Object.assign(candidate, { files: kept, signs })
  }
  const all = withWorkers([...candidates.values()], files)
  const readme = await readmeIn(files, '')
  const usage = subpath === '' ? readme : await readmeIn(files, subpath)
  const taught = taughtIn(usage, all)
  for (const candidate of taught) candidate.isTaught = true
  const composed = new Set(
    offersNoLibrary(usage)
      ? files.snapshot.files.flatMap(({ path }) => (COMPOSE_FILE.test(path) ? folderOf(path) : []))
      : [],
  )
  for (const candidate of all) candidate.isDeployed = composed.has(candidate.folder)
  for (const candidate of onlyCommandsIn(usage, all)) candidate.isOnlyCommand = true
  const run = runIn(readme, all)
  for (const candidate of run) candidate.isRun = true
  const described = withSigns.size === 0 ? all.find(saysItIsAFramework) : undefined
  if (described) described.leavesModelToUser = await hasExampleWithAModel(files, described.language, catalog)
  if (entry !== undefined) return all.filter((candidate) => candidate.files.includes(entry))
  keepAgentPrograms(all, texts, withSigns)
  const entries = files.snapshot.files.filter(
    ({ path, role }) => role === 'runtime' && within(subpath, path) && SERVER_NAME.test(path),
  )
  const served = [...(await files.readData(entries.map(({ path }) => path))).values()].flatMap(
    readServerNames,
  )
  // The package that its siblings are named after.
  const packageNames = manifests.flatMap((manifest) => manifest.name ?? [])
  const family = packageNames
    .slice(0, 200)
    .filter((each) => packageNames.filter((other) => other.startsWith(`${each}-`)).length >= 2)
  const added = addedIn(readme)
  const led = added !== undefined && packageNames.includes(added) ? [added] : family
  const names = [name, ...namesInReadme(readme)]
  return rank(
    all,
    subpath,
    names,
    [led, served].flatMap((each) => (each.length === 1 ? each : [])),
    taught.length > 0 ? taught : installedIn(readme, all),
    run,
  )
}

export const dependsOn = ({ manifests }: Candidate, pattern: RegExp): boolean =>
  manifests.some(({ dependencies }) => [...dependencies].some((name) => pattern.test(name)))
