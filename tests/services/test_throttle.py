from faceup.site.services.throttle import Counts


def test_a_count_lapses_a_fixed_time_after_it_began_and_is_then_forgotten(monkeypatch):
    now = 0
    monkeypatch.setattr("faceup.site.services.throttle.monotonic", lambda: now)
    counts = Counts()
    assert [counts.add("ann", 30), counts.add("bo", 900)] == [(1, 30), (1, 900)]
    now = 29
    assert (counts.add("ann", 30), counts.of("ann")) == ((2, 1), 2)
    now = 30
    assert (counts.of("ann"), counts.add("ann", 30)) == (0, (1, 30))
    now = 100
    assert (counts.add("bo", 900), len(counts._windows)) == ((2, 800), 1)
    counts.clear("bo")
    assert counts.of("bo") == 0
