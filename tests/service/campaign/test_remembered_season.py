"""A season is read once, and again after any write."""

import os
import shutil

import pytest

from tracker.campaign.membership import join_newcomers
from tracker.errors import TrackerError
from tracker.service.campaign import campaigns
from tracker.service.save import Save


@pytest.fixture(autouse=True)
def _league(save):
    campaigns.create(save, "League", "trench-crusade", ["Anna"])


def names(season):
    return [player.name for player in season.players.values()]


def add(save, name):
    campaigns.append(save, "League", lambda season: join_newcomers(season, [name]))


def test_it_is_not_read_again_while_nothing_changes(save):
    assert campaigns.load(save, "League") is campaigns.load(save, "League")


def test_a_write_here_or_in_another_terminal_is_seen(save):
    campaigns.load(save, "League")
    add(save, "Boris")
    assert names(campaigns.load(save, "League")) == ["Anna", "Boris"]
    with Save(save.path) as other:
        add(other, "Clara")
    assert names(campaigns.load(save, "League")) == ["Anna", "Boris", "Clara"]


def test_what_was_rolled_back_is_forgotten(save):
    def add_and_refuse():
        with save.write() as session:
            row = campaigns.campaign_row(session, "League")
            season = campaigns.load_in(session, row)
            campaigns.append_in(session, season, join_newcomers(season, ["Boris"]))
            raise TrackerError(", ".join(names(campaigns.load_in(session, row))))

    with pytest.raises(TrackerError, match="Anna, Boris"):
        add_and_refuse()
    assert names(campaigns.load(save, "League")) == ["Anna"]


def test_two_connections_keep_one_copy_and_both_see_a_write(save):
    def through_another_connection():
        with save.read() as busy:
            busy.connection()
            return campaigns.load(save, "League")

    through_another_connection()
    assert campaigns.load(save, "League") is through_another_connection()
    add(save, "Boris")
    assert names(through_another_connection()) == ["Anna", "Boris"]
    assert names(campaigns.load(save, "League")) == ["Anna", "Boris"]


def test_a_copy_with_as_many_commits_is_seen_when_it_is_written_over_the_save(save, tmp_path):
    copy = shutil.copy(save.path, tmp_path / "copy.sqlite")
    with Save(copy, backups=False) as other:
        add(other, "Clara")
    add(save, "Boris")
    campaigns.load(save, "League")
    shutil.copyfile(copy, save.path)
    os.utime(save.path, (1, 1))
    assert names(campaigns.load(save, "League")) == ["Anna", "Clara"]
