import { stringify } from 'csv-stringify/sync'
import { CRITERIA } from '../report/schema.js'
import { visible } from '../report/untrusted.js'
import { total } from '../report/wording.js'
import type { Fleet } from './merge.js'

const COLUMNS = [
  ...['rank', 'repository', 'status', 'score', 'band', 'kind', 'subject', 'subjects'],
  ...CRITERIA,
  ...['criticalGaps', 'findings', 'url', 'commit', 'reason'],
]

/** A spreadsheet that splits at semicolons starts a new cell after one, whatever the quotes say. */
const inert = (text: string): string =>
  visible(text)
    .trim()
    .replace(/(^|;[\s"]*)(?=[=+\-@＝＋－＠])/g, "$1'")

/** One row for each repository, scored or not. An absent criterion is 1, as it counts. */
export function fleetCsv({ repositories, notAssessed }: Fleet): string {
  const scored = repositories.map((row) => ({
    ...row,
    ...Object.fromEntries(CRITERIA.map((id) => [id, row.criteria[id] ?? 1])),
    status: 'scored',
    score: total(row.score),
  }))
  // Excel reads a file without a byte-order mark in the system's own encoding.
  return stringify([...scored, ...notAssessed], {
    header: true,
    columns: COLUMNS,
    bom: true,
    cast: { string: inert },
  })
}
