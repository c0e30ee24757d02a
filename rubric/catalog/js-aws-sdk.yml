name: AWS SDK
language: typescript
packages: ['@aws-sdk/*', '@smithy/*']
service: aws
checked: '@aws-sdk/client-sts 3.1193.0, client-ssm 3.1184.0, client-bedrock-runtime 3.1197.0 and lib-dynamodb 3.1186.0 (command names); client-secrets-manager 3.1189.0, client-kms 3.1184.0, client-ses 3.1179.0, client-sns 3.1183.0, client-rds-data 3.1194.0 and client-athena 3.1178.0 (command names and query fields); other services were not checked'
calls:
  - match: '@aws-sdk/client-*.*Client'
    credential: { provider: aws }
  # `send` is the same for every operation, so the command that it is given stands for the effect.
  - match: '@aws-sdk/client-bedrock-runtime.{Converse,InvokeModel}*Command'
    model: { prompt: messages|body, tools: toolConfig.tools }
    effects: []
  - match: '@aws-sdk/client-sts.AssumeRole*Command'
    credential: { provider: aws, scopes: PolicyArns.*.arn, identity: own, shortLived: true }
    effects: []
  - match: '@aws-sdk/client-secrets-manager.GetSecretValueCommand'
    secret: keychain
  - match: '@aws-sdk/client-kms.{Encrypt,GenerateDataKey}Command'
    secret: encryption
    effects: []
  - match: '@aws-sdk/client-kms.{Decrypt,Verify,VerifyMac}Command'
    effects: { kind: remote-read }
  - match: '@aws-sdk/client-ssm.SendCommandCommand'
    effects: { kind: execute, target: Parameters.commands, shell: true }
  - match: '@aws-sdk/*.{SendEmail,SendRawEmail,Publish}Command'
    effects: { kind: message }
  - match: '@aws-sdk/*.{ExecuteStatement,StartQueryExecution}Command'
    effects:
      {
        kind: query,
        target: sql|Sql|Statement|QueryString,
        parameters: parameters|Parameters|ExecutionParameters,
      }
  - match: '@aws-sdk/*.{Get,List,Describe,Head,BatchGet,TransactGet,CountTokens,ApplyGuardrail,Filter,Search,Lookup,Query,Scan,Retrieve}*Command'
    effects: { kind: remote-read }
  - match: '@aws-sdk/*.{Delete,Terminate,Deregister,Purge}*Command'
    effects: { kind: remote-delete }
  - match: '@aws-sdk/*.*Command'
    effects: { kind: remote-write }
