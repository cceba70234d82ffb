"""kill -9 while a save of version 1 is being upgraded loses nothing."""

from tests.faults.test_kill import crashes
from tests.saves.make import save_of_version
from tests.support.faults import needs_fork
from tests.support.saves import rows, sql
from tracker.service.save import Save
from tracker.storage.backups import list_backups

GRANTS = """
    WITH RECURSIVE later(n) AS (SELECT 22 UNION ALL SELECT n + 1 FROM later WHERE n < 2000)
    INSERT INTO ledger_entry SELECT 1, n, '2026-12-26T10:00:00+00:00',
        '{"note":"painted","kind":"points","player":2,"points":1}' FROM later
"""


@needs_fork
def test_the_save_is_either_as_it_was_or_whole_in_the_new_format(tmp_path):
    def upgrade(path, acknowledge):
        Save(path).close()
        acknowledge()

    start, whole = (save_of_version(1, tmp_path / name) for name in ("start.sqlite", "whole.sqlite"))
    for path in (start, whole):
        # So that most kills fall inside the upgrade itself.
        sql(path, GRANTS)
    upgrade(whole, lambda: None)
    before, after, interrupted = rows(start), rows(whole), 0
    assert [row[:4] for row in after["ledger_entry"]] == before["ledger_entry"]
    for path, acknowledged in crashes(start, upgrade, 12):
        if sql(path, "PRAGMA user_version") == [(1,)]:
            assert (acknowledged, rows(path)) == (0, before)
            interrupted += 1
        Save(path).close()
        assert rows(path) == after
        assert rows(list_backups(path)[0].path) == before
    assert interrupted
