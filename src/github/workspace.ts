import { context } from '@actions/github'
import { realpathSync } from 'node:fs'
import { relative, sep } from 'node:path'
import { isInside, rootOf } from '../policy/config.js'
import type { Report } from '../report/schema.js'

type Target = Report['target']

export interface Placement {
  target: Target
  /** What turns the report's paths into paths of the workflow's repository; null if they are another's. */
  prefix: string | null
}

/** Relates what was scanned to the repository that the workflow runs in. */
export function placeInWorkspace(target: Target, path: string): Placement {
  const repository = process.env.GITHUB_REPOSITORY ? context.repo : undefined
  const url = repository && `${context.serverUrl}/${repository.owner}/${repository.repo}`
  if (target.url !== null) {
    return { target, prefix: target.url.toLowerCase() === url?.toLowerCase() ? '' : null }
  }

  const workspace = realpathSync(process.env.GITHUB_WORKSPACE ?? '.')
  // Without a commit, as in a folder that git ignores, the report's paths start at the folder itself.
  const plainFolder = target.commit === null
  const root = plainFolder ? realpathSync(path) : rootOf(path)
  if (root !== workspace) {
    const ours = plainFolder && isInside(workspace, root)
    return { target, prefix: ours ? `${relative(workspace, root).replaceAll(sep, '/')}/` : null }
  }
  // Without git, actions/checkout unpacks an archive, which says nothing of where it came from.
  const origin = repository && { name: repository.repo, commit: target.commit ?? (context.sha || null) }
  return { target: { ...target, ...origin, url: url ?? null }, prefix: '' }
}
