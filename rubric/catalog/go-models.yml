name: Go model clients
language: go
packages:
  - '{anthropics/anthropic-sdk-go,openai/openai-go,sashabaranov/go-openai,google_golang_org/genai,google/generative-ai-go,ollama/ollama,cohere-ai/cohere-go}{,/*}'
  - '{cloud_google_com/go/vertexai/genai,aws/aws-sdk-go-v2/service/bedrockruntime,aws/aws-sdk-go-v2/service/bedrockruntime/*}'
checked: anthropic-sdk-go at b43f0d7, openai-go at 4e5a07a and go-openai at 3d58ac5 (signatures); googleapis/go-genai at 6fd3e65, google/generative-ai-go at 1a2951b, ollama/ollama at fb3076099 and cohere-ai/cohere-go at 9db38a4 (signatures); aws/aws-sdk-go-v2 at 1278f1374 (`Converse`); Vertex AI and Bedrock’s other calls were not checked
calls:
  - match:
      [
        '{anthropics/anthropic-sdk-go,openai/openai-go}.**.{Messages,Completions,Responses}.New{,Streaming}',
        '?.{Messages,Chat.Completions}.New{,Streaming}',
      ]
    model: { prompt: 1.Messages|1.Input, tools: 1.Tools }
  - {
      match: '{sashabaranov/go-openai,?}.**.CreateChatCompletion{,Stream}',
      model: { prompt: 1.Messages, tools: 1.Tools|1.Functions },
    }
  - {
      match: 'google_golang_org/genai.**.Models.GenerateContent{,Stream}',
      model: { prompt: '2', tools: 3.Tools },
    }
  - {
      match: 'google_golang_org/genai.**.Send{,Message}{,Stream}',
      model: { prompt: '1', tools: this.2.Tools },
    }
  - match: '{google/generative-ai-go/genai,cloud_google_com/go/vertexai/genai}.**.{GenerateContent,SendMessage}{,Stream}'
    model: { prompt: '1', tools: this.Tools }
  - {
      match: '{ollama/ollama/api,cohere-ai/cohere-go/client}.**.{Chat,Generate}{,Stream}',
      model: { prompt: '1', tools: 1.Tools },
    }
  - match: 'aws/aws-sdk-go-v2/service/bedrockruntime.**.{Converse,ConverseStream,InvokeModel,InvokeModelWithResponseStream}'
    model: { prompt: '1', tools: 1.ToolConfig.Tools }
  - match: 'anthropics/anthropic-sdk-go.{,Beta}ToolParam'
    tool: { name: Name, description: Description, schema: InputSchema, takes: object, validates: false }
  - {
      match: 'anthropics/anthropic-sdk-go.ToolUnionParamOfTool',
      tool: { name: '1', schema: '0', takes: object, validates: false },
    }
  - match:
      [
        'openai/openai-go{,/shared,/responses}.Function{Definition,Tool}Param',
        '{sashabaranov/go-openai,ollama/ollama/api,*genai}.{FunctionDefinition,FunctionDeclaration,ToolFunction}',
      ]
    tool: { name: Name, description: Description, schema: Parameters, takes: object, validates: false }
  - {
      match: 'openai/openai-go/responses.ToolParamOfFunction',
      tool: { name: '0', schema: '1', takes: object, validates: false },
    }
  - {
      match: 'anthropics/anthropic-sdk-go/toolrunner.NewBetaTool{,FromJSONSchema,FromBytes}',
      tool: { name: '0', description: '1', schema: '0', handler: last, takes: object },
    }
  - match: 'anthropics/anthropic-sdk-go.**.NewToolRunner{,Streaming}'
    agent: { tools: '0', prompt: 1.BetaMessageNewParams.System }
    limits: { kind: steps, value: 1.MaxIterations }
  - { match: '{anthropics/anthropic-sdk-go,openai/openai-go}.{String,Int,Bool,Float}', intrinsic: first }
