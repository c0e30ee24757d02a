name: Archives, documents and images
language: typescript
packages: '{tar,adm-zip,extract-zip,jszip,fflate,archiver,pdf-parse,pdfjs-dist,pdf-lib,mammoth,xlsx,exceljs,sharp,jimp}'
checked: tar 7.5.24, adm-zip 0.6.1, extract-zip 2.0.1 and mammoth 1.13.0 (exports and arguments); sharp 0.35.6, exceljs 4.4.0 and xlsx 0.18.5 (signatures); the packages with no entry were not checked
calls:
  - match: '{tar.x,tar.extract,extract-zip}'
    effects: { kind: file-write, target: cwd|dir }
  - match: ['adm-zip.{extractAllTo,writeZip}', '{sharp.**.toFile,exceljs.**.writeFile}']
    effects: { kind: file-write, target: '0' }
  - match: ['xlsx.writeFile', 'adm-zip.extractEntryTo']
    effects: { kind: file-write, target: '1' }
  - match: '{xlsx.readFile,exceljs.**.readFile}'
    effects: { kind: file-read, target: '0' }
  - match: 'mammoth.{extractRawText,convertTo*}'
    when: { argument: path }
    effects: { kind: file-read, target: path }
