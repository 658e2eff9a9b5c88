"""The small real files that an API hands out: stickers, PDFs, tables and archives."""

import csv
import io
import zipfile
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence

import segno
import xlsxwriter

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def qr_png(text: str) -> bytes:
    out = io.BytesIO()
    _qr(text).save(out, kind="png", scale=8)
    return out.getvalue()


def _qr(text: str) -> segno.QRCode:
    # A fixed mask: trying all eight takes most of the time, and a request may ask for a hundred stickers.
    return segno.make_qr(text, mask=0)


def sticker(code: str, kind: str, width_mm: int = 58, height_mm: int = 40) -> str:
    """In base64, at ten pixels a millimetre."""
    width, height = width_mm * 10, height_mm * 10
    if kind == "png":
        data = _png_sticker(code, width, height)
    elif kind == "svg":
        text = f'<text x="20" y="{height - 20}" font-size="32">{code}</text>'
        frame = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        data = f"{frame}{_qr(code).svg_inline(scale=8)}{text}</svg>".encode()
    elif kind == "pdf":
        data = pdf(code, width_pt=round(width_mm * 72 / 25.4), height_pt=round(height_mm * 72 / 25.4))
    else:
        data = f"^XA^FO20,20^BQN,2,6^FDQA,{code}^FS^FO20,220^A0N,32^FD{code}^FS^XZ".encode()
    return b64encode(data).decode()


def _png_sticker(code: str, width: int, height: int) -> bytes:
    from PIL import Image, ImageDraw

    image, out = Image.new("1", (width, height), 1), io.BytesIO()
    image.paste(Image.open(io.BytesIO(qr_png(code))), (10, 10))
    ImageDraw.Draw(image).text((40, height - 50), code, fill=0, font_size=32)
    image.save(out, "png")
    return out.getvalue()


def pdf(*pages: str, width_pt: int = 595, height_pt: int = 842) -> bytes:
    """A page for each line of ASCII text."""
    kids = " ".join(f"{4 + 2 * place} 0 R" for place in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    for text in pages:
        content = f"BT /F1 12 Tf 12 {height_pt - 30} Td ({text}) Tj ET"
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {width_pt} {height_pt}] /Contents {len(objects) + 2} 0 R "
            "/Resources << /Font << /F1 3 0 R >> >> >>",
            f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
        ]
    size = len(objects) + 1
    body, table = "%PDF-1.4\n", f"xref\n0 {size}\n0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    return f"{body}{table}trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF\n".encode(
        "ascii", "replace"
    )


def zipped(files: dict[str, bytes]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def csv_text(rows: Iterable[Iterable[object]], delimiter: str = ";") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def workbook(sheets: Mapping[str, Iterable[Sequence[object]]]) -> bytes:
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name[:31])
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return out.getvalue()
