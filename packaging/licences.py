#!/usr/bin/env python3
"""Prints the licence notices of all dependencies, and fails if one of them is not permissive."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

PERMISSIVE = {
    *("0BSD", "Apache-2.0", "Apache-2.0 WITH LLVM-exception", "BSD-1-Clause", "BSD-2-Clause", "BSD-3-Clause"),
    *("BSL-1.0", "CC0-1.0", "CDLA-Permissive-2.0", "ISC", "MIT", "MIT-0", "Unicode-3.0", "Unlicense", "Zlib"),
}
NOTICE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)


def is_permissive(expression: str) -> bool:
    """Whether an SPDX expression can be met with permissive licences alone."""
    if group := re.search(r"\(([^()]*)\)", expression):
        return is_permissive(expression.replace(group[0], "MIT" if is_permissive(group[1]) else "other"))
    choices = re.split(r" OR |/", expression)
    return any(all(licence.strip() in PERMISSIVE for licence in choice.split(" AND ")) for choice in choices)


def main() -> None:
    metadata = json.loads(subprocess.check_output(["cargo", "metadata", "--locked", "--format-version=1"]))
    users: defaultdict[str, list[str]] = defaultdict(list)
    for package in metadata["packages"]:
        title = f"{package['name']} {package['version']} ({package['license']})"
        if not is_permissive(package["license"] or ""):
            sys.exit(f"{title} has no permissive licence")
        root = Path(package["manifest_path"]).parent
        # A binding keeps the notice of the C library that it bundles in that library's folder.
        bundled = root.glob("*/*") if package["links"] else ()
        files = [path for path in sorted([*root.iterdir(), *bundled]) if path.is_file()]
        notices = [path.read_text(errors="replace") for path in files if NOTICE_FILE.match(path.name)]
        for notice in notices or ["The package has no licence file; the licence named above applies."]:
            users[notice.strip()].append(title)
    for notice, titles in users.items():
        print("=" * 80, *titles, "", notice, "", sep="\n")


main()
