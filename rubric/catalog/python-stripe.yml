name: Stripe
language: python
packages: ['stripe']
service: stripe
checked: Not checked against a source.
calls:
  - match: 'stripe.**.construct_event'
    check: { kind: signature, subject: all, throws: true }
  - match: 'stripe.**.{retrieve,list,search}'
    effects: { kind: remote-read }
  - match: 'stripe.**.{create,modify,update,confirm,capture,pay,finalize_invoice}'
    effects: { kind: remote-write }
  - match: 'stripe.**.{delete,cancel}'
    effects: { kind: remote-delete }
