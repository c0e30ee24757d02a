import type { Job } from '../../workflows/job.js'
import { asking, type Questions } from '../probe.js'
import { authorityProbes } from './authority.js'
import { exposureProbes } from './exposure.js'
import { isolationProbes } from './isolation.js'
import { recordProbes } from './records.js'
import type { JobProbe } from './shapes.js'
import { toolProbes } from './tools.js'
import { viewOfJob, type JobView } from './view.js'

export const JOB_PROBES: readonly JobProbe[] = [
  ...authorityProbes,
  ...toolProbes,
  ...isolationProbes,
  ...exposureProbes,
  ...recordProbes,
]

export interface JobInquiry extends Questions {
  view: JobView
}

export function inquireJob(job: Job): JobInquiry {
  const view = viewOfJob(job)
  return {
    id: job.id,
    kind: 'ci-agent',
    view,
    ask: asking(JOB_PROBES, view),
    switchedOn: (optIns) => {
      const offered = optIns.includes('approvals') ? job.available : []
      const enabled = offered.map(({ label, site, setting }) => ({
        label: setting ?? label,
        site,
        onByDefault: false,
        setting: { name: setting ?? label, source: 'config', site } as const,
      }))
      const traits = offered.map((trait) => ({ ...trait, says: `${trait.says}, once that is switched on` }))
      return { enabled, inquiry: inquireJob({ ...job, traits: [...job.traits, ...traits], available: [] }) }
    },
  }
}
