"""The demo, with the fixture's model copied into its directory to skip training."""

import html
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.service.console.helpers import ConsoleClient, extract_text
from tests.service.helpers import find_free_port
from turnout.config import Config
from turnout.data.reading import read_all
from turnout.demo.bots import select_reply
from turnout.demo.preparing import (
    CONFIG_FILE,
    CONVERSATIONS_FILE,
    MODEL_DIRECTORY,
    SAMPLES_FILE,
    prepare_directory,
)
from turnout.demo.running import run_demo
from turnout.demo.tour import TOUR
from turnout.errors import ConfigError


@contextmanager
def start_demo(cwd):
    """Yields a client that has followed the printed link, and the page that it led to."""
    command = [sys.executable, "-m", "turnout", "demo", "--port", str(find_free_port())]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=cwd, env=os.environ | {"TURNOUT_API_KEY": ""}, **pipes) as process:
        try:
            link = process.stdout.readline().strip()
            assert link.startswith("http://127.0.0.1:"), process.stderr.read()
            assert (cwd / "turnout-demo/turnout.key").read_text().strip() not in link
            with ConsoleClient(link.partition("/console")[0]) as client:
                yield client, client.get(link)
        finally:
            process.send_signal(signal.SIGINT)
        stderr = process.stderr.read()
    assert "Training" not in stderr
    assert "Traceback" not in stderr


def get_field_value(page, name):
    match = re.search(rf'name="{name}" value="(.*?)"', page)
    return match and html.unescape(match[1])


def test_tour_ends_in_a_handoff_that_survives_a_restart(tmp_path, model_directory):
    prepare_directory(tmp_path / "turnout-demo")
    shutil.copytree(model_directory, tmp_path / "turnout-demo" / MODEL_DIRECTORY)
    with start_demo(tmp_path) as (client, landing):
        page, chat = landing.text, landing.url.path.removeprefix("/console")
        client.csrf = get_field_value(page, "csrf")
        while suggestion := get_field_value(page, "text"):
            page = client.submit(f"{chat}/say", id=get_field_value(page, "id"), text=suggestion).text
        assert re.findall(r"(\w+) bot ", extract_text(page))[:3] == ["Billing", "Billing", "Shipping"]
        handoff = re.search(r"handoff=(\d+)", page)[1]
        assert "Reply to the customer" in client.submit(f"/desk/{handoff}/accept").text
    with start_demo(tmp_path) as (client, _):
        assert "Yours 1" in client.get_text("/desk")
        samples = read_all([tmp_path / "turnout-demo" / SAMPLES_FILE])
        assert f"Conversations {len(samples)} " in client.get_text("/overview")


def test_samples_are_disjoint_from_training_data(tmp_path):
    prepare_directory(tmp_path)
    samples, training = (
        {conversation.messages[0].content for conversation in read_all([tmp_path / name])}
        for name in (SAMPLES_FILE, CONVERSATIONS_FILE)
    )
    assert samples
    assert samples.isdisjoint(training)


def test_port_conflict_is_reported_before_setup(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        with pytest.raises(ConfigError, match=f"Port {port} is in use. Choose another: turnout demo --port"):
            run_demo(tmp_path / "demo", port)
    assert not (tmp_path / "demo").exists()


def test_directory_with_other_files_is_rejected(tmp_path):
    (tmp_path / "turnout.db").write_text("real conversations")
    with pytest.raises(ConfigError, match="is not the demo's"):
        prepare_directory(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["turnout.db"]


def test_config_is_marked_as_model_written_and_edits_are_kept(tmp_path):
    prepare_directory(tmp_path)
    path = tmp_path / CONFIG_FILE
    assert "model-written" in path.read_text()
    path.write_text(path.read_text().replace("capacity: 8", "capacity: 1"))
    prepare_directory(tmp_path)
    assert Config.load(path).teams["support"].capacity == 1


def test_satisfaction_falls_during_the_tour_until_a_handoff(format_2_router):
    dialog, decisions = format_2_router.start(), []
    for step in TOUR:
        decisions.append(decision := dialog.user(step.text))
        if decision.action == "handoff":
            break
        dialog.assistant(select_reply(decision.route, step.text))
    # The bot starts to fail at the third message.
    ratings = [decision.satisfaction for decision in decisions[2:]]
    assert len(ratings) >= 3
    assert ratings == sorted(ratings, reverse=True)
    assert "low_satisfaction" in decisions[-1].reasons


def test_satisfaction_follows_the_tone_and_not_the_topic(format_2_router):
    def get_satisfaction(text):
        dialog = format_2_router.start()
        assert dialog.user("My TV won't turn on").action == "route"
        dialog.assistant("Have you tried another socket?")
        return dialog.user(text).satisfaction

    calm = get_satisfaction("I will try the one in the kitchen")
    assert get_satisfaction("This is ridiculous, you are completely useless!") < calm - 1
