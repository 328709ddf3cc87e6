"""The service, the console and the example bots in one process, on loopback."""

import errno
import os
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import uvicorn

from turnout.config import Config
from turnout.config.bots import BotConfig
from turnout.demo import bots
from turnout.demo.preparing import (
    CONFIG_FILE,
    MODEL_DIRECTORY,
    prepare_directory,
    store_samples_if_missing,
    train_model_if_missing,
)
from turnout.demo.tour import TOUR
from turnout.errors import ConfigError
from turnout.service.app import create_app
from turnout.service.auth.api_key import API_KEY_VARIABLE, load_api_key
from turnout.service.console.pages.sign_in import build_sign_in_link
from turnout.service.container import ServiceContainer

HOST = "127.0.0.1"


def run_demo(demo_directory: Path, port: int) -> None:
    # Bind first, so that a port conflict is reported before training starts.
    with _bind_listener(port) as listener, _bind_listener(0) as bot_listener:
        prepare_directory(demo_directory)
        config = _add_example_bots(Config.load(demo_directory / CONFIG_FILE), bot_listener)
        train_model_if_missing(demo_directory)
        key_file = demo_directory / "turnout.key"
        container = ServiceContainer(
            demo_directory / MODEL_DIRECTORY,
            config,
            str(demo_directory / "turnout.db"),
            load_api_key(key_file),
        )
        store_samples_if_missing(container, demo_directory)

        @asynccontextmanager
        async def serve_bots_and_print_link() -> AsyncIterator[None]:
            async with bots.serve_bots(bot_listener):
                print("\nThe demo is running. Open this link, which signs you in:\n", file=sys.stderr)
                print(
                    f"http://{HOST}:{port}{build_sign_in_link(container.api_key, 'Demo agent')}", flush=True
                )
                key_location = API_KEY_VARIABLE if os.environ.get(API_KEY_VARIABLE, "").strip() else key_file
                print(
                    f"\nThe API is at http://{HOST}:{port}/v1, and its key in {key_location}.",
                    file=sys.stderr,
                )
                print("Ctrl+C stops the demo.", file=sys.stderr)
                yield

        app = create_app(container, TOUR, serve_bots_and_print_link)
        uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False)).run([listener])


def _bind_listener(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        problem = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        suggested_port = 8001 if port == 8000 else 8000
        raise ConfigError(
            f"Port {port} {problem}. Choose another: turnout demo --port {suggested_port}"
        ) from None


def _add_example_bots(config: Config, listener: socket.socket) -> Config:
    bot = BotConfig.model_validate({"kind": "webhook", "url": f"http://{HOST}:{listener.getsockname()[1]}/"})
    routes = {
        name: route.model_copy(update={"bot": route.bot or bot}) for name, route in config.routes.items()
    }
    return config.model_copy(update={"routes": routes})
