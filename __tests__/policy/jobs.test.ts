/** Changes to an agent that runs in a workflow. */
import { describe, expect, test } from '@jest/globals'
import { judge } from './change.js'
import { edit, move, type Files } from './projects.js'

const FILE = '.github/workflows/triage.yml'
const STEP = `      - uses: anthropics/claude-code-action@v1
        with:
          anthropic_api_key: \${{ secrets.ANTHROPIC_API_KEY }}
          github_token: \${{ github.token }}
          prompt: Summarise the issue.
          claude_args: --max-turns 8 --allowedTools "Read,Bash(gh issue view:*)"
`
const BASE: Files = {
  [FILE]: `on:
  issues:
    types: [opened]
permissions:
  contents: read
jobs:
  triage:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
${STEP}`,
}

const changed = (from: string | RegExp, to: string, files = BASE): Files => edit(files, FILE, from, to)
const renamed = (files: Files): Files =>
  move(changed('  triage:', '  sort:', files), FILE, '.github/workflows/sort.yaml')
const ANY_COMMAND = changed('(gh issue view:*)', '')
const OPEN = changed('  prompt:', '  allowed_non_write_users: "*"\n          prompt:')
const WRITE_ALL = changed('\n  contents: read', ' write-all')
const WRITES = changed('contents: read', 'contents: write')

describe('fails, and says once', () => {
  test.each<[string, Files]>([
    ['The list of tools now also admits `Bash`.', renamed(ANY_COMMAND)],
    ['`GITHUB_TOKEN` now has `contents: write`.', WRITES],
    ['`GITHUB_TOKEN` now has `write-all`.', WRITE_ALL],
    ['`GITHUB_TOKEN` now follows the repository’s default', changed('permissions:\n  contents: read\n', '')],
    ['`issues` now lets anyone start the agent.', OPEN],
    ['The time limit is gone.', changed('    timeout-minutes: 10\n', '')],
    [
      'tools now come from a value that cannot be read.',
      changed('Read,Bash(gh issue view:*)', '${{ vars.TOOLS }}'),
    ],
    ['cannot be read (not valid YAML', changed('jobs:', 'jobs: [')],
    ['runs no agent that did-score knows.', changed('anthropics/claude-code-action', 'someone/copy')],
    ['its step keeps its settings', changed(/anthropics.*|anthropic_api_key|ANTHROPIC_API_KEY/g, 'other')],
    [
      'calls a workflow in another repository.',
      changed(/runs-on[^]*/g, 'uses: other/shared/.github/workflows/a.yml@v1\n'),
    ],
  ])('%s', async (message, head) => {
    expect(await judge(BASE, head)).toMatchObject({ exit: 1, said: [expect.stringContaining(message)] })
  })
})

test('a limit that a new setting lifts is told at that setting', async () => {
  const workflow = (more: string) => ({
    '.github/workflows/status.md': `---\non: workflow_dispatch\n${more}---\nReport.\n`,
  })
  const { regressions } = await judge(workflow(''), workflow('max-ai-credits: -1\n'))
  expect(regressions).toMatchObject([{ criterion: 'C10', location: { line: 3 } }])
})

describe('passes', () => {
  test.each<[string, Files, Files]>([
    ['a renamed job in a renamed file', BASE, renamed(BASE)],
    ['pinning the action', BASE, changed('@v1', `@${'ab12'.repeat(10)}`)],
    ['tools that only read', BASE, changed('Read,', 'Read,Grep,Bash(gh issue list:*),')],
    ['a list of commands in place of all', ANY_COMMAND, changed('Read,', 'Read,Bash(npm test:*),')],
    ['one permission in place of all', WRITE_ALL, WRITES],
    ['closing it to outsiders, and so losing what came with opening it', OPEN, BASE],
    ['a second job with no critical gap', BASE, { '.github/workflows/copy.yml': BASE[FILE] ?? '' }],
    ['deleting the agent’s step', BASE, changed(STEP, '      - run: echo done\n')],
    ['deleting the workflow', BASE, { [FILE]: null }],
  ])('%s', async (_, base, head) => {
    expect(await judge(base, head)).toMatchObject({ exit: 0, said: [] })
  })
})
