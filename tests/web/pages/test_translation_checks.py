import pytest
from babel.messages import Catalog

from faceup.web.assets.catalogues import _isolated
from scripts.translations.bypasses import in_script, in_template
from scripts.translations.checks import NAMES, faults

COVERED = "The {card:card} is in <b>{place}</b>."


def faults_of(english, translation, **more):
    template, catalogue = Catalog(), Catalog("fr")
    template.add(english, locations=[("web/templates/page.html", None)])
    catalogue.add(english, translation, **more)
    for name in NAMES["card"]:
        catalogue.add(name, "carte | le: la carte")
    catalogue.add("Ace of {suit:suit}", "as | le: l'as | du: de l'as")
    return [line.rpartition(": ")[0] for line in faults(template, catalogue)]


@pytest.mark.parametrize(
    ("translation", "found"),
    [
        ("<b>{place}</b> a {card:card.le}.", []),
        ("", ["not translated"]),
        ("<b>{place}</b>", ["{card} is left out"]),
        ("<b>{place}</b> {card}", ["{card} is not in the English"]),
        ("<b>{place}</b> {card:card} {carte:card}", ["{carte:card} is not in the English"]),
        ("<b>{place}</b> {card:card.du}", ["not every card has the form du"]),
        ("<b>{place}</b> {card:card} {", ["a brace belongs to no placeholder"]),
        ("<b>{place}</b> {card:card} | le: x", ["only a name can have forms"]),
        ("<i>{place}</i> {card:card}", ["the HTML tags differ"]),
        ('<b>{place}</b> "{card:card}"', ['a bare " or < would break the page']),
    ],
)
def test_a_faulty_translation_is_named(translation, found):
    assert faults_of(COVERED, translation) == found


def test_every_plural_form_is_needed_but_not_its_count():
    english = ("{count} move", "{count} moves")
    assert faults_of(english, ("un coup", "{count} coups")) == []
    assert faults_of(english, ("un coup", "")) == ["not translated"]
    assert faults_of(english, ("un coup", "{count} coups"), flags=["fuzzy"]) == ["not translated"]


def test_right_to_left_text_isolates_values_and_moves_but_not_tags():
    text = _isolated('اكتب 7H:3 أو 7h f <a href="{link}">{name}</a> {card:card}')
    shown = text.translate({0x2068: "[", 0x2069: "]"})
    assert shown == 'اكتب [7H:3] أو [7h f] <a href="{link}">[{name}]</a> {card:card}'
    text = _isolated("مثل 2026-W52 أو --allowed-hosts أو ms{last}")
    shown = text.translate({0x2068: "[", 0x2069: "]"})
    assert shown == "مثل [2026-W52] أو [--allowed-hosts] أو [ms{last}]"


@pytest.mark.parametrize(
    ("find", "source", "found"),
    [
        (in_template, "<p>{{ _('Your turn') }} <kbd>Enter</kbd></p>", []),
        (in_template, "<p>{{ count }} moves</p>", ["moves"]),
        (in_template, '<a title="Go on" class="next"></a>', ["Go on"]),
        (in_template, "{{ item('undo', 'Take it back') }}", ["Take it back"]),
        (in_script, 'say(_("Your turn"), "plain"); throw new Error("No table")', []),
        (in_script, 'say(won ? _("You won") : "You lost")', ["You lost"]),
        (in_script, "say(`Deal ${number}`)", ["Deal ${number}"]),
    ],
)
def test_text_that_bypasses_the_catalogue_is_found(find, source, found):
    assert list(find(source)) == found
