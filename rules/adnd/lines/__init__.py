"""What each line of a stat block says, as AD&D figures. A module reads one line, or two that go together."""
