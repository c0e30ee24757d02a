/** An app may keep its agent in a package of its own, which it starts in a container or as another process. */
import { posix } from 'node:path'
import type { Candidate } from './candidates.js'
import type { Files } from './files.js'
import { within } from './resolver.js'

const WORKER_FOLDER = /^(container|(agent[-_])?(runner|worker))$/
const IMAGE_FILE = /(^|\/)(Docker|Container)file$/

function isStartedBy(worker: Candidate, app: Candidate, texts: ReadonlyMap<string, string>): boolean {
  if (worker === app || worker.language !== app.language || !within(app.folder, worker.folder)) return false
  const [top = ''] = posix.relative(app.folder, worker.folder).split('/')
  if (worker.signs === 0 || !WORKER_FOLDER.test(top)) return false
  const named = new RegExp(`['"/]${top}['"/]`)
  return (
    app.manifests.some(({ programs }) => programs.length > 0) &&
    app.files.some((file) => named.test(texts.get(file) ?? ''))
  )
}

/** The same packages, with each such worker as a part of its app. */
export function withWorkers(all: readonly Candidate[], { texts, snapshot }: Files): Candidate[] {
  return all.filter((worker) => {
    const app = all.find((each) => isStartedBy(worker, each, texts))
    if (!app) return true
    app.files.push(...worker.files)
    app.signs += worker.signs
    app.tools += worker.tools
    app.workers.push(worker.folder)
    const isItsImage = ({ path }: { path: string }): boolean =>
      IMAGE_FILE.test(path) &&
      posix.dirname(path) !== (app.folder || '.') &&
      within(posix.dirname(path), worker.folder)
    if (snapshot.files.some(isItsImage)) app.imaged = [...(app.imaged ?? []), worker.folder]
    for (const manifest of worker.manifests) {
      const main = manifest.exports.get('')
      const started = main === undefined ? [] : [{ module: main, isPath: true, member: null }]
      const programs = manifest.programs.length > 0 ? manifest.programs : started
      app.manifests.push({ ...manifest, programs, exports: new Map(), published: false })
    }
    return false
  })
}
