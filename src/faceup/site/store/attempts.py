"""First attempts at puzzles, and the ratings of the puzzles that have had one."""

from collections.abc import Sequence

from sqlalchemy import select

from faceup.site.model.attempts import Attempt, Rating, adopted
from faceup.site.store.connection.database import Transaction, insert_if_absent
from faceup.site.store.tables import puzzle_attempts, puzzle_ratings


def of(transaction: Transaction, player_id: str | None) -> list[Attempt]:
    """In the order in which they were rated."""
    query = select(puzzle_attempts).filter_by(player_id=player_id)
    return [
        Attempt(
            row.number,
            row.variant,
            row.puzzle,
            row.at,
            row.solved,
            Rating(row.puzzle_rating, row.puzzle_doubt),
            Rating(row.rating, row.doubt),
            row.change,
            row.streak,
        )
        for row in transaction.execute(query.order_by(puzzle_attempts.c.number))
    ]


def add(transaction: Transaction, player_id: str, attempts: Sequence[Attempt]) -> None:
    for each in attempts:
        plain = ("number", "variant", "puzzle", "at", "solved", "change", "streak")
        row = {name: getattr(each, name) for name in plain} | {"player_id": player_id}
        row["rating"], row["doubt"] = each.rating
        row["puzzle_rating"], row["puzzle_doubt"] = each.against
        transaction.execute(puzzle_attempts.insert(), row)


def hand_over(transaction: Transaction, guest_id: str, account_id: str) -> None:
    """The account must be locked."""
    add(transaction, account_id, adopted(of(transaction, account_id), of(transaction, guest_id)))


def ratings(transaction: Transaction, variant: str) -> dict[str, float]:
    query = select(puzzle_ratings.c.puzzle, puzzle_ratings.c.rating).filter_by(variant=variant)
    return {row.puzzle: row.rating for row in transaction.execute(query)}


def lock_rating(transaction: Transaction, variant: str, puzzle: str, first: Rating) -> Rating:
    """A puzzle's rating, held against other writers. With none yet, it is given the first."""
    key = {"variant": variant, "puzzle": puzzle}
    row = key | {"rating": first.value, "doubt": first.doubt}
    insert_if_absent(transaction, puzzle_ratings, row)
    query = select(puzzle_ratings.c.rating, puzzle_ratings.c.doubt).filter_by(**key)
    return Rating(*transaction.execute(query.with_for_update()).one())


def save_rating(transaction: Transaction, variant: str, puzzle: str, rating: Rating) -> None:
    update = puzzle_ratings.update().filter_by(variant=variant, puzzle=puzzle)
    transaction.execute(update.values(rating=rating.value, doubt=rating.doubt))
