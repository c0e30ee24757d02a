name: Express, Hono and Fastify
language: typescript
packages:
  [
    'express',
    'hono',
    '@hono/*',
    'fastify',
    '@fastify/*',
    'cors',
    'helmet',
    'body-parser',
    'cookie-parser',
    'koa',
    '@koa/*',
    'elysia',
    '@elysiajs/*',
    'next',
    'multer',
    'morgan',
    'compression',
    'swagger-ui-express',
  ]
checked: fastify 5.12.10 (the default host)
calls:
  # With one argument, Express's `get` reads a setting.
  - match: '{express,express.Router,express.Express,express.Application,hono.Hono,@koa/router,elysia.Elysia,fastify,fastify.fastify,fastify.FastifyInstance}.{get,post,put,patch,delete,all}'
    when: { argument: '1' }
    route: { event: '0', handler: last }
  - match: '{express,express.Router,express.Express,express.Application,hono.Hono}.use'
    beforeRoutes: true
  - match: '{fastify,fastify.fastify,fastify.FastifyInstance}.route'
    route: { event: url, handler: handler }
  - match: '{express,express.Express,express.Application,koa,elysia.Elysia}.listen'
    listens: { host: host|1 }
  - match: '{fastify,fastify.fastify,fastify.FastifyInstance}.listen'
    listens: { host: host, loopback: true }
  - match: '@hono/node-server.serve'
    listens: { host: hostname }
  - match: ['hono.{bearerAuth,basicAuth,jwt,jwk,verify}', '@fastify/jwt.**.verify', '?.jwtVerify']
    check: { kind: signature, subject: all, throws: true }
