name: Transformers.js
language: typescript
packages: ['@{xenova,huggingface}/transformers']
checked: '@huggingface/transformers 4.3.2 and @xenova/transformers 2.17.2 (signatures)'
calls:
  - match: '@{xenova,huggingface}/transformers.pipeline'
    extension: { kind: model-file, url: '1', revision: revision }
  - match: '@{xenova,huggingface}/transformers.*.from_pretrained'
    extension: { kind: model-file, url: '0', revision: revision }
