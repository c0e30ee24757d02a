name: loguru and structlog
language: python
packages: ['loguru', 'structlog']
checked: Delgan/loguru at 2a17be7 (method names); structlog was not checked
calls:
  - match: '{loguru,structlog}.**.{debug,adebug,trace}'
    log: debug
  - match: '{loguru,structlog}.**.{info,ainfo,success,warning,warn,error,exception,critical,log,msg}'
    log: info
  - match: 'loguru.logger.catch'
    intrinsic: keep
