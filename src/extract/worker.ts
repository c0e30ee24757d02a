/** A thread that parses the files that it is sent, and answers in the same order. */
import { on } from 'node:events'
import { parentPort, type MessagePort } from 'node:worker_threads'
import { answer, type SourceText } from './outcome.js'

async function serve(port: MessagePort): Promise<void> {
  for await (const [files] of on(port, 'message')) port.postMessage(await answer(files as SourceText[]))
}

if (parentPort) void serve(parentPort)
