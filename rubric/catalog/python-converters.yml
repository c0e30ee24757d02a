name: File converters and writers
language: python
packages:
  - '{markitdown,unstructured,docling,pdfminer,pypdfium2,docx2txt,pytesseract,easyocr,xlrd,xlsxwriter,ebooklib,reportlab,fpdf}'
  - '{matplotlib,seaborn,plotly,cv2,imageio,skimage,soundfile,pydub,librosa,pyarrow,jsonlines,send2trash}'
checked: microsoft/markitdown at a51f725 (signatures); the others were not checked
calls:
  # MarkItDown and Docling take a path or a URL.
  - match: ['markitdown.MarkItDown.{convert,convert_uri}', 'docling.**.DocumentConverter.convert']
    effects: [{ kind: file-read, target: source|uri|0 }, { kind: fetch, target: source|uri|0 }]
  - match: 'markitdown.MarkItDown.convert_url'
    effects: { kind: fetch, target: url|0 }
  - match: 'unstructured.partition.**.partition*'
    when: { argument: url }
    effects: { kind: fetch, target: url }
  - match:
      - 'markitdown.MarkItDown.convert_local'
      - 'unstructured.partition.**.partition*'
      - '{pdfminer.high_level.extract_text,pypdfium2.PdfDocument,docx2txt.process,xlrd.open_workbook,ebooklib.epub.read_epub}'
      - '{cv2,imageio,skimage}.**.imread'
      - '{soundfile.read,pydub.AudioSegment.from_*,librosa.load,pyarrow.*.read_*}'
    when: { argument: filename|path|0 }
    effects: { kind: file-read, target: filename|path|0 }
  - match:
      - '{matplotlib,seaborn}.**.savefig'
      - 'plotly.**.{write_html,write_image}'
      - '{cv2,imageio}.**.imwrite'
      - 'reportlab.**.{Canvas,SimpleDocTemplate}'
      - '{soundfile.write,pydub.**.export,xlsxwriter.Workbook,fpdf.FPDF.output}'
    when: { argument: '0' }
    effects: { kind: file-write, target: '0' }
  - match: 'jsonlines.open'
    effects: { kind: open, target: '0', mode: mode|1 }
  - match: 'send2trash.send2trash'
    effects: { kind: file-delete, target: '0', reversible: true }
