name: boto3
language: python
packages: ['boto3', 'aioboto3', 'botocore']
service: aws
partial: true
checked: boto/boto3 at 722e01b0 (sessions and the S3 transfer methods); the service models of botocore 1.43.11 (the operations that are spelled out, their fields, and the prefixes in twenty common services); terricain/aioboto3 at 06d63fb5e (its session extends boto3’s)
calls:
  # Whichever service it is for, the client holds the machine's whole AWS identity.
  - match: '{boto3,aioboto3}.**.{client,resource}'
    credential: { provider: aws }
    effects: []
  - match: '{boto3,aioboto3}.**.assume_role*'
    credential:
      { provider: aws, scopes: Policy.0.Statement.*.Action|PolicyArns.*.arn, identity: own, shortLived: true }
    effects: []
  - match: '{boto3,aioboto3}.**.client.{converse,converse_stream,invoke_model,invoke_model_with_response_stream}'
    model: { prompt: messages|body, tools: toolConfig.tools }
    effects: []
  - match: '{boto3,aioboto3}.**.client.get_secret_value'
    secret: keychain
  - match: '{boto3,aioboto3}.**.client.{encrypt,generate_data_key}'
    secret: encryption
    effects: []
  - match: '{boto3,aioboto3}.**.client.{send_*email,publish}'
    effects: { kind: message }
  - match: '{boto3,aioboto3}.**.client.send_command'
    effects: { kind: execute, target: Parameters.commands, shell: true }
  - match: '{boto3,aioboto3}.**.client.{execute_statement,start_query_execution}'
    effects:
      {
        kind: query,
        target: sql|Sql|Statement|QueryString,
        parameters: parameters|Parameters|ExecutionParameters,
      }
  - match: '{boto3,aioboto3}.**.{client,Table,Bucket}.{get_*,list_*,describe_*,head_*,batch_get_*,filter_*,search*,lookup_*,download_*,query,scan,receive_message,start_query,start_live_tail,select_object_content,transact_get_items}'
    effects: { kind: remote-read }
  - match: '{boto3,aioboto3}.**.{client,Table,Bucket}.{delete_*,terminate_*,deregister_*,purge_*}'
    effects: { kind: remote-delete }
  - match: '{boto3,aioboto3}.**.{client,Table,Bucket}.{put_*,create_*,update_*,modify_*,start_*,stop_*,run_*,attach_*,detach_*,upload_*,copy*,send_*,tag_*,invoke,batch_write_item,transact_write_items,reboot_*,authorize_*,revoke_*}'
    effects: { kind: remote-write }
  - match:
      - '{boto3,aioboto3}.{Session,session.Session}'
      - '{boto3,aioboto3}.**.resource.{Table,Bucket}'
      - '{boto3,aioboto3}.**.{client,Table,Bucket}.*.*.**'
      - 'botocore.{config,exceptions}.**'
    effects: []
