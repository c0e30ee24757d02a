/** Runs the Action as the runner does: inputs in the environment, results in files. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { folderWith } from './folders.js'
import { github, TOKEN } from './github.js'
import { ACTION, ENV, NODE, parseReport } from './product.js'

export type Variables = Record<string, string>

export const REPOSITORY = 'acme/fix-it'

/** The server's and the API's addresses are always the stand-in's, so that no test can reach GitHub. */
export async function action(workspace: string, inputs: Variables, variables: Variables = {}) {
  const temp = folderWith({ summary: '', output: '' })
  const env = {
    ...ENV,
    GITHUB_WORKSPACE: workspace,
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_SHA: 'a'.repeat(40),
    GITHUB_RUN_ID: '99',
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    GITHUB_OUTPUT: join(temp, 'output'),
    RUNNER_TEMP: temp,
    ...Object.fromEntries(
      Object.entries({ token: TOKEN, ...inputs }).map(([name, value]) => [
        `INPUT_${name.toUpperCase()}`,
        value,
      ]),
    ),
    ...variables,
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: `${github.url}/api/v3`,
    no_proxy: '127.0.0.1',
  }
  const child = spawn(NODE, [ACTION], { cwd: workspace, env })
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  const read = (name: string) => readFileSync(join(temp, name), 'utf8').replaceAll('\r\n', '\n')
  const pairs = [...read('output').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(
    ([, name = '', , value = '']) => [name, value] as const,
  )
  const outputs = Object.fromEntries(pairs)
  const report = () => parseReport(readFileSync(outputs['report-file'] ?? '', 'utf8'))
  return { status: child.exitCode, stdout, stderr, summary: read('summary'), outputs, report, temp }
}
