name: Other model providers
forModel: true
hosts:
  [
    'openrouter.ai',
    'api.{groq,deepseek,cohere,voyageai}.com',
    'api.{mistral,x,fireworks,cerebras,perplexity,moonshot,z}.ai',
    'api.together.{ai,xyz}',
    'dashscope*.aliyuncs.com',
    'router.huggingface.co',
    'ai-gateway.vercel.sh',
    'api.elevenlabs.io',
    'ollama.com',
  ]
variables:
  - {
      match:
        [
          '*{OPENROUTER,GROQ,DEEPSEEK,COHERE,VOYAGE,MISTRAL,XAI,GROK,FIREWORKS,CEREBRAS,PERPLEXITY,MOONSHOT,TOGETHER,DASHSCOPE,QWEN,ZHIPU,MINIMAX,NVIDIA,SAMBANOVA,OLLAMA,LITELLM,ELEVENLABS,DEEPGRAM}*_API_KEY',
          '{OPEN_AI,OPENROUTER,GROQ,DEEPSEEK,COHERE,MISTRAL,XAI,FIREWORKS,CEREBRAS,TOGETHER}_KEY',
          '*{LLM,MODEL,EMBEDDING,AI_GATEWAY}_API_KEY',
          'AWS_BEARER_TOKEN_BEDROCK',
          'HF_TOKEN',
          'HUGGINGFACE*_{TOKEN,API_KEY}',
        ],
      identity: own,
      reach: project,
      access: read,
    }
unscoped: { identity: own, reach: project, access: read }
reads: ['*']
