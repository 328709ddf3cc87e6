"""The files here are small ones written to each corpus's documented layout."""

import pytest

from tests.data.helpers import run_import, write_file
from turnout.errors import DataError


def make_dialogue(name, *services):
    turns = [
        {"turn_id": str(n), "speaker": ["USER", "SYSTEM"][n % 2], "utterance": f"turn {n}"}
        | {"frames": [{"service": service} for service in entries.split()]}
        for n, entries in enumerate(services)
    ]
    return {"dialogue_id": name, "turns": turns}


def get_user_labels(conversation):
    return [(m.route, m.intent) for m in conversation.messages if m.role == "user"]


def test_multiwoz_splits_and_paper_filter(tmp_path):
    openings = {
        "ONE.json": ["general-greet", "Hotel-Inform", "Hotel-Request"],
        "TWO.json": ["Hotel-Inform", "Taxi-Inform"],
        "NONE.json": [],
        "POLICE.json": ["Police-Inform"],
    }
    acts = {
        name: {"0": {"dialog_act": {act: [] for act in entries}}, "2": {"dialog_act": {"general-bye": []}}}
        for name, entries in openings.items()
    }
    write_file(tmp_path / "dialog_acts.json", acts)
    write_file(
        tmp_path / "train" / "dialogues_001.json", [make_dialogue(name, "", "", "") for name in openings]
    )
    write_file(tmp_path / "test" / "dialogues_001.json", [make_dialogue("TWO.json", "", "", "")])
    assert [get_user_labels(c)[0][0] for c in run_import(tmp_path, "multiwoz", tmp_path)] == [
        "hotel",
        "hotel",
        None,
        "police",
    ]
    [kept] = run_import(tmp_path, "multiwoz", tmp_path, "--paper-filter")
    assert (kept.id, get_user_labels(kept)) == ("ONE", [("hotel", "inform"), ("general", "bye")])
    assert [c.id for c in run_import(tmp_path, "multiwoz", tmp_path, "--split", "test")] == ["TWO"]
    with pytest.raises(DataError, match="no directory 'dev'"):
        run_import(tmp_path, "multiwoz", tmp_path, "--split", "dev")


def test_sgd_multi_service_turn_gets_the_replying_service(tmp_path):
    write_file(
        tmp_path / "dialogues_001.json",
        [make_dialogue("1_0", "Buses_1", "Buses_1", "Buses_1 Music_2", "Music_2")],
    )
    assert get_user_labels(run_import(tmp_path, "sgd", tmp_path)[0]) == [("buses", None), ("music", None)]


def test_uss_ratings_and_acts(tmp_path):
    text = '\nUSER\t"A room\tHotel-Inform\t3,3,2\nSYSTEM\tYes\t\t\nUSER\tOVERALL\t\t4,5\n'
    text += "\nUSER\tOk\tTHANK_YOU\t3\n"
    first, second = run_import(tmp_path, "uss", write_file(tmp_path / "MWOZ.txt", text))
    assert (first.id, first.satisfaction, len(first.messages)) == ("mwoz-0", 4.5, 2)
    assert (first.messages[0].content, first.messages[0].satisfaction) == ('"A room', 2.667)
    assert get_user_labels(first) + get_user_labels(second) == [("hotel", "inform"), (None, "thank_you")]
    with pytest.raises(DataError, match="line 7: A rating must be a number"):
        run_import(tmp_path, "uss", write_file(tmp_path / "MWOZ.txt", text + "USER\tHm\t\tx"))


@pytest.mark.parametrize("line", ["USER\tA room\t3,3", "USER\tHotel-Inform\t3", "USER\tA\troom\t\t3,3"])
def test_uss_line_with_shifted_fields_is_rejected(tmp_path, line):
    with pytest.raises(DataError, match="line 2: Expected USER, text, act and ratings"):
        run_import(tmp_path, "uss", write_file(tmp_path / "MWOZ.txt", f"SYSTEM\tHello\n{line}\n"))
