/** Code scanning and the comment. Neither can change the verdict; each says what it lacks. */
import { reasonOf } from '../policy/exit.js'
import type { Options } from '../policy/options.js'
import { renderComment } from '../report/markdown/summary.js'
import { category } from '../report/sarif.js'
import type { Report } from '../report/schema.js'
import { quoted } from '../report/wording.js'
import { connect, statusOf, type Api } from './api.js'
import { uploadSarif } from './code-scanning.js'
import { keepComment } from './comment.js'
import type { Event } from './event.js'
import type { Place } from './target.js'

interface Run {
  report: Report
  sarif: string
  options: Options
  event: Event
  place: Place
  token: string | undefined
}

interface Channel {
  /** Starts the sentence that says why not. */
  failed: string
  permission: string
  /** Either why it does not apply, or the requests to make, which may have a remark of their own. */
  plan: (run: Run) => string | ((api: Api) => Promise<string | undefined>)
}

const CODE_SCANNING: Channel = {
  failed: 'The SARIF was not uploaded',
  permission: 'security-events: write',
  plan({ report, sarif, event, place: { prefix, ref } }) {
    const { commit } = report.target
    if (prefix !== '') return 'it describes other files than this repository’s.'
    if (event.ref.startsWith('refs/heads/gh-readonly-queue/'))
      return 'a merge queue deletes its branch before code scanning can use it.'
    if (commit === null || ref === undefined) return 'the scanned commit is not this run’s.'
    if (report.status === 'unsupported')
      return 'the code could not be read, and an empty upload would close its open alerts.'
    return (api) => uploadSarif(api, sarif, commit, ref)
  },
}

const COMMENT: Channel = {
  failed: 'The comment was not posted',
  permission: 'pull-requests: write',
  plan({ report, event: { pullRequest, runUrl }, place }) {
    if (!pullRequest) return 'a merge queue’s run belongs to no pull request.'
    const about =
      place.prefix === null
        ? `${category(report.target)}${encodeURIComponent(report.target.name)}`
        : category(report.target)
    return (api) => keepComment(api, pullRequest.number, about, renderComment(report, runUrl))
  },
}

function causeOf(error: unknown, { permission }: Channel, event: Event): string {
  const [status, message] = [statusOf(error), reasonOf(error)]
  if (
    status === 403 &&
    /(Code|Advanced) Security must be enabled|Code Scanning is not enabled/i.test(message)
  )
    return 'this repository does not have GitHub Code Security. Enable it in the repository’s settings, or drop `upload-sarif`.'
  if (status === 403 && /not accessible by/i.test(message)) {
    if (event.name === 'pull_request' && event.pullRequest?.fork)
      return `a pull request from a fork gets a read-only token, which cannot have \`${permission}\`.`
    return `the token lacks \`${permission}\`. Add that to the job’s \`permissions\`.`
  }
  if (status === 404)
    return 'GitHub answered 404, so the token cannot see this repository, or the branch or pull request is gone.'
  if (status === 413) return 'it is larger than GitHub accepts (413).'
  if (status === 503) return 'GitHub is unavailable (503). Run the job again later.'
  return `the request failed (${status ?? 'no status'}): ${quoted(message)}.`
}

async function send(channel: Channel, run: Run): Promise<string | undefined> {
  const { event, token } = run
  const plan = channel.plan(run)
  if (typeof plan === 'string') return `${channel.failed}: ${plan}`
  if (token === undefined) return `${channel.failed}: the \`token\` input is empty.`
  try {
    return await plan(connect(event, token))
  } catch (error) {
    return `${channel.failed}: ${causeOf(error, channel, event)}`
  }
}

/** Gives a sentence for each thing that was asked for and not done. */
export async function publish(run: Run): Promise<string[]> {
  const notes = [
    run.options['upload-sarif'] ? await send(CODE_SCANNING, run) : undefined,
    // One workflow often serves pushes too, where nobody expects a comment.
    run.options.comment && (run.event.pullRequest ?? run.event.name === 'merge_group')
      ? await send(COMMENT, run)
      : undefined,
  ]
  return notes.filter((note) => note !== undefined)
}
