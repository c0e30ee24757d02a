/** From a snapshot to the subject that its code makes up. */
import { posix } from 'node:path'
import { deployed } from '../deploy/apply.js'
import { readDeployment } from '../deploy/index.js'
import { UsageError } from '../errors.js'
import { languageOf } from '../extract/index.js'
import { librariesOf, type InHouse } from '../policy/in-house.js'
import type { Kind } from '../report/schema.js'
import { catalog, type Catalog } from './catalog/index.js'
import { forgetIds } from './flow/keys.js'
import { Machine } from './flow/machine.js'
import { findCandidates, readManifests, type Candidate } from './project/candidates.js'
import type { Files } from './project/files.js'
import { parseEntry, type Manifest } from './project/manifests.js'
import { Project } from './project/project.js'
import { isAdapter, isSideline } from './project/ranking.js'
import { within, type Resolver } from './project/resolver.js'
import { unreadSiblings } from './project/siblings.js'
import type { Program } from './read/run.js'
import { readSubject } from './read/subject.js'
import { isUnfollowed } from './read/toolbox.js'
import { LOST_TOOLS, type Subject } from './subject.js'

export interface CodeChoice {
  kind?: Kind | undefined
  /** `file` or `file:function`, where no manifest says. */
  entry?: string | undefined
  /** More folders or files that belong to the subject. */
  paths?: readonly string[] | undefined
  /** A file of the package to try first, so that a head keeps its base's subject. */
  prefer?: string | undefined
  inHouse?: InHouse | undefined
}

/** The best packages are read in full. Where they hold nothing, so are as many more that seem to declare tools. */
const MAX_TRIES = 3

function chosenEntry({ snapshot }: Files, resolver: Resolver, reference: string): Program {
  const found = [snapshot.subpath, ''].flatMap((folder) => {
    const entry = parseEntry(folder, reference)
    const file = resolver.entryFile(entry, posix.join(folder, 'manifest'))
    return file !== undefined && languageOf(file) ? [{ file, member: entry.member }] : []
  })
  if (!found[0]) throw new UsageError(`entry: there is no source file for "${reference}".`)
  return found[0]
}

function addedFiles({ snapshot }: Files, paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const folder = posix.normalize(path).replace(/^\.$|\/$/, '')
    const found = snapshot.files.filter((file) => within(folder, file.path)).map((file) => file.path)
    if (found.length === 0) throw new UsageError(`paths: there is no file at or under "${path}".`)
    return found
  })
}

/** A worker's come first: it holds the agent, and a large app may use up the budget. */
function programsOf({ manifests, workers }: Candidate, resolver: Resolver): Program[] {
  const isWorker = ({ folder }: Manifest): number => Number(workers.includes(folder))
  return manifests
    .toSorted((first, second) => isWorker(second) - isWorker(first))
    .flatMap((manifest) =>
      manifest.programs.flatMap((entry) => {
        const file = resolver.entryFile(entry, manifest.file)
        return file === undefined ? [] : [{ file, member: entry.member }]
      }),
    )
}

const COMMAND_LINE = /(^|\/)(_?cli|bin|cmd)(\/|\.\w+$)/

/** A framework is rated as its user imports it, so its own command line is wired only if the library imports that. */
const libraryFiles = ({ files, folder }: Candidate): string[] =>
  files.filter((file) => !COMMAND_LINE.test(posix.relative(folder, file)))

/** Beside a `src` folder that holds the programs and most of the code lie add-ons, which count only if imported. */
function shippedFiles(
  { folder, files, language, workers }: Candidate,
  programs: readonly Program[],
): string[] {
  const inSource = (file: string): boolean =>
    [posix.join(folder, 'src'), ...workers].some((each) => within(each, file))
  const shipped = files.filter(inSource)
  const isLaidOut =
    programs.length > 0 &&
    programs.every(({ file }) => inSource(file) || within(posix.join(folder, 'bin'), file))
  return language !== 'go' && isLaidOut && shipped.length * 2 > files.length ? shipped : files
}

/** Nothing was followed in the package, so a score would speak for others that were not read. */
const mayBeElsewhere = (subject: Subject): boolean =>
  subject.otherCandidates.length > 0 && !subject.isProduct && isUnfollowed(subject.kind, subject)

/** Its model was only told by the shape of a call, and the client behind that may bring tools of its own. */
const isBehindALibrary = ({ kind, libraries, tools }: Subject): boolean =>
  kind === 'agent' &&
  libraries.every((name) => name === catalog().librariesOf('protocol', 'chat')[0]?.name) &&
  tools.every(({ origin }) => origin === 'extension' || origin === 'library')

/** It makes servers out of the tools that the packages built on it bring. */
const isServerKit = ({ kind, tools }: Subject, kit: Candidate, all: readonly Candidate[]): boolean =>
  kind === 'tool-server' &&
  tools.every(({ effects }) => effects.every((effect) => effect.kind === 'unknown')) &&
  kit.manifests.every(({ programs }) => programs.length === 0) &&
  kit.manifests.some(({ name }) =>
    all.some(({ manifests }) => manifests.some(({ dependencies }) => dependencies.has(name ?? ''))),
  )

const MANY_PACKAGES = 10

/** One of many packages that ask a model. It is an adapter, or neither takes tools nor declares any. */
const isOneOfMany = ({ id, kind, tools, otherCandidates, isProduct }: Subject): boolean =>
  kind === 'framework' &&
  otherCandidates.length >= MANY_PACKAGES &&
  ((!isProduct && isAdapter(id.replace(/^code:/, ''))) ||
    tools.every(({ origin, inferred, step }) => (origin === 'user' ? inferred : step)))

export const isInconclusive = (subject: Subject): boolean =>
  mayBeElsewhere(subject) || isOneOfMany(subject) || isBehindALibrary(subject)

interface Reading {
  files: Files
  resolver: Resolver
  manifests: readonly Manifest[]
  known: Catalog
  entry: Program | undefined
  added: readonly string[]
  kind: Kind | undefined
}

async function readCandidate(
  candidate: Candidate,
  candidates: readonly Candidate[],
  { files, resolver, manifests, known, entry, added, kind }: Reading,
): Promise<Subject | undefined> {
  const ownLanguage = (file: string): boolean => languageOf(file) === candidate.language
  const started = (entry ? [entry] : programsOf(candidate, resolver)).filter(({ file }) => ownLanguage(file))
  const isImported = candidate.isTaught && !entry && (kind ?? 'framework') === 'framework'
  const programs = isImported ? [] : started
  const own = [
    ...new Set([
      ...programs.map(({ file }) => file),
      ...shippedFiles(isImported ? { ...candidate, files: libraryFiles(candidate) } : candidate, started),
      ...added.filter(ownLanguage),
    ]),
  ]
  const beside = isImported ? shippedFiles(candidate, started).filter((file) => !own.includes(file)) : []
  const project = await Project.load(files, resolver, candidate.language, [...own, ...beside])
  const deployment = await readDeployment(files, candidate)
  const others = candidates.filter((other) => other.signs > 0 && other.folder !== candidate.folder)
  const { isProduct = false } = candidate
  // The product is scored all the same. What the others seem to declare, or may hold unread, is then its unknown tool.
  const hidesTools =
    isProduct && others.length > 0 && candidates.some(({ tools }, at) => tools > 0 || at >= MAX_TRIES)
  const subject = readSubject(
    new Machine(project, known, deployment.environment),
    { ...candidate, files: own, beside, hidesTools },
    programs,
    kind,
    files.snapshot.name,
  )
  forgetIds()
  if (!subject) return undefined
  const unread = others.filter((other) => !other.files.some((file) => project.facts.has(file)))
  return {
    ...deployed(subject, deployment),
    isProduct,
    otherCandidates: [...new Set([...others.map(({ folder }) => folder || '.'), ...subject.otherCandidates])],
    siblings: unreadSiblings(subject, candidate, unread, {
      subpath: files.snapshot.subpath,
      manifests,
      catalog: known,
    }),
  }
}

export async function findCodeSubject(files: Files, choice: CodeChoice): Promise<Subject | undefined> {
  const { manifests, resolver } = await readManifests(files)
  const entry = choice.entry === undefined ? undefined : chosenEntry(files, resolver, choice.entry)
  const added = addedFiles(files, choice.paths ?? [])
  const known = catalog(choice.inHouse && librariesOf(choice.inHouse))
  const isPreferred = (candidate: Candidate): number => Number(candidate.files.includes(choice.prefer ?? ''))
  const candidates = (await findCandidates(files, { manifests, resolver }, known, entry?.file)).toSorted(
    (first, second) => isPreferred(second) - isPreferred(first),
  )
  const reading = { files, resolver, manifests, known, entry, added, kind: choice.kind }
  let toolless: Subject | undefined
  let isApp = false
  const spare = candidates
    .slice(MAX_TRIES)
    .filter((each) => each.tools > 0 && !isSideline(each, files.snapshot.subpath))
    .slice(0, MAX_TRIES)
  for (const candidate of entry ? candidates.slice(0, 1) : [...candidates.slice(0, MAX_TRIES), ...spare]) {
    if (toolless && isSideline(candidate, files.snapshot.subpath)) continue
    // A package in a large collection speaks for none of the others.
    if (toolless && spare.includes(candidate) && toolless.otherCandidates.length >= MANY_PACKAGES) break
    const found = await readCandidate(candidate, candidates, reading)
    const acts = found?.tools.some(({ label, effects }) =>
      toolless ? effects.some(({ kind }) => kind !== 'unknown') : !(found.hidesTools && label === LOST_TOOLS),
    )
    // A server in the same repository says nothing of what an installed app can do.
    const isBeside = found?.kind === 'tool-server' && isApp
    const isKit = found && isServerKit(found, candidate, candidates)
    if (found && ((acts && !isBeside && !isKit) || isPreferred(candidate))) return found
    if (found && !toolless)
      isApp = found.kind === 'agent' && candidate.manifests.some(({ hasCommand }) => hasCommand)
    // A package that only calls a model gives way to one that has tools.
    toolless ??= found
  }
  return toolless
}
