import { jest } from '@jest/globals'
import { Command } from 'commander'
import { addExplain } from '../../src/commands/explain.js'
import { addFleet } from '../../src/commands/fleet.js'
import { addInit } from '../../src/commands/init.js'
import { addScan } from '../../src/commands/scan.js'
import { readTree } from '../support/cases.js'

export const FIX_IT = readTree('examples/fix-it')

/** What a command prints. */
export async function run(...args: string[]): Promise<string> {
  const program = new Command().exitOverride()
  for (const add of [addScan, addInit, addExplain, addFleet]) add(program)
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true)
  try {
    await program.parseAsync(args, { from: 'user' })
    return write.mock.calls.map(([text]) => String(text)).join('')
  } finally {
    write.mockRestore()
    process.exitCode = undefined
  }
}
