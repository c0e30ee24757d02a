/** Which of the records that were found by their wording may be taken to cover every tool. */
import type { Machine } from '../flow/machine.js'
import { calleeOf } from '../outline/bodies.js'
import { unreadCallAt } from '../outline/unread-calls.js'
import type { AuditRecord, Site } from '../subject.js'
import { siteKey } from './facts.js'
import { ownRecords } from './records.js'
import type { TracedTool } from './tools.js'

/** It lies in middleware that is put in a variable which nothing reads. */
function isUnwired(machine: Machine, site: Site): boolean {
  const call = unreadCallAt(machine, site)
  return call !== undefined && calleeOf(call).endsWith('middleware')
}

/** Where most tools were followed to a line by themselves, the rest do not pass it. */
export function sharedByAll(
  machine: Machine,
  records: readonly AuditRecord[],
  tools: readonly TracedTool[],
): AuditRecord[] {
  const passed = (records.length > 0 ? tools : [])
    .filter(({ ownTrace }) => ownTrace)
    .map((tool) => ownRecords(tool).filter(({ inferred }) => !inferred))
  const isSkipped = ({ site }: AuditRecord): boolean => {
    const seen = passed.flatMap((own) => own.find((each) => siteKey(each.site) === siteKey(site)) ?? [])
    const isDropped = seen.length > 0 && seen.every(({ form }) => form === 'debug-log')
    return isDropped || (seen.length < passed.length && seen.length * 2 >= passed.length)
  }
  return records.filter((record) => !isSkipped(record) && !isUnwired(machine, record.site))
}
