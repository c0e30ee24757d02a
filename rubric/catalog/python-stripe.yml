name: Stripe
language: python
packages: ['stripe']
service: stripe
checked: stripe/stripe-python at 6c6e3736 (the methods of webhooks, invoices, payment intents and subscriptions)
calls:
  - match: 'stripe.**.construct_event'
    check: { kind: signature, subject: all, throws: true }
  - match: 'stripe.**.{retrieve,list,search}{,_async}'
    effects: { kind: remote-read }
  - match: 'stripe.**.{create,modify,update,confirm,capture,pay,finalize_invoice,send_invoice,void_invoice,resume}{,_async}'
    effects: { kind: remote-write }
  - match: 'stripe.**.{delete,cancel}{,_async}'
    effects: { kind: remote-delete }
