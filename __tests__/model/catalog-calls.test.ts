import { describe, expect, test } from '@jest/globals'
import type { Language } from '../../src/extract/facts.js'
import { catalog as loadCatalog } from '../../src/model/catalog/index.js'
import { matchesText } from '../../src/model/catalog/pattern.js'

const catalog = loadCatalog()
const entries = (language: Language, path: string) => catalog.entriesFor(language, path, new Set())

/** The effects of a call, each as `kind target`, were its conditions met. */
const effectsOf = (language: Language, path: string): string =>
  (entries(language, path).find(({ effects }) => effects)?.effects ?? [])
    .map(({ kind, target }) => (target ? `${kind} ${target}` : kind))
    .join(', ')

describe('a library’s call', () => {
  test.each([
    ['kubernetes_asyncio.client.CoreV1Api.connect_get_namespaced_pod_exec', 'execute command'],
    ['azure.cosmos.CosmosClient.get_database_client.get_container_client.query_items', 'query query|0'],
    ['azure.monitor.query.LogsQueryClient.query_workspace', 'query query|1'],
    ['azure.search.documents.SearchClient.merge_documents', 'remote-write'],
    ['azure.storage.queue.QueueClient.send_message', 'remote-write'],
    ['azure.storage.queue.QueueClient.receive_messages', 'remote-read'],
    ['google.cloud.run_v2.JobsClient.run_job', 'remote-write'],
    ['google.cloud.monitoring_v3.QueryServiceClient.query_time_series', 'remote-read'],
    ['googleapiclient.discovery.build.spaces.messages.create', 'message'],
    ['googleapiclient.discovery.build.people.deleteContact', 'remote-delete'],
    ['boto3.client.send_templated_email', 'message'],
    ['boto3.client.authorize_security_group_ingress', 'remote-write'],
    ['boto3.client.start_query', 'remote-read'],
    ['boto3.client.receive_message', 'remote-read'],
    ['llama_index.core.VectorStoreIndex.update_ref_doc', 'memory-write'],
    ['langchain_chroma.Chroma.max_marginal_relevance_search', 'memory-read'],
    ['serpapi.Client.search', 'remote-read'],
    ['distutils.dir_util.remove_tree', 'file-delete directory|0'],
    ['numpy.savetxt', 'file-write file|fname|file_name|filename|0'],
    ['numpy.mean', ''],
    ['faiss.write_index', 'file-write path|1'],
    ['cassandra.cluster.Cluster.connect.execute_async', 'query query|operation|sql|0'],
    ['clickhouse_driver.Client.execute_iter', 'query query|operation|sql|0'],
    ['snowflake.connector.connect.execute_string', 'query query|sql|command|cmd|statement|operation|0'],
    ['chdb.sql', 'query query|sql|0'],
    ['influxdb.InfluxDBClient.drop_database', 'remote-delete'],
    ['ipykernel.inprocess.InProcessKernelManager.client.execute', 'execute code|0'],
    ['serpapi.GoogleSearch.get_json', 'remote-read'],
    ['duckduckgo_search.DDGS.answers', 'remote-read'],
    ['google.cloud.compute_v1.InstancesClient.reset', 'remote-write'],
    ['networkx.write_graphml', 'file-write path|1'],
  ])('in Python, %s has "%s"', (path, effects) => {
    expect(effectsOf('python', path)).toBe(effects)
  })

  test.each([
    ['@aws-sdk/client-s3.S3.deleteObject', 'remote-delete'],
    ['@aws-sdk/client-s3.S3Client.destroy', ''],
    ['@aws-sdk/client-s3.paginateListObjectsV2', 'remote-read'],
    ['@aws-sdk/client-sqs.ReceiveMessageCommand', 'remote-read'],
    ['@aws-sdk/client-cloudwatch-logs.StartQueryCommand', 'remote-read'],
    ['@aws-sdk/lib-storage.Upload.done', 'remote-write'],
    ['@azure/arm-compute.ComputeManagementClient.virtualMachines.beginRunCommandAndWait', 'execute'],
    ['@azure/arm-compute.ComputeManagementClient.virtualMachines.powerOff', 'remote-write'],
    ['@azure/storage-queue.QueueServiceClient.getQueueClient.sendMessage', 'remote-write'],
    ['@azure/storage-queue.QueueClient.clearMessages', 'remote-delete'],
    ['googleapis.google.youtube.commentThreads.insert', 'message'],
    ['googleapis.google.people.people.createContact', 'remote-write'],
    ['@google-cloud/storage.Storage.bucket.setMetadata', 'remote-write'],
    ['@prisma/client.PrismaClient.$executeRaw', 'remote-write'],
    ['@prisma/client.PrismaClient.$runCommandRaw', 'query text|sql|0'],
    ['@google-cloud/secret-manager.SecretManagerServiceClient.destroySecretVersion', 'remote-delete'],
    ['sequelize.literal', 'query 0'],
    ['sequelize.Sequelize.define.truncate', 'remote-delete'],
    ['jsdom.JSDOM.fromURL', 'http 0'],
    ['cheerio.fromURL', 'http 0'],
    ['cheerio.load', ''],
    ['qrcode.toFile', 'file-write 0'],
    ['gray-matter.read', 'file-read 0'],
    ['gray-matter', ''],
    ['archiver.directory', 'file-read 0'],
    ['pdf-parse.PDFParse', 'fetch url'],
  ])('in JavaScript, %s has "%s"', (path, effects) => {
    expect(effectsOf('typescript', path)).toBe(effects)
  })

  test.each<[Language, string, string]>([
    ['go', 'PuerkitoBio/goquery.NewDocument', 'http 0'],
    ['go', 'PuerkitoBio/goquery.NewDocumentFromReader', ''],
    ['go', 'bmatcuk/doublestar.Glob', 'file-read 1'],
    ['go', 'bmatcuk/doublestar.Match', ''],
    ['rust', 'postgres.Client.connect.copy_in', 'query 0'],
  ])('in %s, %s has "%s"', (language, path, effects) => {
    expect(effectsOf(language, path)).toBe(effects)
  })

  test.each([
    ['python', 'langchain_classic.chains.LLMChain.run', 'model'],
    ['python', 'litellm.anthropic.messages.acreate', 'model'],
    ['python', 'litellm.atext_completion', 'model'],
    ['python', 'autogen.agentchat.initiate_group_chat', 'run'],
    ['python', 'llama_index.tools.mcp.aget_tools_from_mcp_url', 'extension'],
    ['python', 'langchain_qdrant.QdrantVectorStore.from_existing_collection', 'memory'],
    ['python', 'langchain.agents.middleware.ShellToolMiddleware', 'secret'],
    ['python', 'azure.identity.aio.OnBehalfOfCredential', 'credential'],
    ['python', 'aisuite.Client.chat.completions.create', 'agent'],
    ['go', 'subosito/gotenv.MustLoad', 'memory'],
    ['python', 'argon2.PasswordHasher.verify', 'check'],
    ['typescript', '@aws-sdk/client-s3.S3', 'credential'],
    ['typescript', '@azure/keyvault-keys.CryptographyClient.encrypt', 'secret'],
    ['typescript', '@google-cloud/logging.Logging.log.write', 'log'],
    ['typescript', '@tanstack/ai-openai.codeInterpreterTool', 'provides'],
  ] as const)('%s %s has `%s`', (language, path, role) => {
    expect(entries(language, path).some((entry) => entry[role] !== undefined)).toBe(true)
  })
})

test.each([
  ['linear', 'timeSchedule:write', 'service'],
  ['gitlab', 'manage_runner', 'service'],
  ['github', 'git_ssh_keys:write', 'account'],
])('the %s scope %s writes to the %s', (id, scope, reach) => {
  const found = catalog.provider(id)?.scopes.find(({ match }) => matchesText(match, scope))
  expect(found).toMatchObject({ reach, access: 'write' })
})
