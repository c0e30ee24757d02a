import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { type Sources } from './samples.js'

const service = (field: string, condition: string): Sources => ({
  'app.py': `import openai
from fastapi import Depends, FastAPI, HTTPException
class Settings:
    ${field}
settings = Settings()
app = FastAPI()
def get_current_user(token = Depends(bearer)):
    if ${condition}:
        return {"id": "local"}
    if not token:
        raise HTTPException(401)
    return decode(token)
@app.post("/chat")
def chat(text: str, user = Depends(get_current_user)):
    return openai.OpenAI().chat.completions.create(messages=[text])
`,
})

test.each([
  ['disable_auth: bool = True', 'settings.disable_auth', false],
  ['disable_auth: bool = False', 'settings.disable_auth', true],
  ['auth_enabled: bool = False', 'not settings.auth_enabled', false],
  ['auth_enabled: bool = True', 'not settings.auth_enabled', true],
])('with %s, a check that lets all in if %s is on: %s', async (field, condition, expected) => {
  const { triggers } = await subjectIn(service(field, condition))
  expect(triggers[0]?.user?.onByDefault).toBe(expected)
})
