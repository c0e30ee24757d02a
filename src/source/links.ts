const MAX_HOPS = 40
const MAX_TARGET_LENGTH = 1024

/**
 * Where a symbolic link leads, worked out from the listing alone, so that the file system never
 * follows one. Null for a loop, and for anything outside the tree.
 */
export function resolveLink(path: string, links: ReadonlyMap<string, string>): string | null {
  const resolved: string[] = []
  let pending = path.split('/')
  let hops = 0
  for (let name = pending.shift(); name !== undefined; name = pending.shift()) {
    if (name === '' || name === '.') continue
    if (name === '..') {
      if (resolved.pop() === undefined) return null
      continue
    }
    const target = links.get([...resolved, name].join('/'))
    if (target === undefined) resolved.push(name)
    else if (++hops > MAX_HOPS || target.length > MAX_TARGET_LENGTH || /^(\/|[a-z]:)/i.test(target))
      return null
    else pending = [...target.split('/'), ...pending]
  }
  return resolved.join('/')
}
