# What `write` means for each permission. One that is not listed posts comments, labels or results.
# These write nothing to GitHub.
harmless: [id-token, copilot-requests, models]
destructive: [contents, write-all, administration, actions, workflows, packages, deployments, pages]
# With `contents`, these reach further than the repository's own history.
otherSystems: [write-all, administration, actions, workflows, packages, deployments, pages]
