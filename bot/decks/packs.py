"""An operator's own cards: TOML files in `<folder>/<game id>/`, added to the built-in ones."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

from bot.engine import GAMES, AnyGame, CardFileError

MAX_PACK_BYTES = 8 * 2**20


def load_games(folder: Path | None) -> Mapping[str, AnyGame]:
    """Every game, with its packs. Raises one `CardFileError` for all that is wrong in the folder."""
    if folder is None:
        return GAMES
    games = dict(GAMES)
    packs, problems = _find_packs(folder)
    for game_id, paths in packs.items():
        try:
            games[game_id] = GAMES[game_id].with_packs(paths)
        except CardFileError as error:
            problems += [f"{game_id}/{problem}" for problem in error.problems]
    if problems:
        raise CardFileError(problems)
    return games


def defining_files(folder: Path, game_id: str) -> dict[str, str]:
    """For packs that load: `card ID` or `starter ID` to the file that defines it."""
    files: dict[str, str] = {}
    for path in _find_packs(folder)[0].get(game_id, []):
        for table, entries in tomllib.loads(path.read_text("utf-8-sig")).items():
            files |= {f"{table.removesuffix('s')} {key}": f"{game_id}/{path.name}" for key in entries}
    return files


def _find_packs(folder: Path) -> tuple[dict[str, list[Path]], list[str]]:
    """Each game's files, and the files that would otherwise be passed over in silence."""
    if not folder.is_dir():
        return {}, [f"{folder}: no such folder"]
    packs: dict[str, list[Path]] = {}
    problems = []
    for path in sorted(folder.rglob("*")):
        place = path.relative_to(folder)
        hidden = any(part.startswith(".") for part in place.parts)
        if hidden or path.suffix.lower() != ".toml" or not path.is_file():
            continue
        if len(place.parts) != 2 or place.parts[0] not in GAMES:
            problems.append(f"{place.as_posix()}: move it into its game's folder: {', '.join(GAMES)}")
        elif path.stat().st_size > MAX_PACK_BYTES:
            problems.append(
                f"{place.as_posix()}: over {MAX_PACK_BYTES >> 20} MiB; split it into several files"
            )
        else:
            packs.setdefault(place.parts[0], []).append(path)
    return packs, problems
