name: loguru and structlog
language: python
packages: ['loguru', 'structlog']
checked: Not checked against a source.
calls:
  - match: '{loguru,structlog}.**.{debug,adebug,trace}'
    log: debug
  - match: '{loguru,structlog}.**.{info,ainfo,success,warning,warn,error,exception,critical,log,msg}'
    log: info
  - match: 'loguru.logger.catch'
    intrinsic: keep
