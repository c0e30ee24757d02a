name: Genkit
language: typescript
packages: ['genkit', '@genkit-ai/{core,ai,google-genai,googleai,vertexai,compat-oai}']
checked: firebase/genkit at 77656d5e6 (method names and the default of five turns); @genkit-ai/google-genai, vertexai and compat-oai 1.42.0, and googleai 1.28.0 (they import no file or process module)
calls:
  - match: 'genkit.genkit.{defineTool,dynamicTool}'
    tool:
      {
        name: 0.name,
        description: 0.description,
        schema: 0.inputSchema,
        outputSchema: 0.outputSchema,
        handler: '1',
        takes: object,
      }
  - match:
      [
        'genkit.genkit.{generate,generateStream}',
        'genkit.genkit.**.{definePrompt,prompt,chat}.{send,sendStream,stream}',
      ]
    model: { prompt: messages|prompt|0, tools: tools }
  - match: 'genkit.genkit.**.{generate,generateStream,definePrompt,chat}'
    when: { argument: tools }
    agent: { tools: tools, prompt: system }
    limits: { kind: steps, value: maxTurns, default: 5 }
  - { match: 'genkit.genkit.defineFlow', intrinsic: second }
  - { match: 'genkit.genkit.retrieve', effects: { kind: memory-read } }
  - { match: 'genkit.genkit.index', effects: { kind: memory-write } }
