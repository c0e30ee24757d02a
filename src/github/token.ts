import { getInput, setSecret } from '@actions/core'

/** What git sends for a token. */
export const basicCredentials = (token: string): string =>
  Buffer.from(`x-access-token:${token}`).toString('base64')

/** Masks the token in both of its forms, and takes it out of the environment before any process starts. */
export function takeToken(): string | undefined {
  const token = getInput('token')
  delete process.env.INPUT_TOKEN
  if (token === '') return undefined
  setSecret(token)
  setSecret(basicCredentials(token))
  for (const [name, value] of Object.entries(process.env))
    if (value === token) Reflect.deleteProperty(process.env, name)
  return token
}
