name: AWS SDK
language: typescript
packages: ['@aws-sdk/*', '@smithy/*']
service: aws
checked: '@aws-sdk/client-{sts,ssm,bedrock-runtime,secrets-manager,kms,ses,sns,rds-data,athena,s3,lambda,dynamodb,sqs}, lib-dynamodb and lib-storage, 3.1178.0 to 3.1197.0 (command names and query fields); other services were not checked'
calls:
  - match: '@aws-sdk/client-*.{*Client,S3,Lambda,DynamoDB,SQS}'
    credential: { provider: aws }
  # `send` is the same for every operation, so the command that it is given stands for the effect.
  - match: '@aws-sdk/client-bedrock-runtime.{Converse,InvokeModel}*Command'
    model: { prompt: messages|body, tools: toolConfig.tools }
    effects: []
  - match: '@aws-sdk/client-sts.AssumeRole*Command'
    credential: { provider: aws, scopes: PolicyArns.*.arn, identity: own, shortLived: true }
    effects: []
  - match: '@aws-sdk/credential-providers.fromTemporaryCredentials'
    credential: { provider: aws, scopes: params.PolicyArns.*.arn, identity: own, shortLived: true }
  - match: '@aws-sdk/client-secrets-manager.GetSecretValueCommand'
    secret: keychain
  - match: '@aws-sdk/client-kms.{Encrypt,GenerateDataKey}Command'
    secret: encryption
    effects: []
  - match:
      [
        '@aws-sdk/client-kms.{Decrypt,Verify,VerifyMac}Command',
        '@aws-sdk/client-cloudwatch-logs.Start{Query,LiveTail}Command',
      ]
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
  - match: '@aws-sdk/*.{Get,List,Describe,Head,BatchGet,TransactGet,CountTokens,ApplyGuardrail,Filter,Search,Lookup,Query,Scan,Retrieve,Receive,Select}*Command'
    effects: { kind: remote-read }
  - match: '@aws-sdk/*.{Delete,Terminate,Deregister,Purge}*Command'
    effects: { kind: remote-delete }
  - match: '@aws-sdk/*.*Command'
    effects: { kind: remote-write }
  # A class that is named for its service has each operation as a method.
  - match: '@aws-sdk/client-*.{paginate*,*.get*,*.list*,*.describe*,*.head*,*.query,*.scan,*.receiveMessage}'
    effects: { kind: remote-read }
  - match: '@aws-sdk/client-*.*.{delete*,terminate*,purge*}'
    effects: { kind: remote-delete }
  - match:
      - '@aws-sdk/client-*.*.{put*,create*,update*,copy*,invoke,sendMessage*,batchWriteItem}'
      - '@aws-sdk/lib-storage.Upload.done'
    effects: { kind: remote-write }
