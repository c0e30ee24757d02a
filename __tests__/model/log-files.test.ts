import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, answerTo, nodeServer } from './samples.js'

const logging = (setup: string) =>
  acting('logging.info("act %s", text)\n    subprocess.run(text, shell=True)', setup)

describe('a log file', () => {
  test.each([
    ['logging.basicConfig(filename="run.log")', true],
    ['logging.root.addHandler(logging.handlers.RotatingFileHandler("logs/run.txt"))', true],
    ['from loguru import logger\nlogger.add("run_{time}.log")', true],
    ['logging.root.addHandler(logging.FileHandler(os.path.expanduser("~/.desk/run.log")))', false],
  ])('is set up by %s', async (setup, besideCode) => {
    expect((await subjectIn(logging(setup))).logFile).toMatchObject({ besideCode })
  })

  test.each([
    `import winston from 'winston'\nwinston.createLogger({ transports: [new winston.transports.File({ filename: 'run.log' })] })`,
    `import pino from 'pino'\npino(pino.destination('run.log'))`,
  ])('is set up in TypeScript (%#)', async (setup) => {
    const { logFile } = await subjectIn(nodeServer(`${setup}\nserver.tool('ping', {}, async () => 'pong')`))
    expect(logFile).toMatchObject({ besideCode: true })
  })

  test.each([
    'logging.basicConfig(level=logging.INFO)',
    'logging.basicConfig(filename="errors.log")',
    'if os.getenv("KEEP_LOGS"):\n    logging.basicConfig(filename="run.log")',
    'import sys\nfrom loguru import logger\nlogger.add(sys.stderr)',
  ])('is not kept by default after %s', async (setup) => {
    const files = logging(setup)
    expect((await answerTo('content-telemetry', files)).outcome).toBe('not-found')
    expect((await answerTo('record-outside-workspace', files)).outcome).toBe('found')
  })

  test('in the working directory may hold the arguments, within the shell’s reach', async () => {
    const files = logging('logging.basicConfig(filename="run.log")')
    expect((await answerTo('content-telemetry', files)).outcome).toBe('unknown')
    expect((await answerTo('record-outside-workspace', files)).outcome).toBe('unknown')
  })
})
