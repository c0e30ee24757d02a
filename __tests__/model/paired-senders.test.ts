/** A bot whose check on the sender hands back an id, or nothing. */
import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'

test.each([
  ['ensureApprovedUser', true],
  ['senderOf', false],
])('that %s may be a check is %s', async (helper, unclearCheck) => {
  const { triggers } = await subjectIn({
    'package.json': JSON.stringify({ name: 'desk', bin: 'bot.ts' }),
    'bot.ts': `import { Bot } from 'grammy'
import OpenAI from 'openai'
const bot = new Bot(process.env.BOT_TOKEN)
const ${helper} = (ctx) => ctx.from.id
bot.on('message:text', async (ctx) => {
  const id = ${helper}(ctx)
  await new OpenAI().chat.completions.create({ messages: [ctx.message.text], user: id, tools: [] })
})
`,
  })
  expect(triggers).toMatchObject([{ unclearCheck }])
})
