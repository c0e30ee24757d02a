/** Runs the scripts of the reusable workflow, against repositories on disk. */
import { expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { cpSync, readFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parse } from 'yaml'
import type { Fleet } from '../../src/fleet/merge.js'
import { folderWith } from './folders.js'
import { CLI, commitAll, example, NODE } from './product.js'

const workflow = parse(readFileSync('.github/workflows/fleet.yml', 'utf8')) as {
  jobs: Record<string, { steps: { run?: string }[] }>
}

const onUnix = process.platform === 'win32' ? test.skip : test

onUnix('one failed repository, or one lost job, does not lose the rest', () => {
  const [server, mono] = [folderWith(), folderWith()]
  cpSync(example(), join(mono, 'app'), { recursive: true })
  for (const [name, source] of Object.entries({
    agent: example(),
    mono,
    plain: folderWith({ 'README.md': 'Hello' }),
  })) {
    commitAll(source)
    cpSync(source, join(server, 'acme', name), { recursive: true })
  }
  const workspace = folderWith()
  cpSync(dirname(CLI), join(workspace, 'did-score/dist'), { recursive: true })
  const read = (file: string) => readFileSync(join(workspace, file), 'utf8')
  const listed = [
    'agent',
    'lost',
    'missing',
    'lost2',
    'plain',
    'lost3',
    'agent/nowhere',
    'lost4',
    'mono/app',
    'lost5',
    'elsewhere',
  ]
  const env = {
    PATH: [dirname(NODE), process.env.PATH].join(delimiter),
    GITHUB_OUTPUT: 'output',
    GITHUB_STEP_SUMMARY: 'summary',
    GITHUB_SERVER_URL: pathToFileURL(server).href,
    LIST: listed
      .map((name) => `${name === 'elsewhere' ? 'https://git.acme.test/' : ''}acme/${name}`)
      .join('\n'),
    SHARD: '0',
    SUBJECTS: 'all',
    TIMEOUT: '60',
  }
  for (const { steps } of Object.values(workflow.jobs))
    for (const script of steps.flatMap(({ run }) => run ?? []))
      expect(
        spawnSync('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', script], {
          cwd: workspace,
          env,
          encoding: 'utf8',
        }),
      ).toMatchObject({ status: 0, stderr: '' })

  expect(read('output')).toBe('shards=[0,1]\n')
  const { repositories, notAssessed } = JSON.parse(read('fleet/fleet.json')) as Fleet
  expect(repositories.map(({ repository }) => repository).sort()).toEqual(['acme/agent', 'acme/mono/app'])
  expect(notAssessed).toHaveLength(listed.length - 2)
  expect(Object.fromEntries(notAssessed.map(({ repository, reason }) => [repository, reason]))).toMatchObject(
    {
      'acme/missing': expect.stringContaining('Cannot fetch'),
      'acme/agent/nowhere': expect.stringContaining('is not a folder'),
      'acme/elsewhere': expect.stringContaining('It is on git.acme.test'),
      'acme/lost': 'It is listed, but has no report.',
    },
  )
  expect(read('summary')).toBe(read('fleet/fleet.md'))
})
