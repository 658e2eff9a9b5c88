"""Get a service's official OpenAPI documents from a folder or an address. They are a stranger's input."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import httpx
import yaml

from app.catalog.method import Json
from app.catalog.spelling import shortened
from app.core import limits
from app.core.errors import InvalidInput, NotFound, ServiceError, TooLarge

_SUFFIXES = (".yaml", ".yml", ".json")
_CHUNK_BYTES = 2**16


def read_documents(source: str, about: Json) -> dict[str, Json]:
    """By file name. `about` is the service's `service.yaml`."""
    files = _download(source, about) if source.startswith(("http://", "https://")) else _read(Path(source).expanduser())
    documents, bytes_left, nodes_left = {}, limits.SPECS_BYTES, limits.SPECS_NODES
    for name, chunks in files:
        content = bytearray()
        for chunk in chunks:
            content += chunk
            if len(content) > bytes_left:
                raise too_large(name)
        bytes_left -= len(content)
        try:
            nodes_left -= _measure(name, bytes(content), nodes_left)
            document = yaml.load(bytes(content), Loader=yaml.CSafeLoader)
        except (yaml.YAMLError, ValueError) as error:
            mark = getattr(error, "problem_mark", None)
            ru, en = (f" в строке {mark.line + 1}", f" at line {mark.line + 1}") if mark else ("", "")
            raise unfit(name, f"ошибка YAML{ru}", f"broken YAML{en}") from None
        if not isinstance(document, dict) or not document.get("openapi") or not document.get("paths"):
            raise unfit(name, "это не описание API в формате OpenAPI 3", "it is not an OpenAPI 3 document")
        documents[name] = document
    return documents


def unfit(name: str, ru: str, en: str) -> InvalidInput:
    return InvalidInput(
        f"Файл {name} не подошёл: {ru}. Скачайте его заново. Справочник не изменён.",
        f"{name} cannot be used: {en}. Download it again. The index is unchanged.",
    )


def too_large(name: str) -> TooLarge:
    return TooLarge(
        f"Файл {name} слишком велик или слишком глубоко вложен для описания API. Справочник не изменён.",
        f"{name} is too large or too deeply nested for an API document. The index is unchanged.",
    )


def _read(source: Path) -> Iterator[tuple[str, Iterable[bytes]]]:
    found = sorted(source.iterdir()) if source.is_dir() else [source]
    paths = [path for path in found if path.suffix.lower() in _SUFFIXES and path.is_file()]
    if not paths:
        raise NotFound(
            f"В {source} нет файлов .yaml. Укажите папку с документацией API или её адрес.",
            f"{source} holds no .yaml files. Give the folder with the API's documents, or their address.",
        )
    for path in paths:
        with path.open("rb") as file:
            yield path.name, [file.read(limits.SPECS_BYTES + 1)]


def _download(address: str, about: Json) -> Iterator[tuple[str, Iterable[bytes]]]:
    names = about.get("document_files", [])
    single = address.lower().endswith(_SUFFIXES) or not names
    with httpx.Client(timeout=limits.SERVICE_CONNECT_S, follow_redirects=True) as client:
        for url in [address] if single else [f"{address.rstrip('/')}/{name}" for name in names]:
            yield url.rpartition("/")[2], _chunks(client, url, about)


def _chunks(client: httpx.Client, url: str, about: Json) -> Iterator[bytes]:
    try:
        with client.stream("GET", url) as response:
            is_page = "text/html" in response.headers.get("Content-Type", "")
            if response.status_code != httpx.codes.OK or is_page:
                status = f"HTTP {response.status_code}{', HTML' if is_page else ''}"
                raise _by_hand(about, f"Сайт не отдал {url} ({status})", f"The site refused {url} ({status})")
            yield from response.iter_bytes(_CHUNK_BYTES)
    except (httpx.HTTPError, httpx.InvalidURL):
        shown = shortened(url, 200)
        raise _by_hand(about, f"Не удалось скачать {shown}", f"Could not download {shown}") from None


def _by_hand(about: Json, ru: str, en: str) -> ServiceError:
    where, names = about.get("documents", ""), ", ".join(about.get("document_files", []))
    return ServiceError(
        f"{ru}. Справочник не изменён.\nПортал часто не пускает программы. Скачайте файлы вручную: откройте в браузере "
        f"{where}ИМЯ для каждого из имён {names}, сохраните их в одну папку и выполните: prikazchik specs sync ПАПКА",
        f"{en}. The index is unchanged.\nThe portal often turns programs away. Download the files by hand: in a "
        f"browser open {where}NAME for each of {names}, save them in one folder and run: prikazchik specs sync FOLDER",
    )


def _measure(name: str, content: bytes, most: int) -> int:
    """Count values as if aliases were written out, before the loader builds anything or overflows its stack."""
    total, sizes = 0, dict[Any, int]()
    opened: list[tuple[Any, int]] = []
    for event in yaml.parse(content, Loader=yaml.CSafeLoader):
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // limits.SPECS_CHARS_A_NODE
            total += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            total += sizes.get(event.anchor, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            # Until it closes, an alias to it is a loop.
            sizes[event.anchor] = most
            total += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = total - start
        if total > most or len(opened) > limits.SPECS_DEPTH:
            raise too_large(name)
    return total
