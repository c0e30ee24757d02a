/** The few facts that are taken from the event. Titles, bodies and branch names are never read. */
import { context } from '@actions/github'
import { z } from 'zod'
import { CannotAssess } from '../errors.js'
import { isCommitId } from '../source/commit.js'

export interface Event {
  name: string
  serverUrl: string
  apiUrl: string
  /** The workflow's own, as `owner/name`. */
  repository: string
  sha: string
  ref: string
  runUrl: string
  /** The commits that the event is about. There are none for a schedule, a new branch or a deleted one. */
  change?: { base: string; head: string }
  pullRequest?: { number: number; fork: boolean }
}

const commit = z.string().refine(isCommitId, 'not a commit id')
const side = z.object({ sha: commit, repo: z.object({ full_name: z.string() }).nullish() })
const pullRequest = z
  .object({ pull_request: z.object({ number: z.int().positive(), base: side, head: side }) })
  .transform(({ pull_request: { number, base, head } }) => ({
    change: { base: base.sha, head: head.sha },
    pullRequest: { number, fork: head.repo?.full_name !== base.repo?.full_name },
  }))

const PAYLOADS: Record<string, z.ZodType<Pick<Event, 'change' | 'pullRequest'>> | undefined> = {
  pull_request: pullRequest,
  pull_request_target: pullRequest,
  merge_group: z
    .object({ merge_group: z.object({ base_sha: commit, head_sha: commit }) })
    .transform(({ merge_group: group }) => ({ change: { base: group.base_sha, head: group.head_sha } })),
  push: z
    .object({ before: commit, after: commit })
    .transform(({ before, after }) =>
      [before, after].some((id) => /^0+$/.test(id)) ? {} : { change: { base: before, head: after } },
    ),
}

export function readEvent(): Event {
  const {
    GITHUB_EVENT_NAME: name = '',
    GITHUB_REPOSITORY: repository = '',
    GITHUB_SHA: sha = '',
    GITHUB_REF: ref = '',
  } = process.env
  const parsed = process.env.GITHUB_EVENT_PATH ? PAYLOADS[name]?.safeParse(context.payload) : undefined
  const [issue] = parsed?.error?.issues ?? []
  if (issue) throw new CannotAssess(`The \`${name}\` event has no usable \`${issue.path.join('.')}\`.`)
  const serverUrl = context.serverUrl.replace(/\/$/, '')
  const runUrl = `${serverUrl}/${repository}/actions/runs/${process.env.GITHUB_RUN_ID ?? ''}`
  return { name, serverUrl, apiUrl: context.apiUrl, repository, sha, ref, runUrl, ...parsed?.data }
}
