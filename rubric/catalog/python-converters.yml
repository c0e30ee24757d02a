name: File converters and writers
language: python
packages:
  - '{markitdown,unstructured,docling,pdfminer,pypdfium2,docx2txt,pytesseract,easyocr,xlrd,xlsxwriter,ebooklib,reportlab,fpdf}'
  - '{matplotlib,seaborn,plotly,cv2,imageio,skimage,soundfile,pydub,librosa,pyarrow,jsonlines,send2trash}'
checked: microsoft/markitdown at a51f725 (signatures); pdfminer.six 20260107, pypdfium2 5.13.0, xlrd 2.0.2, XlsxWriter 3.2.9, reportlab 5.0.1, fpdf2 2.8.3, matplotlib 3.11.2, plotly 7.1.0, opencv-python-headless 5.0.0.93, imageio 2.38.0, scikit-image 0.26.0, soundfile 0.14.0, pydub 0.25.1, librosa 0.11.0, pyarrow 25.0.1 and Send2Trash 2.1.0 (signatures); an example of docling-project/docling at 06756adb3 (it takes a path or a URL); the others were not checked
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
      - '{soundfile.read,librosa.load,pyarrow.*.read_*}'
      - 'pydub.AudioSegment.from_{file*,mp3,flv,ogg,wav,raw}'
    when: { argument: filename|path|file|pdf_file|uri|fname|0 }
    effects: { kind: file-read, target: filename|path|file|pdf_file|uri|fname|0 }
  # These take the figure first, where its own methods take the file.
  - match: 'plotly.io.{write_html,write_image}'
    effects: { kind: file-write, target: file|1 }
  - match:
      - '{matplotlib,seaborn}.**.savefig'
      - 'plotly.**.{write_html,write_image}'
      - '{cv2,imageio}.**.imwrite'
      - 'skimage.io.imsave'
      - 'reportlab.**.{Canvas,SimpleDocTemplate}'
      - '{soundfile.write,pydub.**.export,xlsxwriter.Workbook,fpdf.FPDF.output}'
    when: { argument: '0' }
    effects: { kind: file-write, target: '0' }
  - match: 'jsonlines.open'
    effects: { kind: open, target: '0', mode: mode|1 }
  - match: 'send2trash.send2trash'
    effects: { kind: file-delete, target: '0', reversible: true }
