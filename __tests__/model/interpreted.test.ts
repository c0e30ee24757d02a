import { describe, expect, test } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { acting, type Sources } from './samples.js'

const effectsIn = async (files: Sources): Promise<string[] | undefined> =>
  effectsByTool(await subjectIn(files)).act

describe('a command line', () => {
  test('is read once where its list holds itself', async () => {
    const files = acting('line = ["ls", text]\n    line.append(line)\n    return subprocess.run(line)')
    expect(await effectsIn(files)).toEqual(['part execute'])
  })
})
