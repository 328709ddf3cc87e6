from html.parser import HTMLParser

from tests.evaluation.helpers import (
    make_conversation,
    make_prediction,
    make_run,
    make_user_message,
    simulate_conversations,
)
from turnout.config.policy import PolicyConfig
from turnout.evaluation.figures import compute_metrics
from turnout.evaluation.formatting.tuning import format_policy_section, format_tuning_result
from turnout.evaluation.metrics.routing import RouteScores
from turnout.evaluation.report.budget_section import build_budget_section
from turnout.evaluation.report.confusion_matrix import MAX_MATRIX_ROUTES, build_confusion_matrix
from turnout.evaluation.report.html_report import render_report
from turnout.evaluation.report.worst_conversations import find_worst_conversations
from turnout.evaluation.tuning.policy_search import tune_policy

MARKUP = '"><script>alert(1)</script><a href="x">$\\frac{$ {{ 7*7 }} 你好'


class ParsedReport(HTMLParser):
    def __init__(self, run, masked=False):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(render_report(run, compute_metrics(run), MARKUP, masked))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, text):
        self.text += text


def test_report_is_complete_self_contained_and_escaped():
    conversations, predictions = simulate_conversations(40)
    conversations.insert(0, make_conversation(make_user_message(MARKUP, route=MARKUP), satisfaction=1))
    conversations[0].id = MARKUP
    page = ParsedReport(
        make_run(
            conversations,
            [[make_prediction(satisfaction=4, handoff=0.1)], *predictions],
            satisfaction_below=2,
        )
    )
    assert "script" not in page.tags
    assert "<code>" not in page.text
    assert page.text.count(MARKUP) >= 5
    assert all(link.startswith(("data:image/svg+xml;", "#")) for link in page.links)
    assert page.tags.count("img") == 8
    for phrase in ("Confusion matrix", "Only on request", "Random", "response rate", "never handed off"):
        assert phrase in page.text


def test_report_renders_without_labels():
    page = ParsedReport(make_run([make_conversation(make_user_message())], [[make_prediction()]], scale=None))
    assert "No route labels" in page.text
    assert "img" not in page.tags


def make_unlabelled_run():
    """40 conversations in ascending order of risk, but for an emergency and a stalled one at the start."""
    predictions = [[make_prediction(frustration=index / 80)] * 2 for index in range(40)]
    predictions[:2] = [[make_prediction(emergency=0.9)] * 2, [make_prediction(no_progress=0.6)] * 2]
    conversations = [make_conversation(*[make_user_message(f"text {index}")] * 2) for index in range(40)]
    return make_run(conversations, predictions, scale=None)


def test_report_without_labels_has_budgets_signals_and_reason_labels():
    page = ParsedReport(make_unlabelled_run())
    assert page.tags.count("img") == 1
    for phrase in ("Budget of 10%", "risk_above: 0.", "no_progress_limit: 2", "Making no progress", "Signal"):
        assert phrase in page.text


def test_worst_conversations_are_ordered_by_risk():
    run = make_unlabelled_run()
    worst = find_worst_conversations(run, RouteScores(run), masked=False)
    assert [transcript.first_user_text for transcript in worst["Emergencies"]] == ["text 0"]
    assert [transcript.first_user_text for transcript in worst["Highest risk"][:2]] == ["text 39", "text 38"]


def test_budget_section_agrees_with_tune():
    run = make_run(*simulate_conversations(120), satisfaction_below=2)
    section, result = build_budget_section(run), tune_policy(PolicyConfig(), *run.split_in_half(), 0.2, None)
    assert section.config_by_percent[20] == format_policy_section(result["policy"])
    cells = next(row[1:] for row in section.table.rows if row[0] == "20%")
    assert len(cells) == 3
    assert all(" to " in cell and cell in format_tuning_result(result) for cell in cells)


def test_masked_report_masks_transcripts():
    run = make_run(
        [make_conversation(make_user_message("Mail kim@example.org"))], [[make_prediction(satisfaction=1.0)]]
    )
    assert "kim@example.org" in ParsedReport(run).text
    assert "kim@example.org" not in ParsedReport(run, masked=True).text


def test_large_confusion_matrix_keeps_most_frequent_errors():
    labels = [f"route {index}" for index in range(40)] + ["route 39"] * 3
    matrix = build_confusion_matrix(
        RouteScores(
            make_run(
                [make_conversation(make_user_message(route=label)) for label in labels],
                [[make_prediction()]] * len(labels),
            )
        )
    )
    assert (len(matrix.route_names), matrix.omitted_route_count) == (
        MAX_MATRIX_ROUTES,
        41 - MAX_MATRIX_ROUTES,
    )
    assert matrix.counts[matrix.route_names.index("route 39")][matrix.route_names.index("billing")] == 4
    assert matrix.top_errors.rows[0] == ("route 39 → billing", "4")


def test_report_truncates_unknown_labels():
    conversations = [
        make_conversation(make_user_message(route=f"subject {index:04}")) for index in range(2000)
    ]
    text = ParsedReport(make_run(conversations, [[make_prediction()]] * 2000)).text
    assert "and 1,980 more" in text
    assert text.count("subject") < 200
