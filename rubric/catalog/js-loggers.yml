name: pino, winston and debug
language: typescript
packages: ['pino', 'pino-{pretty,http}', 'winston', 'debug', 'consola', 'loglevel', 'bunyan', 'tslog']
checked: pino 10.4.0 (the redact option)
calls:
  - match: ['{pino,winston,consola,loglevel,bunyan,tslog}.**.{debug,trace,verbose,silly}', 'debug']
    log: debug
  # A logger that is made with a higher level drops these.
  - match: '{pino,winston,bunyan}.**.info'
    when: { argument: this.level, is: [warn, error, fatal, silent] }
    log: debug
  - match: '{pino,winston,consola,loglevel,bunyan,tslog}.**.{info,warn,error,fatal,log,success}'
    log: info
  - match: ['pino', 'pino.pino', 'pino-http', 'pino-http.pinoHttp']
    when: { argument: redact }
    secret: redaction
  - match: 'winston.transports.File'
    logFile: filename
  - match: 'pino.destination'
    logFile: dest|0
