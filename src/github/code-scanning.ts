import { setTimeout } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { reasonOf } from '../policy/exit.js'
import { quoted } from '../report/wording.js'
import { patiently, statusOf, type Api } from './api.js'

const POLL_AFTER_MS = [500, 2000, 5000, 10_000, 20_000, 40_000, 60_000]

/** An upload is only queued, and can still be thrown out whole. Gives what went wrong, if anything did. */
async function processed({ rest, repo }: Api, id: string): Promise<string | undefined> {
  for (const delay of POLL_AFTER_MS) {
    await setTimeout(delay)
    try {
      const { data } = await patiently(() => rest.codeScanning.getSarif({ ...repo, sarif_id: id }))
      if (data.processing_status === 'complete') return undefined
      if (data.processing_status === 'failed')
        return `Code scanning took the SARIF and then rejected it: ${quoted(data.errors?.join('; ') ?? 'no reason given')}.`
    } catch (error) {
      return `The SARIF was uploaded, but its status could not be read (${statusOf(error) ?? 'no answer'}: ${quoted(reasonOf(error))}).`
    }
  }
  return 'The SARIF was uploaded, and code scanning is still processing it.'
}

export async function uploadSarif(
  api: Api,
  sarif: string,
  commit: string,
  ref: string,
): Promise<string | undefined> {
  const upload = {
    commit_sha: commit,
    ref,
    sarif: gzipSync(sarif).toString('base64'),
    tool_name: 'did-score',
  }
  const { data } = await patiently(() => api.rest.codeScanning.uploadSarif({ ...api.repo, ...upload }))
  return processed(api, data.id ?? '')
}
