/** A Go client whose dialer refuses internal addresses, and so checks every connection, redirects included. */
import type { LibraryCall } from '../flow/trace.js'
import { callsIn, nodesIn, wordsIn, writtenName } from '../outline/bodies.js'
import type { Check } from '../subject.js'
import { control } from './facts.js'
import { search } from './search.js'

const IS_INTERNAL = /^Is(Private|Loopback|LinkLocalUnicast)$/

export function dialerChecks({ path, receiver }: LibraryCall): Check[] {
  if (!path.startsWith('net/http.')) return []
  return search([receiver], { objects: true, calls: (call) => call.path.startsWith('net') })
    .flatMap(({ atom, gate }): Check[] => {
      if (atom.kind !== 'closure') return []
      const refusal = nodesIn(atom.definition.body).find(
        (node) =>
          node.kind === 'if' &&
          callsIn([node.test]).some(({ callee }) => IS_INTERNAL.test(writtenName(callee))) &&
          !nodesIn([node.test]).some(({ kind }) => kind === 'not') &&
          wordsIn(node.then).some((word) => /^(errors|Errorf|[eE]rr[A-Z]\w*)$/.test(word)),
      )
      if (!refusal) return []
      const site = { file: atom.scope.module.file, line: refusal.line, endLine: refusal.line }
      const fact = control(site, atom.definition.name ?? 'the dialer', gate)
      return [{ ...fact, kind: 'internal-address-block', coversRedirects: true, inferred: true }]
    })
    .slice(0, 1)
}
