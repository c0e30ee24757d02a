import type { Report } from './schema.js'

/** A path as a relative URI. Parentheses are encoded too, since they would end a Markdown link. */
export function encodePath(path: string): string {
  return path
    .replace(/\p{Cs}/gu, '\uFFFD')
    .split('/')
    .map((segment) => encodeURIComponent(segment).replaceAll('(', '%28').replaceAll(')', '%29'))
    .join('/')
}

/** The address comes from the scanned repository's remote, so only a plain web address is linked. */
export function repositoryUrl({ url }: Report['target']): string | null {
  return url !== null && /^https?:\/\/[\w.:-]+(\/[\w.~%/-]*)?$/.test(url) ? url.replace(/\/$/, '') : null
}

/** Null where no address would show the lines that were read. */
export function permalink(
  target: Report['target'],
  { file, line, endLine }: { file: string; line: number; endLine: number },
): string | null {
  const url = repositoryUrl(target)
  if (url === null || target.commit === null || target.modified) return null
  // GitHub ignores line anchors in a rendered file.
  const query = /\.(md|mdx|markdown|rst)$/i.test(file) ? '?plain=1' : ''
  const lines = endLine > line ? `L${line}-L${endLine}` : `L${line}`
  return `${url}/blob/${target.commit}/${encodePath(file)}${query}#${lines}`
}
