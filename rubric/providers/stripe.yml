name: Stripe
hosts: ['*.stripe.com']
variables:
  - { match: '*STRIPE_RESTRICTED_KEY', identity: own, reach: service, access: unknown }
  - { match: ['*STRIPE_{SECRET,API}_KEY', '*STRIPE_KEY'], identity: operator, reach: account, access: write }
unscoped: { identity: operator, reach: account, access: write }
