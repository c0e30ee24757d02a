import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { expect, test } from '@jest/globals'

const VALUE_IMPORT = /^(?:import|export) (?!type )[^'\n]*(?:\n {2}[^'\n]*)*\s?\}? from '(\.[^']+)\.js'/gm

/** The source files that load with this one. A dynamic import waits until it is needed. */
function loadedWith(entry: string): string[] {
  const files = new Set([entry])
  for (const file of files)
    for (const [, path = ''] of readFileSync(file, 'utf8').matchAll(VALUE_IMPORT))
      files.add(posix.join(posix.dirname(file), `${path}.ts`))
  return [...files]
}

const INTERPRETER = 'src/model/flow/invoke.ts'

test('a scan of workflows alone does not load the interpreter', () => {
  expect(loadedWith('src/model/index.ts')).toContain(INTERPRETER)
  expect(loadedWith('src/policy/run.ts')).toContain('src/probes/index.ts')
  expect(loadedWith('src/policy/run.ts')).not.toContain(INTERPRETER)
})
