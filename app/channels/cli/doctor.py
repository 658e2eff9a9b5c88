"""Checking an install."""

import typer

from app.channels.cli.options import AsJson, print_json, says

app = typer.Typer()


@app.command(
    help=says(
        "Проверить модель, токены, базу, диск и справочник методов.",
        "Check the model, tokens, database, disk and method index. Exits with 1 if one fails.",
    )
)
def doctor(as_json: AsJson = False) -> None:
    import asyncio

    from app.channels.cli.checks import Finding, examine
    from app.core.language import tr

    marks = {
        "ok": tr("[в порядке]", "[ok]"),
        "warning": tr("[внимание]", "[warning]"),
        "failed": tr("[ошибка]", "[failed]"),
    }

    async def run() -> list[Finding]:
        findings = []
        async for each in examine():
            findings.append(each)
            if not as_json:
                print(f"{marks[each.status]} {each.title}: {each.text}".replace("\n", "\n    "), flush=True)
        return findings

    findings = asyncio.run(run())
    if as_json:
        print_json(findings)
    raise typer.Exit(int(any(each.status == "failed" for each in findings)))
