"""Why a position is lost: knots, refutations, patterns and proofs."""
