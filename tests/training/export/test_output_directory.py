import shutil

import pytest

from turnout import Router
from turnout.errors import ModelError
from turnout.training.export.output_directory import OutputDirectory


def test_path_with_other_content_is_rejected(tmp_path):
    directory = tmp_path / "documents"
    directory.mkdir()
    (directory / "thesis.txt").write_text("Mine.")
    for path in (directory, directory / "thesis.txt"):
        with (
            pytest.raises(ModelError, match="is not a model directory"),
            OutputDirectory(path).acquire_lock(),
        ):
            pass


def test_backup_is_restored_after_interrupted_publish(model_directory, tmp_path):
    output = OutputDirectory(tmp_path / "model")
    shutil.copytree(model_directory, output.work_directory / "previous")
    with output.acquire_lock():
        assert Router.load(tmp_path / "model").routes


def test_concurrent_run_is_rejected_until_lock_is_released(tmp_path):
    first, second = OutputDirectory(tmp_path / "model"), OutputDirectory(tmp_path / "model")
    with first.acquire_lock():
        with pytest.raises(ModelError, match="Another training run"), second.acquire_lock():
            pass
        assert first.staging_directory.is_dir()
    with second.acquire_lock():
        pass
