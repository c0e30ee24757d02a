/** The web address for a remote in https, ssh, git or scp form, without credentials. Null for a local path. */
export function webAddress(remote: string): string | null {
  // A host of one letter is a Windows drive.
  const address = remote.replace(/^(?:[^@/]+@)?([\w.-]{2,}):(?!\/\/|:)\/?/, 'ssh://$1/')
  if (!/^(https?|ssh|git|git\+ssh):\/\//i.test(address) || !URL.canParse(address)) return null
  const url = new URL(address)
  const path = url.pathname.replace(/\/$/, '').replace(/\.git$/, '')
  // The port of an ssh or git server says nothing about the web server's.
  const host = url.protocol.startsWith('http')
    ? url.host
    : url.hostname.toLowerCase().replace(/^ssh\.(?=github\.com$)/, '')
  return host && path ? `https://${host}${path}` : null
}
