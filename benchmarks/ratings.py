"""Do ratings settle on true skill? python -m benchmarks.ratings"""

from tests.model.simulated_solvers import simulate

if __name__ == "__main__":
    print("Puzzles each   Players' error   Puzzles' error (root mean square, in points)")
    for number, players, puzzles in simulate(players=200, rounds=100, puzzles=1000):
        if number in (0, 10, 30, 100):
            print(f"{number:12} {players:16.0f} {puzzles:16.0f}")
