"""Which campaigns have a map. A save with no story loads none of the story's code."""

from sqlmodel import col, func, select

from tracker.service.save import Save
from tracker.storage.tables import Campaign, LedgerEntry


def campaigns_with_maps(save: Save) -> dict[int, str]:
    """Their names, by id."""
    with_story = select(LedgerEntry.campaign_id).where(func.instr(LedgerEntry.data, '"kind":"story"') > 0)
    with save.read() as session:
        found = session.exec(select(Campaign).where(col(Campaign.id).in_(with_story))).all()
        if not found:
            return {}
        from tracker.campaign.story.rules import adopted_rules
        from tracker.service.campaign.seasons import load_in

        stories = ((each, adopted_rules(load_in(session, each))) for each in found)
        return {each.id or 0: each.name for each, rules in stories if rules and rules.file.holdings}
