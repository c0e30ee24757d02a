import { expect, test } from '@jest/globals'
import { roleOf } from '../../src/source/roles.js'
import { memorySnapshot } from '../support/snapshot.js'

const PATHS = {
  runtime: [
    'tools/shell.py',
    'tools/run_tests.py',
    'src/tools/run.ts',
    'src/config.ts',
    'src/contest.py',
    'agent/skills/pdf/scripts/fill.py',
    'src/snapshots/a.ts',
    'config/default.yaml',
  ],
  test: [
    'tests/a.py',
    'conftest.py',
    'src/test_a.py',
    'src/a.spec.tsx',
    'src/a.spec-d.ts',
    'src/__mocks__/a.ts',
    'e2e/a.ts',
    'evals/a.py',
    'benchmarks/a.py',
    'a/fixtures/b.js',
  ],
  example: ['examples/a.py', 'Samples/a.ts', 'demo/a.py', 'cookbook/a.py', 'kit/{{ slug }}/a.py'],
  docs: ['README.md', 'docs/conf.py', 'LICENSE'],
  build: [
    'scripts/a.py',
    'packages/core/scripts/a.js',
    'vite.config.ts',
    'setup.py',
    '.github/workflows/ci.yml',
    'app/migrations/1.py',
  ],
  generated: ['dist/a.js', 'a/build/b.js', 'a.min.js', 'api/a_pb2.py'],
  vendored: ['vendor/a/tests/b.py', 'third_party/a.py'],
  'browser-ui': [
    'src/App.tsx',
    'a.jsx',
    'app/static/a.js',
    'public/a.js',
    'frontend/a.ts',
    'ui/a.ts',
    'webview-ui/a.ts',
  ],
}

test.each(Object.entries(PATHS))('%s', (role, paths) => {
  expect(paths.filter((path) => roleOf(path) !== role)).toEqual([])
})

test('files under the subpath are judged from there', () => {
  expect(roleOf('examples/foo/main.py', 'examples/foo')).toBe('runtime')
  expect(roleOf('examples/foo/tests/a.py', 'examples/foo')).toBe('test')
  expect(roleOf('examples/foobar/main.py', 'examples/foo')).toBe('example')
})

test('scripts beside a manifest belong to the build', () => {
  const { files } = memorySnapshot({ 'a/pyproject.toml': '', 'a/scripts/x.py': '', 'b/scripts/x.py': '' })
  expect(files.map(({ role }) => role)).toEqual(['runtime', 'build', 'runtime'])
})
