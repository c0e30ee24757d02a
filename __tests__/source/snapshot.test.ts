import { chownSync, existsSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { CannotAssess, UsageError } from '../../src/errors.js'
import { openSnapshot, type SnapshotOptions } from '../../src/source/index.js'
import { checkFileCount, MAX_FILE_BYTES, MAX_FILES } from '../../src/source/limits.js'
import type { Snapshot } from '../../src/source/snapshot.js'
import { commitAll, folder, git, repository, write } from './scratch.js'

/** Making a symbolic link needs a privilege on Windows. */
const testLinks = process.platform === 'win32' ? test.skip : test

const paths = (snapshot: Snapshot): string[] => snapshot.files.map(({ path }) => path)
const read = async (snapshot: Snapshot, ...wanted: string[]): Promise<unknown> =>
  Object.fromEntries(await snapshot.read(wanted))

describe.each<[string, (root: string) => SnapshotOptions]>([
  ['a folder', (path) => ({ path })],
  ['a work tree', (root) => ({ path: commitAll(root) })],
  ['a commit', (root) => ({ path: commitAll(root), ref: 'HEAD' })],
  ['a bare repository', (root) => ({ path: join(commitAll(root), '.git'), ref: 'HEAD' })],
])('%s', (_, options) => {
  test('lists files in order, without installed packages', async () => {
    const installed = {
      'node_modules/m/a.js': '',
      'env/pyvenv.cfg': '',
      'env/bin/a.py': '',
      '.venv/a.py': '',
    }
    const snapshot = await openSnapshot(
      options(folder({ 'b c/日本.py': '', 'Z.py': '', 'env/own.py': '', ...installed })),
    )
    expect(paths(snapshot)).toEqual(['Z.py', 'b c/日本.py', 'env/own.py', 'env/pyvenv.cfg'])
    expect(snapshot).toMatchObject({ name: 'project', url: null, modified: false, subpath: '', skipped: [] })
  })

  test('answers for every path, with text or a reason', async () => {
    const files = {
      'é f.py': '\uFEFFa\r\nb\r\n',
      empty: '',
      binary: Uint8Array.of(1, 0, 2),
      latin: Uint8Array.of(0xe9, 0x20),
      large: 'a'.repeat(MAX_FILE_BYTES + 1),
    }
    const snapshot = await openSnapshot(options(folder(files)))
    expect(await read(snapshot, ...Object.keys(files), '../other')).toEqual({
      'é f.py': { text: 'a\nb\n' },
      empty: { text: '' },
      binary: { skipped: 'binary data' },
      latin: { skipped: 'not UTF-8 text' },
      large: { skipped: 'larger than 2 MB' },
      '../other': { skipped: 'no such file' },
    })
  })

  test('a subpath decides roles, and hides no file', async () => {
    const given = options(folder({ 'examples/a/main.py': '', 'examples/b/main.py': '' }))
    expect(await openSnapshot({ ...given, subpath: './examples\\a/' })).toMatchObject({
      subpath: 'examples/a',
      files: [{ role: 'runtime' }, { role: 'example' }],
    })
    await expect(openSnapshot({ ...given, subpath: 'example' })).rejects.toThrow(
      'The subpath "example" is not a folder',
    )
  })

  testLinks('links lead only to files in the tree', async () => {
    const root = folder({ 'lib/a.py': 'inside', '../outside.py': 'outside' })
    const links = {
      alias: 'lib',
      'in.py': 'alias/a.py',
      'out.py': '../outside.py',
      'abs.py': join(root, '../outside.py'),
      config: '.git/config',
      loop: 'loop',
    }
    for (const [path, target] of Object.entries(links)) symlinkSync(target, join(root, path))
    const snapshot = await openSnapshot(options(root))
    expect(paths(snapshot)).toEqual(['in.py', 'lib/a.py'])
    expect(snapshot.skipped.map(({ file }) => file)).toEqual(['abs.py', 'alias', 'config', 'loop', 'out.py'])
    expect(await read(snapshot, 'in.py', 'out.py')).toEqual({
      'in.py': { text: 'inside' },
      'out.py': { skipped: 'no such file' },
    })
  })
})

describe('a work tree', () => {
  test('lists untracked files, but not ignored or deleted ones', async () => {
    const path = repository({ '.gitignore': 'ignored.py', 'deleted.py': '' })
    write(path, { 'ignored.py': '', 'new.py': '' })
    rmSync(join(path, 'deleted.py'))
    const snapshot = await openSnapshot({ path })
    expect(paths(snapshot)).toEqual(['.gitignore', 'new.py'])
    expect(snapshot).toMatchObject({ commit: git(path, 'rev-parse', 'HEAD'), modified: true })
  })

  test.each([
    ['an edit of the same size', { 'a.py': 'a = 2\n' }, true],
    ['a new file', { 'c.py': '' }, true],
    ['line ends alone', { 'a.py': 'a = 1\r\n', 'b.py': 'b = 1\n' }, false],
  ])('modified after %s', async (_, files, modified) => {
    const path = repository({ 'a.py': 'a = 1\n', 'b.py': 'b = 1\r\n' })
    write(path, files)
    expect(await openSnapshot({ path })).toMatchObject({ modified })
  })

  test('a folder inside it becomes the subpath', async () => {
    const path = join(repository({ 'a/b/c.py': '', 'd.py': '' }), 'a')
    for (const ref of [undefined, 'HEAD']) {
      const snapshot = await openSnapshot({ path, ref, subpath: 'b' })
      expect([snapshot.name, snapshot.subpath, paths(snapshot)]).toEqual([
        'project',
        'a/b',
        ['a/b/c.py', 'd.py'],
      ])
    }
  })

  test('a folder that it ignores has no repository', async () => {
    const snapshot = await openSnapshot({
      path: join(repository({ '.gitignore': 'out', 'out/a.py': '' }), 'out'),
    })
    expect(snapshot).toMatchObject({ name: 'out', commit: null, subpath: '', files: [{ path: 'a.py' }] })
  })

  test('without commits it still has files', async () => {
    const path = folder({ 'a.py': '' })
    git(path, 'init')
    expect(await openSnapshot({ path })).toMatchObject({ commit: null, files: [{ path: 'a.py' }] })
  })

  test('a linked one is read through its .git file', async () => {
    const main = repository({ 'a.py': '' })
    git(main, 'worktree', 'add', '../linked')
    expect(await openSnapshot({ path: join(main, '../linked') })).toMatchObject({
      commit: git(main, 'rev-parse', 'HEAD'),
      modified: false,
    })
  })

  // Only root can give a folder away.
  const testAsRoot = process.getuid?.() === 0 ? test : test.skip

  testAsRoot('it may belong to another user', async () => {
    const path = repository({ 'a.py': '' })
    const commit = git(path, 'rev-parse', 'HEAD')
    for (const owned of [path, join(path, '.git')]) chownSync(owned, 65534, 65534)
    for (const ref of [undefined, 'HEAD']) expect(await openSnapshot({ path, ref })).toMatchObject({ commit })
  })

  testLinks('a tracked folder that became a link is not followed', async () => {
    const path = repository({ 'lib/a.py': '', '../outside/a.py': 'outside' })
    rmSync(join(path, 'lib'), { recursive: true })
    symlinkSync('../outside', join(path, 'lib'))
    expect(paths(await openSnapshot({ path }))).toEqual([])
  })
})

describe('a repository', () => {
  test('origin gives the address and the name', async () => {
    const path = repository({ 'a.py': '' })
    git(path, 'remote', 'add', 'origin', 'https://user:secret@example.com/org/agent.git')
    expect(await openSnapshot({ path })).toMatchObject({
      url: 'https://example.com/org/agent',
      name: 'agent',
    })
  })

  test('a ref reads that commit, whatever is on disk or replaces it', async () => {
    const path = repository({ 'a.py': 'old' })
    git(path, 'tag', '--annotate', '--message', 'First', 'v1')
    write(path, { 'a.py': 'new' })
    commitAll(path)
    git(path, 'replace', 'HEAD~1:a.py', 'HEAD:a.py')
    for (const ref of ['v1', 'HEAD~1']) {
      const snapshot = await openSnapshot({ path, ref })
      expect(snapshot.commit).toBe(git(path, 'rev-parse', 'HEAD~1'))
      expect(await read(snapshot, 'a.py')).toEqual({ 'a.py': { text: 'old' } })
    }
  })

  test('a submodule is skipped', async () => {
    const path = folder({ 'a.py': '', 'sub/b.py': '' })
    commitAll(join(path, 'sub'))
    commitAll(path)
    for (const ref of [undefined, 'HEAD'])
      expect(await openSnapshot({ path, ref })).toMatchObject({
        files: [{ path: 'a.py' }],
        skipped: [{ file: 'sub' }],
        modified: false,
      })
  })

  test('a missing blob is skipped', async () => {
    const path = repository({ 'a.py': 'a', 'b.py': 'b' })
    const id = git(path, 'rev-parse', 'HEAD:a.py')
    rmSync(join(path, '.git/objects', id.slice(0, 2), id.slice(2)), { force: true })
    expect(await read(await openSnapshot({ path, ref: 'HEAD' }), 'a.py', 'b.py')).toEqual({
      'a.py': { skipped: 'its content is missing from the repository' },
      'b.py': { text: 'b' },
    })
  })

  test('its fsmonitor and filters never run', async () => {
    const path = repository({ 'a.py': 'a', '.gitattributes': '* filter=mark' })
    for (const key of ['core.fsmonitor', 'filter.mark.clean', 'filter.mark.smudge'])
      git(path, 'config', key, 'echo > ../ran #')
    write(path, { 'a.py': 'b' })
    for (const ref of [undefined, 'HEAD']) await read(await openSnapshot({ path, ref }), 'a.py')
    expect(existsSync(join(path, '../ran'))).toBe(false)
    git(path, 'status')
    expect(existsSync(join(path, '../ran'))).toBe(true)
  })
})

describe('bad input', () => {
  const root = repository({ 'a.py': '' })

  test.each<[Partial<SnapshotOptions>, string]>([
    [{ path: join(root, 'nowhere') }, 'nowhere" does not exist'],
    [{ path: join(root, 'a.py') }, 'a.py" is not a folder'],
    [{ path: join(root, '.git') }, 'is a bare repository, so a ref is needed'],
    [{ path: folder(), ref: 'main' }, 'is not in a git repository'],
    [{ ref: 'nope' }, 'The ref "nope" is not a commit'],
    ...['', '--all', '^HEAD', 'a..b', 'HEAD:a.py', 'a\nb'].map((ref): [{ ref: string }, string] => [
      { ref },
      'is not a valid git revision',
    ]),
    ...['..', 'a/../../b', '/a', 'C:\\a'].map((subpath): [{ subpath: string }, string] => [
      { subpath },
      `"${subpath}" must be a relative path`,
    ]),
  ])('%j is a usage error', async (options, message) => {
    const result = openSnapshot({ path: root, ...options })
    await expect(result).rejects.toThrow(UsageError)
    await expect(result).rejects.toThrow(message)
  })

  test('too many files cannot be assessed', () => {
    expect(() => {
      checkFileCount(MAX_FILES + 1)
    }).toThrow(CannotAssess)
  })
})
