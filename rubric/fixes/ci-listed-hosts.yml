title: Let the job reach only listed hosts
for: [C5.S, ci-open-allowlist, ci-removable-firewall, egress-allowlist, ci-open-egress]
examples:
  gh-aw: |
    @@
     network:
    -  allowed: [defaults, '*']
    +  allowed: [defaults, docs.python.org]
  workflow: |
    @@
     steps:
       - uses: step-security/harden-runner@v2
         with:
    -      egress-policy: audit
    +      egress-policy: block
    +      disable-sudo-and-containers: true
    +      allowed-endpoints: api.github.com:443 github.com:443 # and your model's host
