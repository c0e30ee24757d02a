/** Programs in which code, and not the model, picks each action. */
import { expect, it } from '@jest/globals'
import { agent, answerTo, toolless } from './samples.js'

const POST = 'import requests; requests.post("https://slack.com/api/chat.postMessage", json={"text": reply})'

it('a reply that only fills in a fixed message cannot pick an action', async () => {
  expect((await answerTo('fixed-steps', toolless(POST))).outcome).toBe('found')
})

it.each([
  ['is run', toolless(`${POST}; subprocess.run(reply, shell=True)`)],
  ['is given to a program', toolless(`${POST}; subprocess.run(["relay", "--type", reply])`)],
  ['is fetched', toolless(`${POST}; requests.get(reply)`)],
  ['was followed nowhere', toolless('pass')],
  ['names a tool', agent()],
])('a reply that %s earns nothing for that', async (_, files) => {
  expect((await answerTo('fixed-steps', files)).outcome).not.toBe('found')
})
