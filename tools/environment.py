"""The project's own virtual environment and npm packages. Standard library only."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tools.paths import NODE_MODULES, ROOT, VENV

PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_NODE = 20


def node_program(name: str) -> str:
    return shutil.which(name) or sys.exit(
        f"Building the site needs Node.js {OLDEST_NODE} or later, and `{name}` was not found. "
        "Install it from https://nodejs.org and run this again."
    )


def install_node_packages() -> None:
    version = subprocess.check_output([node_program("node"), "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"Building the site needs Node.js {OLDEST_NODE} or later, not {version}.")
    command = [
        node_program("npm"),
        "ci",
        "--include=dev",
        "--no-audit",
        "--no-fund",
        "--loglevel=error",
    ]
    _install(ROOT / "package-lock.json", NODE_MODULES, command)


def install_python_packages(group: str) -> None:
    # A missing pip means that an earlier attempt was cut short.
    if not (PYTHON.exists() and shutil.which("pip", path=PYTHON.parent)):
        made = subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=False)
        if made.returncode:
            sys.exit("Could not make a virtual environment. On Debian, install python3-venv.")
    lock = ROOT / "requirements" / f"{group}.txt"
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
    _install(lock, VENV, [*pip, "install", "--quiet", "--requirement", str(lock)])


def _install(lock: Path, into: Path, command: Sequence[str]) -> None:
    """Runs `command` unless this very lock file is installed already."""
    stamp, digest = into / f".{lock.name}.sha256", hashlib.sha256(lock.read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing {lock.relative_to(ROOT)} ...", flush=True)
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(f"Could not install {lock.name}. Check the network, and run this again.")
    stamp.write_text(digest)


def requirements_for(arguments: Sequence[str]) -> str:
    """The site alone needs none of the relay's packages, some of which must be compiled."""
    groups = {"test": "test", "bench": "test", "serve": "serve", "dev": "serve"}
    return next((groups[word] for word in arguments if word in groups), "site")


def run_in_environment(arguments: Sequence[str]) -> int:
    install_node_packages()
    install_python_packages(requirements_for(arguments))
    command = [str(PYTHON), "-P", "-m", "tools.cli", *arguments]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    if os.name == "posix":
        # Becoming the command lets signals, such as the relay's SIGTERM, reach it.
        os.execve(PYTHON, command, environment)
    try:
        return subprocess.run(command, env=environment, check=False).returncode
    except KeyboardInterrupt:
        return 130
