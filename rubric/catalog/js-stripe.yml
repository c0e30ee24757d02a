name: Stripe
language: typescript
packages: ['stripe']
service: stripe
checked: stripe 23.4.0 (the methods of webhooks, invoices, payment intents, subscriptions and customers)
calls:
  - match: 'stripe.**.constructEvent{,Async}'
    check: { kind: signature, subject: all, throws: true }
  - match: 'stripe.**.{retrieve*,list*,search,createPreview}'
    effects: { kind: remote-read }
  - match: 'stripe.**.{create,createBalanceTransaction,createSource,update*,confirm,capture,pay,finalizeInvoice,sendInvoice,voidInvoice,pause,resume}'
    effects: { kind: remote-write }
  - match: 'stripe.**.{del,cancel,deleteDiscount,deleteSource}'
    effects: { kind: remote-delete }
