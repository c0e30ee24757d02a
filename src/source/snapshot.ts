export type FileRole =
  'runtime' | 'test' | 'example' | 'docs' | 'build' | 'generated' | 'vendored' | 'browser-ui' | 'excluded'

export interface SourceFile {
  /** Relative to the repository's root, or to the scanned folder where there is none, with `/`. */
  path: string
  /** What the path suggests. An import from runtime code overrules it. */
  role: FileRole
}

export interface Skipped {
  file: string
  reason: string
}

/** Text has no byte-order mark and only `\n` line ends. */
export type Content = { text: string } | { skipped: string }

/** A folder or a commit, read-only. */
export interface Snapshot {
  /** The repository's or folder's name. */
  name: string
  /** The web address of the repository, without credentials, where one is known. */
  url: string | null
  /** The commit that the files belong to, where there is one. */
  commit: string | null
  /** Whether files on disk differ from that commit, so that permalinks may be off. */
  modified: boolean
  /** The folder to score, relative to the root; empty for all of it. Imports may lead outside it. */
  subpath: string
  /** Every file under the root, sorted by path. */
  files: readonly SourceFile[]
  /** Entries that cannot be listed as files, such as submodules. */
  skipped: readonly Skipped[]
  /** Folders of installed packages that the repository holds. Their files are not listed. */
  installed: readonly string[]
  /** Reads in one batch. Every requested path gets an answer. */
  read(paths: readonly string[]): Promise<Map<string, Content>>
}
