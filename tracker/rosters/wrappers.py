"""Zip, XML and JSON, opened within limits into plain lists and dicts."""

import io
import json
import lzma
import re
import zipfile
import zlib
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException, ElementTree

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.rosters.roster import MAX_BYTES, MAX_DEPTH, MAX_PARTS

_XML_CONTAINERS = {"forces", "selections", "costs", "categories", "profiles", "characteristics", "rules"}


def unzip(data: bytes) -> bytes:
    """The one roster in an archive."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = [
                f for f in archive.infolist() if not f.is_dir() and not f.filename.startswith("__MACOSX")
            ]
            files = [file for file in files if file.filename.lower().endswith(".ros")] or files
            if len(files) != 1:
                raise TrackerError(
                    _("The archive does not hold exactly one roster. If it is a spreadsheet, save it as CSV.")
                )
            with archive.open(files[0]) as file:
                # Read no more than the limit, whatever size the archive claims.
                content = file.read(MAX_BYTES + 1)
    except (
        zipfile.BadZipFile,
        zlib.error,
        lzma.LZMAError,
        EOFError,
        OSError,
        RuntimeError,
        ValueError,
    ) as error:
        raise TrackerError(_("The archive is damaged or locked. Export the roster again.")) from error
    if len(content) > MAX_BYTES:
        raise TrackerError(
            _("The archive unpacks to more than the limit of {size} KB.", size=MAX_BYTES // 1024)
        )
    return content


def parse_json(text: str) -> object:
    try:
        data = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise TrackerError(
            _("The JSON is broken at line {line}, column {column}.", line=error.lineno, column=error.colno)
        ) from error
    except RecursionError as error:
        raise _too_deep() from error
    except ValueError as error:
        raise TrackerError(_("The JSON holds a number that is too long.")) from error
    level, parts = [data], 0
    for _depth in range(MAX_DEPTH):
        parts += sum(isinstance(node, dict) for node in level)
        _check_parts(parts)
        level = [child for node in level for child in _children(node)]
    if level:
        raise _too_deep()
    return data


def parse_xml(text: str) -> dict[str, object]:
    """The tree in the shape that New Recruit gives its JSON."""
    _check_parts(text.count("<") - text.count("</"))
    try:
        # The text is decoded already, so the encoding that it declares no longer holds.
        root = ElementTree.fromstring(re.sub(r"\A<\?xml[^>]*>", "", text), forbid_dtd=True)
    except DefusedXmlException as error:
        raise TrackerError(_("The XML declares a document type or entities, as no roster does.")) from error
    except ElementTree.ParseError as error:
        line, column = error.position
        raise TrackerError(
            _("The XML is broken at line {line}, column {column}.", line=line, column=column + 1)
        ) from error
    return {_tag(root): _element(root, 0)}


def _children(node: object) -> list[object]:
    return list(node.values()) if isinstance(node, dict) else node if isinstance(node, list) else []


def _element(element: Element, depth: int) -> dict[str, object]:
    if depth > MAX_DEPTH:
        raise _too_deep()
    containers = (child for child in element if _tag(child) in _XML_CONTAINERS)
    texts = {"$text": element.text, "description": element.findtext("{*}description")}
    return texts | element.attrib | {_tag(c): [_element(item, depth + 2) for item in c] for c in containers}


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _check_parts(count: int) -> None:
    if count > MAX_PARTS:
        raise TrackerError(_("The file has more than {limit} elements.", limit=MAX_PARTS))


def _too_deep() -> TrackerError:
    return TrackerError(_("The file is nested more than {limit} levels deep.", limit=MAX_DEPTH))
