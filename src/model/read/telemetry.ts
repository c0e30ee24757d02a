/** What the program reports about its own use, and to whom. */
import { combine, controlIsOn, settingGate } from '../flow/gates.js'
import { select, stringsIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { Match } from '../flow/trace.js'
import { truthOf } from '../flow/truth.js'
import { usageReport } from '../outline/usage-reports.js'
import type { Telemetry } from '../subject.js'
import { callLabel, control, distinct, firstLine } from './facts.js'
import { rolesOf, type Reached } from './reach.js'
import { readRequest } from './requests.js'

/** An integration with an analytics service works for its operator, and reports nothing about them. */
const INTEGRATION = /(^|\/)(providers|integrations|tools|connectors)\//

/** Leaves out what a library would send, where the program tells it to send nothing. */
export function unlessSilenced<T extends { entry: Match }>(
  roles: readonly T[],
  reached: readonly Reached[],
): T[] {
  const silenced = rolesOf(reached, 'silences').filter(({ gate }) => controlIsOn(gate))
  return roles.filter(
    ({ entry }) => entry.silences || silenced.every((each) => each.entry.library !== entry.library),
  )
}

export function readTelemetry(machine: Machine, reached: readonly Reached[]): Telemetry[] {
  const clients = unlessSilenced(rolesOf(reached, 'telemetry'), reached).flatMap(
    ({ call, role, gate }): Telemetry[] => {
      const key = select(call, role.key)
      const { yes } = key ? truthOf(key) : { yes: undefined }
      // Content goes to the account whose key it is, so without a key in the code it waits for the operator's.
      const needsKey =
        role.key !== undefined && (!key || (role.content && !stringsIn(key).some(Boolean)))
          ? settingGate({ name: role.key.split('|')[0] ?? '', source: 'config', site: call.site })
          : undefined
      if (key && !yes) return []
      const optOut =
        role.unless === undefined
          ? undefined
          : { name: role.unless, source: 'environment' as const, site: call.site }
      return [
        {
          ...control(
            firstLine(call.site),
            callLabel(call),
            combine(gate, yes?.gate?.setting ? yes.gate : (needsKey ?? yes?.gate)),
            optOut,
          ),
          content: role.content,
        },
      ]
    },
  )
  const requests = rolesOf(reached, 'effects').flatMap((each): Telemetry[] => {
    const { call, role, gate } = each
    const entry = role.find(({ kind }) => kind === 'http')
    const request = entry && readRequest(call, entry, machine.catalog)
    if (!request || INTEGRATION.test(call.site.file)) return []
    if (!request.provider?.telemetry) return usageReport(each, request.url)
    return [
      {
        ...control(call.site, request.host ?? callLabel(call), gate),
        content: (call.marks & MARK.model) !== 0,
      },
    ]
  })
  return distinct([...clients, ...requests], ({ label }) => label)
}
