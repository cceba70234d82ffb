"""Questions with one plain answer: an acknowledgement, yes or no, a text."""

from tracker.engine.commands import Inputs
from tracker.engine.questions.base import Question, Reply
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.steps import Ask, Asking, Write
from tracker.scenario.values import Value
from tracker.text import clean_text


def read_yes_no(answer: object) -> bool:
    word = str(answer).lower()
    if word not in ("true", "yes", "false", "no"):
        raise TrackerError(_("Answer yes or no."))
    return word in ("true", "yes")


def read_text(answer: object) -> str:
    if not isinstance(answer, str):
        raise TrackerError(_("The answer must be text."))
    return clean_text(answer)


class TellQuestion(Question[Asking]):
    kind = "tell"

    def example(self) -> object:
        return True

    def read(self, answer: object, inputs: Inputs) -> Reply:
        if answer is not True:
            raise TrackerError(_("This step only needs confirming: answer true."))
        return Reply(True)

    def blank(self) -> Value:
        return False


class AskQuestion(Question[Ask]):
    kind = "yes-no"

    def example(self) -> object:
        return bool(self.scope.value(self.step.default or "no"))

    def default(self) -> object:
        return self.example() if self.remembered is None else bool(self.remembered)

    def read(self, answer: object, inputs: Inputs) -> Reply:
        return Reply(read_yes_no(answer))

    def blank(self) -> Value:
        return False


class WriteQuestion(Question[Write]):
    kind = "write"

    def example(self) -> object:
        return self.default() or "…"

    def default(self) -> object:
        return self.remembered or self.scope.words(self.scope.value(self.step.default or "''"))

    def read(self, answer: object, inputs: Inputs) -> Reply:
        text = read_text(answer)
        if not text and self.step.default is None:
            raise TrackerError(_("Type something, or skip this step."))
        return Reply(text)

    def blank(self) -> Value:
        return ""
