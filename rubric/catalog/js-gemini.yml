name: Gemini
language: typescript
packages: ['@google/{genai,generative-ai}', '@google-cloud/vertexai']
checked: '@google/genai 2.32.0 (method names); @google/generative-ai 0.24.1 and @google-cloud/vertexai 1.12.0 (signatures)'
calls:
  - match: ['@google/genai.GoogleGenAI', '@google/generative-ai.GoogleGenerativeAI']
    credential: { provider: gemini }
  - match:
      - '@google/genai.**.models.{generateContent,generateContentStream}'
      - '?.models.{generateContent,generateContentStream}'
    model: { prompt: contents, tools: config.tools }
  - match: '@google/genai.**.{chats.create,Chat}.{sendMessage,sendMessageStream}'
    model: { prompt: message, tools: config.tools|this.config.tools }
  - match: '{@google/generative-ai,@google-cloud/vertexai}.**.{generateContent,generateContentStream,sendMessage,sendMessageStream}'
    model: { prompt: contents|0, tools: tools|this.tools }
