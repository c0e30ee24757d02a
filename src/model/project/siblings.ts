/** The packages beside a subject that are parts of the same product, and that were not read with it. */
import type { Catalog } from '../catalog/index.js'
import type { Subject } from '../subject.js'
import type { Candidate } from './candidates.js'
import type { Manifest } from './manifests.js'
import { isSideline } from './ranking.js'
import { within } from './resolver.js'

/** With as many, a framework keeps its features in packages of their own. */
const A_FAMILY = 3

/** A sandbox service has no other use than to run code. */
const needsASandbox = ({ language, dependencies }: Manifest, catalog: Catalog): boolean =>
  [...dependencies].some((name) =>
    catalog
      .librariesOf(language, name)
      .some(
        ({ calls }) =>
          calls.every(({ model, agent, log, server }) => !(model ?? agent ?? log ?? server)) &&
          calls.some(
            ({ sandbox, match }) =>
              sandbox?.kind === 'remote-service' && match.some((each) => each.includes(name)),
          ),
      ),
  )

export interface Repository {
  subpath: string
  manifests: readonly Manifest[]
  catalog: Catalog
}

export function unreadSiblings(
  { kind }: Subject,
  own: Candidate,
  others: readonly Candidate[],
  { subpath, manifests, catalog }: Repository,
): NonNullable<Subject['siblings']> {
  // A server is run by itself.
  if (kind === 'tool-server') return []
  const isPart = (each: { folder: string }): boolean =>
    within(subpath, each.folder) && !isSideline(each, subpath)
  const sandboxed = manifests.filter(
    (each) =>
      !own.manifests.includes(each) &&
      each.folder !== own.folder &&
      isPart(each) &&
      needsASandbox(each, catalog),
  )
  const family = kind === 'framework' ? others.filter(isPart) : []
  return [
    ...sandboxed.map(({ folder }) => ({ folder: folder || '.', runsCode: true })),
    ...(family.length < A_FAMILY ? [] : family).map(({ folder, runsCode = false }) => ({
      folder: folder || '.',
      runsCode,
    })),
  ]
}
