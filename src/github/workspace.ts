import { context } from '@actions/github'
import { existsSync, realpathSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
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
  const workspace = realpathSync(process.env.GITHUB_WORKSPACE ?? '.')
  const root = rootOf(path)
  const repository = process.env.GITHUB_REPOSITORY ? context.repo : undefined
  const url = repository && `${context.serverUrl}/${repository.owner}/${repository.repo}`

  if (target.url !== null) {
    return { target, prefix: target.url.toLowerCase() === url?.toLowerCase() ? '' : null }
  }
  if (root === workspace && repository && url) {
    // Without git, actions/checkout unpacks an archive, which says nothing of where it came from.
    return {
      target: { ...target, name: repository.repo, url, commit: target.commit ?? (context.sha || null) },
      prefix: '',
    }
  }
  const ours = root === workspace || (isInside(workspace, root) && !existsSync(join(root, '.git')))
  const folders = relative(workspace, root).split(sep).filter(Boolean)
  return { target, prefix: ours ? folders.map((folder) => `${folder}/`).join('') : null }
}
