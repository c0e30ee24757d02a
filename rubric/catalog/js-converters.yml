name: Archives, documents and images
language: typescript
packages: '{tar,adm-zip,extract-zip,jszip,fflate,archiver,pdf-parse,pdfjs-dist,pdf-lib,mammoth,xlsx,exceljs,sharp,jimp,qrcode,file-type,gray-matter,@fast-csv/*}'
checked: tar 7.5.24, adm-zip 0.6.1, extract-zip 2.0.1, mammoth 1.13.0, sharp 0.35.6, exceljs 4.4.0, xlsx 0.18.5, archiver 8.0.0, pdf-parse 2.4.5, jimp 1.6.1, qrcode 1.5.4, file-type 21.3.4, gray-matter 4.0.3 and @fast-csv 5.0.8 (signatures); jszip 3.10.2, fflate 0.8.4 and pdf-lib 1.17.1 (they import no file or network module); what pdfjs-dist and Jimp read from a path or URL was not checked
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
  - match: '{qrcode.toFile,@fast-csv/format.writeToPath,jimp.**.write}'
    effects: { kind: file-write, target: '0' }
  - match: '{file-type.fileTypeFromFile,gray-matter.read,@fast-csv/parse.parseFile,archiver.**.file,archiver.**.directory}'
    effects: { kind: file-read, target: '0' }
  - match: 'pdf-parse.PDFParse'
    when: { argument: url }
    effects: { kind: fetch, target: url }
