"""The Router in use, reloaded when its model directory changes."""

import errno
import logging
import os
from collections.abc import Callable
from pathlib import Path
from threading import Lock

from turnout.config import Config
from turnout.errors import ModelError, TurnoutError
from turnout.policy.rules import RatingScale
from turnout.router import Router
from turnout.runtime.model import Model
from turnout.service.errors import UnavailableError

log = logging.getLogger(__name__)


class ModelReloader:
    def __init__(self, model_directory: Path, config: Config | None) -> None:
        self.model_directory = model_directory
        self.load_error: str | None = None  # why the directory's current contents are not in use
        self._config = config
        self._lock = Lock()
        self._validate_router: Callable[[Router], None] = lambda _: None
        self._last_fingerprint = self._compute_fingerprint()
        self.router = self._load_router()

    @property
    def rating_scale(self) -> RatingScale | None:
        return self.router.model.manifest.scale

    def set_validator(self, validate_router: Callable[[Router], None]) -> None:
        """`validate_router` raises for an unusable model. It is called now, and before each swap."""
        validate_router(self.router)
        self._validate_router = validate_router

    def reload_if_changed(self) -> None:
        """If the new model is unusable, keep the current one and set `load_error`.

        Raises `UnavailableError` if the model cannot be judged now. The next call then tries again.
        """
        with self._lock:
            fingerprint = self._compute_fingerprint()
            if fingerprint == self._last_fingerprint:
                return
            try:
                router = self._load_router()
                self._validate_router(router)
            except UnavailableError:
                raise
            except Exception as error:  # the current model keeps serving, whatever the error
                _check_free_descriptors()
                self._record_load_error(error)
            else:
                self.router, self.load_error = router, None
                log.info("model loaded", extra={"model": router.model.id})
            self._last_fingerprint = fingerprint

    def _record_load_error(self, error: Exception) -> None:
        is_expected = isinstance(error, TurnoutError)
        self.load_error = (
            str(error) if is_expected else f"{self.model_directory} cannot be loaded: {error!r:.200}"
        )
        log.error("model refused", extra={"cause": self.load_error})

    def _load_router(self) -> Router:
        model = Model(
            self.model_directory.resolve() if self.model_directory.is_symlink() else self.model_directory
        )
        router = Router(model, self._config and self._config.filter_routes(model.manifest.routes))
        if not 0 <= router.start().user("hello").confidence <= 1:
            raise ModelError(f"{self.model_directory} predicts no probabilities. Train it again.")
        return router

    def _compute_fingerprint(self) -> object:
        try:
            files = [(path.name, path.stat()) for path in sorted(self.model_directory.iterdir())]
        except OSError as error:
            _raise_if_out_of_descriptors(error)
            return None
        return [(name, stat.st_ino, stat.st_size, stat.st_ctime_ns) for name, stat in files]


def _check_free_descriptors() -> None:
    """The libraries that load a model report a lack of file descriptors as a missing or damaged file."""
    try:
        for descriptor in os.pipe():
            os.close(descriptor)
    except OSError as error:
        _raise_if_out_of_descriptors(error)


def _raise_if_out_of_descriptors(error: OSError) -> None:
    if error.errno in (errno.EMFILE, errno.ENFILE):
        log.error("out of file descriptors", extra={"cause": f"{error.strerror}. Raise `ulimit -n`."})
        raise UnavailableError("The service has no free file descriptors. Send the request again.")
