import { patiently, type Api } from './api.js'

const PER_PAGE = 100
const MAX_PAGES = 50
const INSIDERS = ['OWNER', 'MEMBER', 'COLLABORATOR']

async function findComment(
  { rest, repo, actsAsPerson }: Api,
  number: number,
  marker: string,
): Promise<{ id: number; body?: string } | undefined> {
  // By number, since the `Link` header leads to `/repositories/ID/`, which is not on the list of allowed paths.
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { data, headers } = await patiently(() =>
      rest.issues.listComments({ ...repo, issue_number: number, per_page: PER_PAGE, page }),
    )
    // Anyone can paste the marker into a comment, and could then edit the verdict.
    const ours = data.find(
      ({ body, user, author_association: standing }) =>
        (actsAsPerson ? INSIDERS.includes(standing) : user?.type === 'Bot') && body?.startsWith(marker),
    )
    if (ours || !headers.link?.includes('rel="next"')) return ours
  }
  return undefined
}

/** Scans of different things in one repository each keep a comment, by their `category`. */
export async function keepComment(
  api: Api,
  number: number,
  category: string,
  markdown: string,
): Promise<undefined> {
  const { rest, repo } = api
  const marker = `<!-- ${category} -->`
  const body = `${marker}\n${markdown}`
  const old = await findComment(api, number, marker)
  if (!old) await rest.issues.createComment({ ...repo, issue_number: number, body })
  else if (old.body !== body)
    await patiently(() => rest.issues.updateComment({ ...repo, comment_id: old.id, body }))
}
