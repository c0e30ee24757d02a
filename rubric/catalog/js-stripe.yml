name: Stripe
language: typescript
packages: ['stripe']
service: stripe
checked: Not checked against a source.
calls:
  - match: 'stripe.**.constructEvent{,Async}'
    check: { kind: signature, subject: all, throws: true }
  - match: 'stripe.**.{retrieve,list,search}'
    effects: { kind: remote-read }
  - match: 'stripe.**.{create,update,confirm,capture,pay,finalizeInvoice}'
    effects: { kind: remote-write }
  - match: 'stripe.**.{del,cancel}'
    effects: { kind: remote-delete }
