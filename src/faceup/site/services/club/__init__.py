"""Playing with others: daily boards, challenges, events and replays."""
