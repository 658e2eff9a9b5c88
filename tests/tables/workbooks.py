"""Small files in the formats that sellers bring."""

import io
import zipfile

import xlwt
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject
from xlsxwriter import Workbook


def xlsx(*rows, far_cell=None, bordered=None, merged=(), levels=None, formats=None):
    """`levels` go by row and `formats` by column, from 0."""
    out = io.BytesIO()
    with Workbook(out, {"default_date_format": "dd.mm.yyyy"}) as book:
        sheet = book.add_worksheet()
        for cells in merged:
            sheet.merge_range(cells, "")
        for number, level in (levels or {}).items():
            sheet.set_row(number, options={"level": level})
        for column, code in (formats or {}).items():
            sheet.set_column(column, column, None, book.add_format({"num_format": code}))
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        if far_cell:
            sheet.write(far_cell, 1)
        if bordered:
            sheet.write_blank(bordered, None, book.add_format({"border": 1}))
    return out.getvalue()


def xls(*rows, levels=None, number_format="General"):
    book, out = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("TDSheet")
    for number, row in enumerate(rows):
        sheet.row(number).level = (levels or {}).get(number, 0)
        for column, cell in enumerate(row):
            sheet.write(number, column, cell, xlwt.easyxf(num_format_str=number_format))
    book.save(out)
    return out.getvalue()


def ods(*rows, currency=None, repeat_last=1):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        kind = f'"currency" office:currency="{currency}"' if currency else '"float"'
        return f'<table:table-cell office:value-type={kind} office:value="{value}"/>'

    names = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in ("office", "table", "text")
    )
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{repeat_last if row is rows[-1] else 1}">'
        f"{''.join(map(cell, row))}</table:table-row>"
        for row in rows
    )
    content = (
        f'<office:document-content {names}><office:body><office:spreadsheet><table:table table:name="Лист">{body}'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def docx(paragraph, *rows):
    def text(words):
        return f"<w:p><w:r><w:t>{words}</w:t></w:r></w:p>"

    table = "".join("<w:tr>" + "".join(f"<w:tc>{text(cell)}</w:tc>" for cell in row) + "</w:tr>" for row in rows)
    opening = '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>'
    return zipped({"word/document.xml": f"{opening}{text(paragraph)}<w:tbl>{table}</w:tbl></w:body></w:document>"})


def pdf(*pages):
    """A page for each line of Latin text; an empty one stands for a scan."""
    writer, out = PdfWriter(), io.BytesIO()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    fonts = {NameObject("/F"): DictionaryObject({NameObject(key): NameObject(name) for key, name in font.items()})}
    for line in pages:
        page, stream = writer.add_blank_page(600, 800), DecodedStreamObject()
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): DictionaryObject(fonts)})
        stream.set_data(f"BT /F 12 Tf 50 700 Td ({line}) Tj ET".encode())
        page.replace_contents(stream)
    writer.write(out)
    return out.getvalue()


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()
