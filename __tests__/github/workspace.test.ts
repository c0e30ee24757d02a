import { expect, test } from '@jest/globals'
import { join } from 'node:path'
import { folderWith } from '../e2e/folders.js'
import { COMMIT } from '../report/sample.js'

const workspace = folderWith({ '.git/HEAD': '', 'app/agent.py': '', 'vendor/.git/HEAD': '' })
const url = 'https://git.example.com/acme/helper'

// The toolkit reads its context when it is imported.
Object.assign(process.env, {
  GITHUB_WORKSPACE: workspace,
  GITHUB_SERVER_URL: 'https://git.example.com',
  GITHUB_REPOSITORY: 'acme/helper',
  GITHUB_SHA: COMMIT,
})
const { placeInWorkspace } = await import('../../src/github/workspace.js')

const unknown = { name: 'folder', url: null, commit: null, modified: false, subpath: '' }

test('the workspace takes its address and commit from the run', () => {
  expect(placeInWorkspace(unknown, workspace)).toEqual({
    target: { ...unknown, name: 'helper', url, commit: COMMIT },
    prefix: '',
  })
})

test("the snapshot's own commit is kept", () => {
  expect(placeInWorkspace({ ...unknown, commit: 'abc' }, workspace).target).toMatchObject({
    url,
    commit: 'abc',
  })
})

test.each([
  ['an ignored folder in the workspace', {}, join(workspace, 'app'), 'app/'],
  ['a folder elsewhere', {}, folderWith(), null],
  ['a repository of unknown origin in the workspace', { commit: 'abc' }, join(workspace, 'vendor'), null],
  ['this repository, checked out in a folder', { url: url.toUpperCase() }, join(workspace, 'vendor'), ''],
  ['another repository as the workspace', { url: `${url}-2` }, workspace, null],
])('%s keeps its own identity', (_, known, path, prefix) => {
  const target = { ...unknown, ...known }
  expect(placeInWorkspace(target, path)).toEqual({ target, prefix })
})
