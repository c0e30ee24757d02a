name: Table and document readers
language: python
packages:
  ['pandas', 'polars', 'openpyxl', 'docx', 'pptx', 'pypdf', 'PyPDF2', 'pdfplumber', 'fitz', 'pymupdf', 'PIL']
checked: pola-rs/polars at 4db92c12c0 (CSV, Parquet and database signatures); pandas 3.0.6, openpyxl 3.1.5, python-docx 1.2.0, pypdf 6.19.0, pdfplumber 0.11.10 and pillow 12.3.0 (signatures); scanny/python-pptx at 189541ac0 (`Presentation`); PyPDF2 and PyMuPDF were not checked
calls:
  - match: 'pandas.{read_sql,read_sql_query}'
    effects: { kind: query, target: sql|0, parameters: params }
  - match: 'polars.read_database{,_uri}'
    effects: { kind: query, target: query|0 }
  - match: 'polars.**.write_database'
    effects: { kind: remote-write }
  # An expression can call any method of the objects in scope.
  - match: 'pandas.**.{eval,query}'
    effects: { kind: execute, target: expr|0 }
  - match:
      - '{pandas,polars}.{read_*,scan_*,ExcelFile}'
      - '{openpyxl.load_workbook,docx.Document,pptx.Presentation,pypdf.PdfReader,PyPDF2.PdfReader,pdfplumber.open,fitz.open,pymupdf.open,PIL.Image.open}'
    when: { argument: '0' }
    effects: { kind: file-read, target: '0' }
  - match:
      [
        'pandas.**.to_{csv,excel,json,parquet,pickle}',
        'polars.**.write_*',
        'pypdf.PdfWriter.write',
        '{openpyxl,docx,pptx,fitz,pymupdf,PIL}.**.save',
      ]
    when: { argument: '0' }
    effects: { kind: file-write, target: '0' }
