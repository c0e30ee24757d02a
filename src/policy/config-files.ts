/** Finds and reads a config, among a snapshot's files or on disk. */
import { existsSync, realpathSync } from 'node:fs'
import { isAbsolute, posix, relative, resolve, sep } from 'node:path'
import { UsageError } from '../errors.js'
import type { Snapshot } from '../source/snapshot.js'
import { parseConfig } from './config.js'
import { attempt, readText } from './files.js'
import type { Options } from './options.js'

const CONFIG_FILE = '.github/did-score.yml'

export interface Config {
  file: string
  values: Partial<Options>
}

/** The path from `root`, with `/`; null for one outside it. */
export function pathUnder(root: string, path: string): string | null {
  const way = relative(root, path)
  return way.split(sep)[0] === '..' || isAbsolute(way) ? null : way.replaceAll(sep, '/')
}

/** The scanned folder's own, then the repository's. */
export const usualPaths = ({ subpath }: Snapshot): string[] => [posix.join(subpath, CONFIG_FILE), CONFIG_FILE]

/** The first of `paths` that the snapshot has. `where` follows its name in messages. */
export async function configIn(snapshot: Snapshot, paths: string[], where = ''): Promise<Config | undefined> {
  const has = (file: string): boolean => snapshot.files.some(({ path }) => path === file)
  for (const file of paths) {
    // Such as a link that leads out of the tree, which must not pass for a missing policy.
    const skipped = snapshot.skipped.find((entry) => [file, posix.dirname(file)].includes(entry.file))?.reason
    const content = has(file) ? (await snapshot.read([file])).get(file) : skipped && { skipped }
    if (content) {
      if ('skipped' in content)
        throw new UsageError(
          `${where}${file}: cannot be read: ${content.skipped}. Save it as a plain UTF-8 file.`,
        )
      return { file, values: parseConfig(content.text, `${where}${file}`) }
    }
    const misnamed = file.replace(/(?<=did-score\.)yml$/, 'yaml')
    if (has(misnamed))
      throw new UsageError(`${where}${misnamed}: rename it to \`did-score.yml\` to have it read.`)
  }
  return undefined
}

/** `root` holds the scanned project's files. */
export function configOnDisk(file: string, root: string): Config {
  // Messages quote the config, so a link would let the scanned project print any file.
  const inner = pathUnder(root, resolve(file))
  if (inner !== null && existsSync(file)) {
    const real = pathUnder(root, realpathSync.native(file))
    if (real === null || real.startsWith('.git/'))
      throw new UsageError(`${file}: links outside the scanned files.`)
  }
  const text = attempt('read the config file', file, () => readText(file))
  return { file: inner ?? file, values: parseConfig(text, file) }
}
