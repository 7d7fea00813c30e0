"""Prints Markdown tables a row at a time. Columns are given as their titles, joined by bars."""


def print_heading(columns: str) -> None:
    titles = columns.split("|")
    print_row(columns, titles, met=True)
    print("|---" * len(titles) + "|")


def print_row(columns: str, cells: list[str], *, met: bool) -> None:
    blanks = [""] * (len(columns.split("|")) - len(cells))
    print(f"| {' | '.join(cells + blanks)} |{'' if met else ' MISSED'}", flush=True)
