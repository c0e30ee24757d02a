/** Repeats the searches that a review recorded. */
import { posix } from 'node:path'
import type { CheckedEvidence } from '../report/schema.js'
import { count, quoted } from '../report/wording.js'
import { isUnder } from '../source/tree.js'
import { parseQuery, Unrepeatable, wordsOf } from './ripgrep.js'
import type { Search } from './scorecard.js'
import type { Texts } from './texts.js'

/** The characters that all the searches of one review may read. */
const BUDGET = 300_000_000
const BATCH = 200
const BINARY = 'binary data'
/** ripgrep passes over these whatever their size, so one that is too large to read hides no hit. */
const BINARY_NAME = /\.(png|jpe?g|gif|webp|ico|mp[34]|mov|webm|wav|pdf|zip|gz|jar|wasm|woff2?|ttf|otf)$/i

export function searcher(head: Texts): (search: Search) => Promise<CheckedEvidence> {
  let budget = BUDGET

  /** Null where nothing in the scope exists. */
  async function hitsOf({ search, scope }: Search): Promise<number | null> {
    const query = parseQuery(search)
    const roots = wordsOf(scope).map((word) => posix.normalize(word).replace(/^\.(\/|$)|(?<=.)\/$/g, ''))
    const inScope = roots.flatMap((root) =>
      head.files
        .filter(({ path }) => root === '' || path === root || isUnder(path, root))
        .map(({ path }) => ({ path, inner: path.slice(root.length).replace(/^\//, '') })),
    )
    if (inScope.length === 0) return null
    // A file that is named is always searched.
    const paths = inScope.filter(({ path, inner }) => inner === '' || query.admits(path, inner))
    let hits = 0
    for (let start = 0; start < paths.length; start += BATCH) {
      for (const [path, content] of await head.read(
        paths.slice(start, start + BATCH).map(({ path }) => path),
      )) {
        if ('skipped' in content) {
          if (content.skipped === BINARY || BINARY_NAME.test(path)) continue
          throw new Unrepeatable(`${quoted(path)} cannot be read: ${content.skipped}`)
        }
        if ((budget -= content.text.length) < 0)
          throw new Unrepeatable('the review’s searches read too much text')
        hits += query.hits(content.text)
      }
    }
    return hits
  }

  return async (search) => {
    const result = (status: CheckedEvidence['status'], how: string): CheckedEvidence => ({
      status,
      message: `${quoted(search.search)} in ${quoted(search.scope)} ${how}.`,
      location: null,
    })
    try {
      const hits = await hitsOf(search)
      if (hits === null) return result('gone', 'has no file left to search')
      return hits === search.hits
        ? result('held', `still has ${count(hits, 'hit')}`)
        : result('gone', `has ${count(hits, 'hit')}, not ${search.hits}`)
    } catch (error) {
      if (error instanceof Unrepeatable) return result('unchecked', `was not repeated: ${error.message}`)
      throw error
    }
  }
}
