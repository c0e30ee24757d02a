# Entries of an egress allowlist that do not stop data from leaving.
# Anyone can run a server under these, so listing one opens the network. ANY stands for a `*` in the entry.
open:
  - 'ANY'
  - 'ANY.{com,net,org,io,dev,app,ai,co}'
  - 'ANY.{amazonaws.com,cloudfront.net,azurewebsites.net,run.app,appspot.com,herokuapp.com}'
  - 'ANY.{vercel.app,netlify.app,workers.dev,pages.dev,trycloudflare.com,ngrok.io,ngrok.app,ngrok-free.app}'
  - '{,*.}{webhook.site,pipedream.net,requestbin.com,pastebin.com,transfer.sh}'
# These take uploads from anyone who has an account, and an injected prompt can bring its own.
shared:
  - '{,api.,gist.,uploads.,ANY.}github.com'
  - '{,*.}{googleapis.com,amazonaws.com,blob.core.windows.net,slack.com,discord.com,sentry.io,huggingface.co}'
  - '{registry.npmjs.org,upload.pypi.org,ghcr.io,registry-1.docker.io,gitlab.com,api.anthropic.com,api.openai.com}'
  # gh-aw's names for sets of hosts.
  - '{defaults,github,node,python,containers}'
