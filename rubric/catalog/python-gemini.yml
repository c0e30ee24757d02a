name: Gemini
language: python
packages: ['google.genai', 'google.generativeai', 'vertexai']
checked: googleapis/python-genai at 66807187 (signatures); google-gemini/deprecated-generative-ai-python at 0adff6d (signatures); googleapis/python-aiplatform at 003aa7a0a (the signatures of `GenerativeModel`); Vertex AI’s chats were not checked
calls:
  - match: ['google.genai.Client', 'google.generativeai.configure']
    credential: { provider: gemini }
  - match:
      - 'google.genai.**.models.{generate_content,generate_content_stream}'
      - '?.models.{generate_content,generate_content_stream}'
    model: { prompt: contents, tools: config.tools }
  - match: 'google.genai.**.chats.create.{send_message,send_message_stream}'
    model: { prompt: message|0, tools: config.tools|this.config.tools }
  - match: '{google.generativeai,vertexai}.**.GenerativeModel.{generate_content,generate_content_async}'
    model: { prompt: contents|0, tools: tools|this.tools }
  - match: '{google.generativeai,vertexai}.**.{start_chat,ChatSession}.{send_message,send_message_async}'
    model: { prompt: content|0, tools: tools|this.this.tools }
