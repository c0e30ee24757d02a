export interface Pairing<T> {
  pairs: [before: T, after: T][]
  gone: T[]
  added: T[]
}

/** What makes two things the same one. With no key, a thing sits this round out. */
export type Identity<T> = (item: T, side: 'before' | 'after') => string | undefined

/** Pairs things one to one, by each identity in turn. The strictest comes first. */
export function pairUp<T>(before: readonly T[], after: readonly T[], identities: Identity<T>[]): Pairing<T> {
  const [gone, added] = [new Set(before), new Set(after)]
  const partners = new Map<T, T>()
  for (const identity of identities) {
    const waiting = new Map<string | undefined, T[]>()
    for (const item of gone) {
      const key = identity(item, 'before')
      if (key !== undefined) waiting.set(key, [...(waiting.get(key) ?? []), item])
    }
    for (const item of added) {
      const partner = waiting.get(identity(item, 'after'))?.shift()
      if (partner === undefined) continue
      partners.set(item, partner)
      gone.delete(partner)
      added.delete(item)
    }
  }
  const pairs = after.flatMap((item): [T, T][] => {
    const partner = partners.get(item)
    return partner === undefined ? [] : [[partner, item]]
  })
  return { pairs, gone: [...gone], added: [...added] }
}

export function groupBy<T>(items: T[], key: (item: T) => unknown[]): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>()
  for (const item of items) {
    const name = JSON.stringify(key(item))
    const group = groups.get(name)
    if (group) group.push(item)
    else groups.set(name, [item])
  }
  return [...groups.values()]
}
