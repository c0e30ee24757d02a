/** A list of repositories, one a line, as `owner/name[/folder][@ref]` or a web address. */
import { UsageError } from '../errors.js'
import { attempt, checkPlainText, readText } from '../policy/files.js'
import { quoted } from '../report/wording.js'

export interface Listed {
  /** `owner/name` */
  repository: string
  subpath: string
  ref: string | undefined
  /** Only where an address names one. */
  host: string | undefined
}

/** What stands before `owner/name` in an address. An owner's name has no dot, so a host needs no scheme. */
const ORIGIN =
  /^(?:(?:https?|ssh|git):\/\/(?:[^/@]+@)?|git@|(?=[\w-]+\.))(?:www\.)?(?<host>[\w.-]+)(?::\d+\/|[:/])/i
const ENTRY =
  /^(?<repository>[\w-]+\/[\w.-]+?)(?:\.git)?(?:\/(?<subpath>[^@\s]*?))?\/?(?:@(?<ref>[^\s-]\S*))?$/

export const labelOf = ({ repository, subpath }: Pick<Listed, 'repository' | 'subpath'>): string =>
  [repository, subpath].filter(Boolean).join('/')

function parseEntry(word: string, where: string): Listed {
  const typed = word.replace(/^["']|["']$/g, '')
  const host = ORIGIN.exec(typed)?.groups?.host?.toLowerCase()
  // A browser adds the likes of `?tab=readme-ov-file#install`.
  const bare = host === undefined ? typed : typed.replace(ORIGIN, '').replace(/[?#].*/, '')
  const { repository, subpath = '', ref } = ENTRY.exec(bare)?.groups ?? {}
  const isPage = host !== undefined && subpath !== ''
  if (
    repository === undefined ||
    isPage ||
    labelOf({ repository, subpath })
      .split('/')
      .some((name) => /^\.\.?$/.test(name))
  )
    throw new UsageError(`${where}: ${quoted(word)} is not of the form \`owner/name[/folder][@ref]\`.`)
  return { repository, subpath, ref, host }
}

/** `file` only names the text in messages. */
export function parseList(text: string, file: string): Listed[] {
  checkPlainText(text, file)
  const entries = new Map<string, Listed>()
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const where = `${file}:${index + 1}`
    for (const word of line
      .replace(/(^|\s)#.*|^\s*[-*]\s/g, '')
      .split(/[\s,;]+/)
      .filter(Boolean)) {
      const entry = parseEntry(word, where)
      const key = labelOf({ ...entry, repository: entry.repository.toLowerCase() })
      const first = entries.get(key) ?? entry
      if (first.ref !== entry.ref)
        throw new UsageError(`${where}: ${quoted(labelOf(entry))} is listed with two refs.`)
      const host = first.host ?? entry.host
      if (entry.host !== undefined && entry.host !== host)
        throw new UsageError(`${where}: ${quoted(labelOf(entry))} is listed on two hosts.`)
      entries.set(key, { ...first, host })
    }
  }
  if (entries.size === 0) throw new UsageError(`${file}: no repository is listed.`)
  return [...entries.values()]
}

export function readList(file: string): Listed[] {
  const text = attempt('read the list', file, () => readText(file))
  return parseList(text, file)
}
