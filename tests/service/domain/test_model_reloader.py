import json
import resource
import shutil
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.service.helpers import BILLING, SHIPPING, wait_until
from turnout import Router
from turnout.config import Config
from turnout.conversation import Message
from turnout.runtime.manifest import GRAPH_FILE, TOKENIZER_FILE, Manifest


@pytest.fixture
def other_model(model_directory, tmp_path):
    """It has other token ids, so its states differ, and it has `payments` in place of `billing`."""
    directory = shutil.copytree(model_directory, tmp_path / "other")
    manifest = Manifest.read(directory)
    tokenizer = json.loads((directory / TOKENIZER_FILE).read_bytes())
    vocabulary = tokenizer["model"]["vocab"]
    words = [word for word in vocabulary if word.isalpha()]
    vocabulary.update(zip(words, [vocabulary[word] for word in reversed(words)], strict=True))
    (directory / TOKENIZER_FILE).write_text(json.dumps(tokenizer))
    routes = tuple("payments" if route == "billing" else route for route in manifest.routes)
    manifest.model_copy(update={"routes": routes}).write(directory)
    return directory


@pytest.fixture
def link(model_directory, tmp_path):
    def set_target(directory):
        (tmp_path / "next").symlink_to(directory)
        return (tmp_path / "next").replace(tmp_path / "current")

    return set_target


def test_state_is_rebuilt_for_a_model_without_the_held_route(
    serve, database, link, model_directory, other_model
):
    server = serve("routes: {billing: {team: finance}}", database, link(model_directory))
    server.post_user_message("c", BILLING)
    server.post_user_message("c", "Which invoice?", role="assistant")
    server.call("PUT", "/v1/conversations/c/hold", 204, route="billing")
    history = [Message("user", BILLING), Message("assistant", "Which invoice?")]

    link(other_model)
    wait_until(lambda: "payments" in server.get("/v1/model")["routes"])
    expected = Router.load(other_model).rebuild(history).user("the last one")
    assert server.post_user_message("c", "the last one")["scores"] == expected.scores


def test_a_restart_takes_a_config_that_still_names_a_removed_route(serve, spawn, other_model):
    config = "routes: {billing: {team: finance}}"
    serve(config).post_user_message("c", BILLING)
    assert "billing" not in spawn(config, model=other_model).post_user_message("c", "the last one")["scores"]


def test_swaps_and_rollbacks_fail_no_request(serve, link, model_directory, other_model):
    server = serve(model=link(model_directory))
    done, routes = threading.Event(), set()

    def send_messages(name):
        while not done.is_set():
            routes.update(server.post_user_message(name, SHIPPING)["scores"])

    with ThreadPoolExecutor(3) as pool:
        senders = [pool.submit(send_messages, name) for name in "abc"]
        try:
            for directory, route in [(other_model, "payments"), (model_directory, "billing")] * 2:
                link(directory)
                assert route in server.post("/v1/model/reload")["routes"]
                routes.clear()
                wait_until(lambda route=route: route in routes)
        finally:
            done.set()
    assert [sender.exception() for sender in senders] == [None] * 3


def test_a_damaged_model_is_refused_while_the_old_one_serves(serve, model_directory, tmp_path):
    directory = shutil.copytree(model_directory, tmp_path / "model")
    server = serve(model=directory)
    before = server.post_user_message("a", BILLING, id="m")
    (directory / GRAPH_FILE).write_bytes(b"cut short")
    assert "damaged" in server.post("/v1/model/reload", 422)["error"]["message"]
    assert GRAPH_FILE in server.get("/v1/model")["refused"]
    shutil.rmtree(directory)
    server.post("/v1/model/reload", 422)
    assert server.post_user_message("b", BILLING, id="m") == before
    shutil.copytree(model_directory, directory)
    assert server.post("/v1/model/reload")["refused"] is None


def copy_with_saved_config(model_directory, destination, **config):
    shutil.copytree(model_directory, destination)
    Manifest.read(destination).model_copy(update={"config": Config.model_validate(config)}).write(destination)
    return destination


BOT = {"bot": {"kind": "openai", "url": "http://127.0.0.1:1"}}


def test_swap_refuses_a_model_with_a_route_that_nobody_answers(serve, link, model_directory, other_model):
    routes = {"billing": {"team": "finance"}, "shipping": BOT, "technical": BOT}
    server = serve(json.dumps({"routes": routes}), model=link(model_directory))
    server.post_user_message("c", BILLING)
    link(other_model)
    assert "neither a bot nor a team: payments" in server.post("/v1/model/reload", 422)["error"]["message"]
    assert "billing" in server.get("/v1/model")["routes"]


def test_swap_refuses_a_model_that_a_restart_would_refuse(serve, link, model_directory, other_model):
    server = serve("routes: {billing: {always_human: true}}", model=link(model_directory))
    link(other_model)
    assert "names the route 'billing'" in server.post("/v1/model/reload", 422)["error"]["message"]


def test_config_that_only_adds_bots_keeps_the_saved_rules(serve, model_directory, tmp_path):
    saved_routes = {"billing": {"always_human": True, "team": "lawyers"}, "technical": {"team": "engineers"}}
    model = copy_with_saved_config(model_directory, tmp_path / "model", routes=saved_routes)
    config = {"routes": {"billing": BOT, "shipping": BOT}, "policy": {"frustration_limit": 3}}
    server = serve(json.dumps(config), model=model)
    decision = server.post_user_message("c", BILLING)
    assert (decision["action"], decision["team"]) == ("handoff", "lawyers")
    assert "engineers" in str(server.get("/v1/teams"))


def test_rebuild_is_bounded_and_blocks_no_other_conversation(
    serve, database, link, model_directory, other_model, monkeypatch
):
    monkeypatch.setattr("turnout.service.domain.state_rebuilder.MAX_REBUILD_MESSAGES", 4)
    server = serve("service: {automatic_share: 0}", database, link(model_directory))
    for index in range(6):
        server.post_user_message("long", f"{SHIPPING} {index}")
    link(other_model)
    server.post("/v1/model/reload")
    transcripts, may_finish, rebuild = [], threading.Event(), Router.rebuild

    def rebuild_slowly(router, transcript):
        transcripts.append([message.content[-1] for message in transcript])
        may_finish.wait(30)
        return rebuild(router, transcript)

    monkeypatch.setattr(Router, "rebuild", rebuild_slowly)
    server.post_user_message("long", "Reply 6", role="assistant")
    with ThreadPoolExecutor(1) as pool:
        response = pool.submit(server.post_user_message, "long", SHIPPING)
        wait_until(lambda: transcripts)
        server.post_user_message("other", SHIPPING)
        assert not response.done()
        may_finish.set()
    assert response.result()["position"] == 7
    server.post_user_message("long", SHIPPING)
    assert transcripts == [list("3456")]


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_lack_of_file_descriptors_is_not_reported_as_a_damaged_model(
    spawn, link, model_directory, other_model
):
    server = spawn(model=link(model_directory))
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (3, limits[1]))
    link(other_model)
    wait_until(lambda: "out of file descriptors" in server.log.read_text())
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, limits)
    wait_until(lambda: "payments" in server.get("/v1/model")["routes"])
    assert "model refused" not in server.log.read_text()
