"""Takes an upload from its bytes to a set that is ready to store, with its report."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from io import BytesIO
from zlib import crc32

from PIL import Image

from bot.engine import GAMES, AnyGame, Localised
from bot.engine.cards import Starter
from bot.formats.deck_making import sample_deck
from bot.formats.library import SAMPLE_PREFIX, StoredSet, content_name
from bot.formats.limits import MAX_SET_BYTES, MAX_SET_CARDS, MAX_SET_STARTERS, MIB
from bot.formats.reading import Pack, PackError, Place, Problem, Source, likeliest_game, read_pack, unpack
from bot.locales import Words, words_in
from bot.render.layout import face_of
from bot.render.pictures import draw_card
from bot.render.sets import Findings
from bot.uploads.examination import MAX_NAMED, Results, examine
from bot.uploads.messages import Report, Request
from bot.uploads.pictures import missing_picture, pictures_of, reencode

PREVIEW_CARDS = 4
PREVIEW_GAP = 12


def prepare(request: Request, data: bytes) -> Report:
    words = words_in(request.language)
    try:
        return _prepare(request, data, words)
    except PackError as error:
        return Report(problems=_described(error.problems, request, words))


def _prepare(request: Request, data: bytes, words: Words) -> Report:
    contents = unpack(Source(request.file_name, data))
    game_id = request.game or likeliest_game(contents.cards, GAMES)
    base = GAMES[game_id]
    for other in (each for each in request.others if each.game == game_id):
        base = other.read().added_to(base)
    pack = _read(contents.cards, contents.pictures, base, request)
    pack.warnings[:0] = contents.warnings
    pictures = _attach_pictures(pack, contents.pictures, request)
    if not pack.starters:
        pack.starters[f"{SAMPLE_PREFIX}{crc32(request.name.encode()):08x}"] = _sample(
            pack, base, request.name
        )
    stored = StoredSet.of(game_id, pack)
    if len(stored.encode()) > MAX_SET_BYTES:
        raise PackError.of("too-big", limit=MAX_SET_BYTES // MIB)
    game = pack.added_to(base)
    game = game.with_cards(replace(game.card_set, load_picture=pictures.get))
    results = examine(game, pack, words, request.effort)
    faces = [face_of(game, words, card) for card in pack.cards]
    findings = Findings(
        summary=_summary(game, pack, results, request.replaced, words),
        strong=results.strong_cards(game, words),
        warnings=_described(pack.warnings, request, words),
        texts=[(face.name, face.summary, face.text) for face in faces],
    )
    return Report(cards=stored, pictures=pictures, findings=findings, preview=_preview(game, pack, words))


def _described(problems: Sequence[Problem], request: Request, words: Words) -> list[str]:
    """Returns the problems in words. Only a file inside a zip needs to be named."""

    def shortened(place: Place) -> Place:
        return place._replace(file="") if place.file == request.file_name else place

    return [replace(each, place=shortened(each.place)).describe(words) for each in problems]


def _read(files: list[Source], pictures: list[Source], base: AnyGame, request: Request) -> Pack:
    try:
        pack = read_pack(files, base, request.name, MAX_SET_CARDS)
    except PackError as error:
        # So that one answer lists all that is wrong.
        raise PackError([*error.problems, *_reencode_all(pictures[:50])[1]]) from None
    if not pack.cards:
        raise PackError.of("no-cards")
    if len(pack.starters) > MAX_SET_STARTERS:
        raise PackError.of("too-many-starters", limit=MAX_SET_STARTERS)
    return pack


def _attach_pictures(pack: Pack, files: list[Source], request: Request) -> dict[str, bytes]:
    """Gives each card the name of its picture, and returns the new pictures by those names.

    A card that was sent without one keeps the picture that it has in the set being replaced.
    """
    sources = pictures_of(pack, files)
    encoded, problems = _reencode_all(list({file.name: file for file in sources.values()}.values()))
    if problems:
        raise PackError(problems)
    names = {file: content_name(request.guild, data) for file, data in encoded.items()}
    earlier = request.replaced.pictures if request.replaced else {}
    for card_id, card in pack.cards.items():
        if name := names[sources[card_id].name] if card_id in sources else earlier.get(card_id):
            pack.cards[card_id] = card.model_copy(update={"picture": name})
        elif card_id in pack.pictures:
            pack.warnings.append(missing_picture(pack, card_id))
    return {names[file]: data for file, data in encoded.items()}


def _reencode_all(files: list[Source]) -> tuple[dict[str, bytes], list[Problem]]:
    encoded, problems = {}, list[Problem]()
    for file in files:
        try:
            encoded[file.name] = reencode(file)
        except PackError as error:
            problems += error.problems
    return encoded, problems


def _sample(pack: Pack, base: AnyGame, name: str) -> Starter:
    """Returns a starter that holds some of the cards, so that the set can be played at once."""
    about = {language: words_in(language)("sets-sample") for language in Localised.model_fields}
    deck = sample_deck(pack.added_to(base), list(pack.cards.values()))
    return Starter(name=Localised(en=name, ja=name), about=Localised(**about), cards=dict(deck))


def _summary(game: AnyGame, pack: Pack, results: Results, old: StoredSet | None, words: Words) -> list[str]:
    trial, cards = results.trial, pack.cards.values()

    def named(card_ids: list[str]) -> str:
        names = [game.cards[card].name[words.language] for card in card_ids[:MAX_NAMED]]
        return words("list-separator").join(names + ["…"] * (len(card_ids) > MAX_NAMED))

    lines = [words("sets-report.cards", count=len(cards), pictures=sum(bool(card.picture) for card in cards))]
    if old and old.game == game.id:
        lines.append(words("sets-report.changes", **_changes(old.read().cards, pack.cards)))
    if printed := sum(card.printed is not None for card in cards):
        lines.append(words("sets-report.printed", count=printed))
    lines.append(words("sets-report.trial", matches=trial.matches, tested=results.strength.tested))
    if results.strength.tested and not results.strong_cards(game, words):
        lines.append(words("sets-report.balanced"))
    if unplayed := [card for card in pack.cards if card in trial.unplayed]:
        lines.append(words("sets-report.unplayed", count=len(unplayed), cards=named(unplayed)))
    return lines


def _changes(old: Mapping[str, object], new: Mapping[str, object]) -> dict[str, int]:
    changed = sum(old[card] != new[card] for card in old.keys() & new.keys())
    return {
        "added": len(new.keys() - old.keys()),
        "changed": changed,
        "removed": len(old.keys() - new.keys()),
    }


def _preview(game: AnyGame, pack: Pack, words: Words) -> bytes:
    """Returns a PNG of a few cards, two abreast, beginning with those whose new pictures are at hand."""
    load = game.card_set.load_picture
    cards = sorted(pack.cards.values(), key=lambda card: not (load and load(card.picture)))[:PREVIEW_CARDS]
    faces = [Image.open(BytesIO(draw_card(face_of(game, words, card.id)))) for card in cards]
    width, height = (max(sizes) + PREVIEW_GAP for sizes in zip(*(face.size for face in faces), strict=True))
    sheet = Image.new("RGBA", (width * len(faces[:2]) - PREVIEW_GAP, height * len(faces[::2]) - PREVIEW_GAP))
    for place, face in enumerate(faces):
        sheet.paste(face, (place % 2 * width, place // 2 * height))
    file = BytesIO()
    sheet.save(file, "PNG")
    return file.getvalue()
