"""The smallest workbooks that hold given rows."""

import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

from tracker.workbook import column_letters

OLD_EXCEL = Path(__file__).with_name("results.xls")
"""The sheets Notes and Игры. On the second, Зоя loses 4:9 to Hugo on 5 March 2026."""


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(**sheets):
    """Each sheet is a list of rows, or the XML of its rows."""
    listed = "".join(f'<sheet name="{name}" r:id="s{n}"/>' for n, name in enumerate(sheets))
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    links = "".join(
        f'<Relationship Id="s{n}" Type="{kind}/worksheet" Target="worksheets/{n}.xml"/>'
        for n in range(len(sheets))
    )
    book = f'<Relationship Id="b" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    parts = {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for n, rows in enumerate(sheets.values()):
        xml = rows if isinstance(rows, str) else "".join(map(_xlsx_row, enumerate(rows, 1)))
        parts[f"xl/worksheets/{n}.xml"] = f"<worksheet><sheetData>{xml}</sheetData></worksheet>"
    return zipped(parts)


def _xlsx_row(numbered):
    number, row = numbered
    cells = (
        f'<c r="{column_letters(at)}{number}"'
        + (
            f' t="inlineStr"><is><t>{escape(cell)}</t></is></c>'
            if isinstance(cell, str)
            else f"><v>{cell}</v></c>"
        )
        for at, cell in enumerate(row)
    )
    return f'<row r="{number}">{"".join(cells)}</row>'


def ods(rows, more_xml=""):
    xml = "".join(f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>" for row in rows)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<office:document-content><table:table table:name="One">{xml}{more_xml}'
            "</table:table></office:document-content>",
        }
    )


def ods_cell(cell):
    if isinstance(cell, str):
        return (
            f'<table:table-cell office:value-type="string"><text:p>{escape(cell)}</text:p></table:table-cell>'
        )
    kind, attribute = ("float", "value") if isinstance(cell, int) else ("date", "date-value")
    return f'<table:table-cell office:value-type="{kind}" office:{attribute}="{cell}"></table:table-cell>'
