"""The steps that a scenario is made of. Each kind is recognised by the one key that names it."""

from tracker.scenario.step_kinds.asking import EACH as EACH
from tracker.scenario.step_kinds.asking import Ask as Ask
from tracker.scenario.step_kinds.asking import Asking as Asking
from tracker.scenario.step_kinds.asking import Choose as Choose
from tracker.scenario.step_kinds.asking import Detail as Detail
from tracker.scenario.step_kinds.asking import Form as Form
from tracker.scenario.step_kinds.asking import Headcount as Headcount
from tracker.scenario.step_kinds.asking import Input as Input
from tracker.scenario.step_kinds.asking import Limits as Limits
from tracker.scenario.step_kinds.asking import Number as Number
from tracker.scenario.step_kinds.asking import Pick as Pick
from tracker.scenario.step_kinds.asking import Place as Place
from tracker.scenario.step_kinds.asking import Requirement as Requirement
from tracker.scenario.step_kinds.asking import Reveal as Reveal
from tracker.scenario.step_kinds.asking import Roll as Roll
from tracker.scenario.step_kinds.asking import RollOff as RollOff
from tracker.scenario.step_kinds.asking import Tell as Tell
from tracker.scenario.step_kinds.asking import Write as Write
from tracker.scenario.step_kinds.base import STEP_KINDS as STEP_KINDS
from tracker.scenario.step_kinds.base import Block as Block
from tracker.scenario.step_kinds.base import Branch as Branch
from tracker.scenario.step_kinds.base import NamedStep as NamedStep
from tracker.scenario.step_kinds.base import Step as Step
from tracker.scenario.step_kinds.cards import Deal as Deal
from tracker.scenario.step_kinds.cards import DeckStep as DeckStep
from tracker.scenario.step_kinds.cards import Discard as Discard
from tracker.scenario.step_kinds.cards import Draw as Draw
from tracker.scenario.step_kinds.cards import FromHand as FromHand
from tracker.scenario.step_kinds.cards import Pass as Pass
from tracker.scenario.step_kinds.cards import PlayCard as PlayCard
from tracker.scenario.step_kinds.cards import Reshuffle as Reshuffle
from tracker.scenario.step_kinds.cards import Show as Show
from tracker.scenario.step_kinds.cards import Shuffle as Shuffle
from tracker.scenario.step_kinds.flow import Consult as Consult
from tracker.scenario.step_kinds.flow import ForEach as ForEach
from tracker.scenario.step_kinds.flow import If as If
from tracker.scenario.step_kinds.flow import Stop as Stop
from tracker.scenario.step_kinds.flow import Takes as Takes
from tracker.scenario.step_kinds.flow import Use as Use
from tracker.scenario.step_kinds.flow import While as While
from tracker.scenario.step_kinds.game import Add as Add
from tracker.scenario.step_kinds.game import Assign as Assign
from tracker.scenario.step_kinds.game import Claim as Claim
from tracker.scenario.step_kinds.game import End as End
from tracker.scenario.step_kinds.game import Log as Log
from tracker.scenario.step_kinds.game import Lose as Lose
from tracker.scenario.step_kinds.game import Mark as Mark
from tracker.scenario.step_kinds.game import Reason as Reason
from tracker.scenario.step_kinds.game import Record as Record
from tracker.scenario.step_kinds.game import Rejoin as Rejoin
from tracker.scenario.step_kinds.game import Remove as Remove
from tracker.scenario.step_kinds.game import Retag as Retag
from tracker.scenario.step_kinds.game import Score as Score
from tracker.scenario.step_kinds.game import Set as Set
from tracker.scenario.step_kinds.game import Win as Win
from tracker.scenario.step_kinds.story import Change as Change
from tracker.scenario.step_kinds.story import HandOver as HandOver
from tracker.scenario.step_kinds.warband import WHOLE_SUM as WHOLE_SUM
from tracker.scenario.step_kinds.warband import Amounts as Amounts
from tracker.scenario.step_kinds.warband import Gain as Gain
from tracker.scenario.step_kinds.warband import Give as Give
from tracker.scenario.step_kinds.warband import LoseModel as LoseModel
from tracker.scenario.step_kinds.warband import Pay as Pay
from tracker.scenario.step_kinds.warband import Recruit as Recruit
from tracker.scenario.step_kinds.warband import RollOn as RollOn
from tracker.scenario.step_kinds.warband import Take as Take
from tracker.scenario.step_kinds.warband import Transfer as Transfer
from tracker.scenario.step_kinds.warband import Trigger as Trigger

STEP_KINDS |= {
    kind.key: kind
    for kind in (
        *(Tell, Ask, Write, Choose, Number, Form, Headcount, Pick, Place, Roll, RollOff, Reveal),
        *(Log, Set, Assign, Score, Claim, Mark, Add, Remove, Record),
        *(If, ForEach, While, Use, Stop, End, Win, Lose, Rejoin),
        *(Shuffle, Reshuffle, Draw, Deal, PlayCard, Discard, Pass, Show),
        *(Consult, Retag, Takes, RollOn),
        *(Gain, Pay, Give, Take, Trigger, LoseModel, Recruit),
        *(Change, HandOver),
    )
}
