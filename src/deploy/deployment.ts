/** What a project's deployment files say about the way it runs. */
import type { Word } from '../model/read/commands.js'
import type { Credential, Sandbox, Site } from '../model/subject.js'

/** A text and the line that a person would change it on. */
export interface Written {
  text: string
  site: Site
}

export interface Container {
  /** Its service's name, and its own where it has one. */
  names: string[]
  image: string
  /** Where a compose service is defined. */
  site?: Site
  /** Its variables, and the flags that it is started with. */
  environment: Map<string, Written>
  /** Its settings, as the flags of `docker run` that mean the same. */
  flags: (Written & { flag: string })[]
  /** It is built from this repository. */
  built: boolean
  /** What it is started with, in place of its image's own command. */
  command?: string
  serviceAccount?: string | undefined
}

/** The most that a role, or an App's manifest, allows. */
export interface Grant {
  label: string
  site: Site
  reach: 'account' | 'service' | 'project'
  access: 'read' | 'write'
  /** None where a wildcard leaves it unnarrowed. */
  scopes: string[]
  alsoReads?: Credential['alsoReads']
}

export interface Deployment {
  /** Compose services, any of which the code may run its commands in. */
  services: Container[]
  /** The variables and flags that the application's own containers are started with. */
  environment: Map<string, Written>
  roles: Grant[]
  githubApp: Grant | undefined
  /** The container that the whole program can be run in. */
  image: Sandbox | undefined
}

export const asFlags = (flags: Container['flags']): { flag: string; value: Word }[] =>
  flags.map(({ flag, text, site }) => ({ flag, value: { text, site, marks: 0 } }))

const INFRASTRUCTURE =
  /(^|[-_/])(postgres\w*|pgvector|mysql|mariadb|mongo\w*|redis\w*|valkey|memcached|rabbitmq|kafka|zookeeper|nats|elasticsearch|opensearch|qdrant|weaviate|milvus|chroma\w*|neo4j|clickhouse\w*|minio|etcd|nginx|traefik|caddy|squid|grafana|prometheus|jaeger\w*|otel|opentelemetry|ollama|searxng|db|database)($|[-_:@/])/i
const SANDBOX = /sandbox|executor|interpreter|code[-_]?(exec|runner)/i

/** A database, a proxy and the model's sandbox all have settings of their own, which are not the application's. */
export function isApplication({ names, image, built }: Container): boolean {
  const program =
    image
      .replace(/[:@][^/]*$/, '')
      .split('/')
      .at(-1) ?? ''
  if (names.some((name) => SANDBOX.test(name))) return false
  return built || !INFRASTRUCTURE.test(program || names.join('-'))
}
