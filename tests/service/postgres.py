"""A temporary PostgreSQL cluster."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from uuid import uuid4

import psycopg

from tests.service.helpers import find_free_port


def find_postgres_binaries():
    candidates = [
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), reverse=True),
        shutil.which("pg_ctl"),
    ]
    return Path(candidates[0]).parent if candidates[0] else None


class Cluster:
    def __init__(self, binary_directory):
        self._binary_directory, self._port = binary_directory, find_free_port()
        self._user = "postgres" if os.geteuid() == 0 else None  # the server refuses to run as root
        self._directory = Path(tempfile.mkdtemp(prefix="turnout-postgres-"))
        if self._user:
            shutil.chown(self._directory, self._user)
        self._run_program(
            "initdb", "--username=turnout", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        self.start()

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k ''"
        self._run_program("pg_ctl", "start", "--wait", "--log=server.log", "-o", options)

    def crash(self):
        """Stop with no checkpoint, so that the next start has to recover."""
        self._run_program("pg_ctl", "stop", "--wait", "--mode=immediate")

    def restart(self):
        self.crash()
        self.start()

    def create_database(self):
        """Create a schema, which is much faster to create and drop than a database."""
        name, url = f"test_{uuid4().hex}", f"postgresql://turnout@127.0.0.1:{self._port}/postgres"
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{url}?options=-csearch_path%3D{name}"

    def remove(self):
        self.crash()
        shutil.rmtree(self._directory)

    def _run_program(self, program, *arguments):
        command = [self._binary_directory / program, "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self._directory, user=self._user, check=True, stdout=subprocess.DEVNULL)
