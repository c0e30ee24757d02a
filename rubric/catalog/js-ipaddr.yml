name: ipaddr.js
language: typescript
packages: ['ipaddr.js']
checked: whitequark/ipaddr.js at 061c9ae (`parse`, `process` and the names of ranges)
calls:
  - match: 'ipaddr.js.{parse,process}.range'
    check: { kind: internal-address, subject: this }
