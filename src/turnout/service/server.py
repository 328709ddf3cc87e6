"""Running the application, in one process or several."""

import asyncio
import gc
import json
import logging
import logging.config
import math
import multiprocessing
import os
import signal
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from turnout.config import Config
from turnout.service.app import create_app
from turnout.service.auth.api_key import load_api_key
from turnout.service.container import ServiceContainer
from turnout.service.observability import metrics
from turnout.service.observability.json_logging import build_log_config
from turnout.service.store.group_commit import OPERATION_TIMEOUT_SECONDS
from turnout.service.web.deadlines import DeadlineProtocol

_WORKER_VARIABLE = "TURNOUT_WORKER"

log = logging.getLogger(__name__)


@dataclass
class WorkerConfig:
    """All that a worker needs, so that one started later is not affected by an edit to turnout.yaml."""

    model: str
    config: dict[str, Any] | None
    database: str
    key: str


def serve(
    model: Path,
    config_file: Path | None,
    database: str,
    host: str = "127.0.0.1",
    port: int = 8000,
    workers: int = 1,
    key_file: Path = Path("turnout.key"),
    verbose: bool = False,
) -> None:
    """Serve until SIGINT or SIGTERM, then finish the requests in progress."""
    logging.config.dictConfig(build_log_config(verbose))
    config = Config.load(config_file) if config_file else None
    container = ServiceContainer(model, config, database, api_key="")
    container.api_key = load_api_key(key_file)
    app = create_app(container)
    log.info("The console is at http://%s:%d/console", f"[{host}]" if ":" in host else host, port)
    options: dict[str, Any] = {
        "host": host,
        "port": port,
        "log_config": build_log_config(verbose),
        "http": DeadlineProtocol,
        "ws": "none",
        "access_log": False,
        "server_header": False,
        "timeout_keep_alive": 75,  # longer than a load balancer's usual 60, or it reuses closed connections
        "timeout_graceful_shutdown": _compute_shutdown_timeout(container),
    }
    if workers == 1:
        return uvicorn.run(_freeze_gc(app), workers=1, **options)
    asyncio.run(container.store.close())
    fields = config.model_dump(mode="json", exclude_unset=True) if config else None
    os.environ[_WORKER_VARIABLE] = json.dumps(
        asdict(WorkerConfig(str(model), fields, database, container.api_key))
    )
    del app, container
    with TemporaryDirectory(prefix="turnout-metrics-") as metrics_directory:
        os.environ[metrics.MULTIPROCESS_DIRECTORY_VARIABLE] = metrics_directory
        return uvicorn.run(f"{__name__}:create_worker_app", factory=True, workers=workers, **options)


def create_worker_app() -> ASGIApp:
    Thread(target=_stop_with_parent, daemon=True).start()
    worker_config = WorkerConfig(**json.loads(os.environ[_WORKER_VARIABLE]))
    config = None if worker_config.config is None else Config.model_validate(worker_config.config)
    return _freeze_gc(
        create_app(
            ServiceContainer(Path(worker_config.model), config, worker_config.database, worker_config.key)
        )
    )


def _freeze_gc(app: ASGIApp) -> ASGIApp:
    """Exclude start-up objects from garbage collection, and collect less often than requests allocate."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)
    return app


def _stop_with_parent() -> None:
    """Send SIGTERM to this worker when its parent exits, so that the port is released after a `kill -9`."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _compute_shutdown_timeout(container: ServiceContainer) -> int:
    """Long enough for the slowest route's bots to time out, and for the result to be stored."""
    bot_timeouts = map(container.bots.get_total_timeout, container.deployment_config.routes)
    return math.ceil(max(bot_timeouts, default=0)) + OPERATION_TIMEOUT_SECONDS
