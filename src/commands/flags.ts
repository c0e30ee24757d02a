import type { z } from 'zod'
import { UsageError } from '../errors.js'
import { parseOptions, withDefaults, type Options } from '../policy/options.js'
import { scanAndGate } from '../policy/run.js'
import { localTarget } from '../policy/target.js'

export function flagValue<Value>(name: string, schema: z.ZodType<Value>, typed: unknown): Value {
  const parsed = schema.safeParse(typed)
  if (!parsed.success) throw new UsageError(`--${name}: ${parsed.error.issues[0]?.message ?? ''}`)
  return parsed.data
}

/** Flags that mean what they mean to `scan`. */
export function scanOptions(flags: Record<string, string | undefined>): Partial<Options> {
  const values = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined))
  return parseOptions({ values, noun: 'flag', label: (name) => (name === 'path' ? 'PATH' : `--${name}`) })
}

export async function scanLocally(given: Partial<Options>) {
  const target = await localTarget(withDefaults(given))
  return { target, ...(await scanAndGate(given, target)) }
}
