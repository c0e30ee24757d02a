/** What Go and Rust mean beyond the facts that all languages share. */
import type { Language } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import type { Frame, Module } from '../flow/scope.js'
import type { Args, Value } from '../flow/values.js'
import type { Site } from '../subject.js'
import { goMethod, loadPackage } from './go.js'
import { rustMethod } from './rust-methods.js'
import { loadCrate } from './rust.js'

export interface Dialect {
  /** Makes a file's names known. Their order in the file means nothing. */
  load(machine: Machine, module: Module): void
  /** Calls a method on a value that is one thing. Undefined means: as in any other language. */
  method(frame: Frame, self: Value, name: string, args: Args, site: Site, label: string): Value | undefined
}

export function dialectOf(language: Language): Dialect | undefined {
  if (language === 'go') return { load: loadPackage, method: goMethod }
  return language === 'rust' ? { load: loadCrate, method: rustMethod } : undefined
}
