import pytest

from tracker.i18n import Message, fill


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        (1, "мина"),
        (2, "мины"),
        (4, "мины"),
        (5, "мин"),
        (0, "мин"),
        (11, "мин"),
        (12, "мин"),
        (21, "мина"),
        (112, "мин"),
        (1.5, "мины"),
    ],
)
def test_russian_plurals(count, expected):
    assert fill("{n:мина|мины|мин}", {"n": count}) == expected


@pytest.mark.parametrize(("count", "expected"), [(0, "mines"), (1, "mine"), (21, "mines"), (["4"], "mine")])
def test_english_plurals(count, expected):
    assert fill("{n:mine|mines}", {"n": count}) == expected


def test_a_message_translates_its_own_text_and_nested_messages_but_not_users_text():
    catalogue = {"{who} holds {what}": "{who} держит {what}", "trench": "траншею"}
    message = Message("{who} holds {what}", {"who": "trench", "what": Message("trench")})
    assert message.render(lambda text: catalogue[text]) == "trench держит траншею"
