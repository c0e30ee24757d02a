import type { Skipped } from './snapshot.js'

/** The entries of a folder or a commit, before links are resolved and bytes become text. */
export interface Tree {
  /** Regular files. */
  files: string[]
  /** Symbolic links, with their targets as written. */
  links: Map<string, string>
  skipped: Skipped[]
  installed?: string[]
  /** Answers with a file's bytes, or the reason why there are none. */
  read(paths: readonly string[]): Promise<Map<string, Uint8Array | string>>
}

export const SUBMODULE = 'a submodule or nested repository, which is not scanned'

/** Folders of installed or cached code, wherever they are. */
export const NEVER_LISTED = ['.git', 'node_modules', '.venv', 'site-packages', '__pycache__', '.tox']
const ENVIRONMENT_MARKER = /(^|\/)(pyvenv\.cfg|conda-meta\/history)$/
const ENVIRONMENT_FOLDERS = [
  'bin',
  'conda-meta',
  'etc',
  'include',
  'Include',
  'lib',
  'lib64',
  'Lib',
  'Library',
  'Scripts',
  'share',
]

export function isEnvironmentFolder(name: string): boolean {
  return ENVIRONMENT_FOLDERS.includes(name)
}

/**
 * Leaves out installed packages. Of a virtual environment only its own folders go, so that a marker
 * file beside real code does not hide that code.
 */
export function withoutInstalled<Entry extends { path: string }>(
  all: Entry[],
): { entries: Entry[]; installed: string[] } {
  const environments = new Set(
    all
      .filter(({ path }) => ENVIRONMENT_MARKER.test(path))
      .map(({ path }) => path.replace(ENVIRONMENT_MARKER, '$1'))
      .filter((folder) => folder !== ''),
  )
  const installed = new Set<string>()
  const entries = all.filter(({ path }) => {
    let parent = ''
    for (const name of path.split('/')) {
      if (NEVER_LISTED.includes(name) || (environments.has(parent) && isEnvironmentFolder(name))) {
        installed.add(parent + name)
        return false
      }
      parent += `${name}/`
    }
    return true
  })
  return { entries, installed: [...installed] }
}

export function isUnder(path: string, folder: string): boolean {
  return folder === '' || path.startsWith(`${folder}/`)
}
