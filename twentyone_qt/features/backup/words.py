"""The texts about a backup or a restore, which the window and the command line share."""

from pathlib import Path

from twentyone_qt.language import listed, number, tr
from twentyone_qt.storage.backup import BackupReport
from twentyone_qt.storage.files import readable_name
from twentyone_qt.storage.restore_preview import Preview

_MOST_NAMES = 5


def backup_text(path: Path, report: BackupReport) -> list[str]:
    text = tr("{file} holds the people, their records and the preferences. Matches in it: {count}.")
    paragraphs = [text.format(file=readable_name(path.name), count=number(report.matches))]
    if report.left_out:
        text = tr("These could not be read, so they were left out: {files}.")
        paragraphs.append(text.format(files=_some_of(report.left_out)))
    return paragraphs


def preview_text(preview: Preview) -> list[str]:
    """The paragraphs that say what a restore will do."""
    counts = {
        tr("Matches, new or played further"): preview.matches,
        tr("Matches that a reset had taken out"): preview.reset_matches,
        tr("Stars on the tour"): preview.stars,
        tr("Daily results"): preview.days,
        tr("Positions to practise"): preview.practice,
    }
    figures = {tr("People"): _some_of(preview.people)} if preview.people else {}
    figures |= {title: number(count) for title, count in counts.items() if count}
    lines = [tr("{title}: {figure}").format(title=one, figure=figures[one]) for one in figures]
    if preview.has_settings:
        lines.append(tr("The preferences that you have not set here"))
    paragraphs = ["\n• ".join([tr("Restoring this backup adds:"), *lines])] if lines else []
    if preview.numbered:
        text = tr(
            "A name that is taken here gets a number: {names}. "
            "If the two are one person, merge them in Statistics."
        )
        paragraphs.append(text.format(names=_some_of(preview.numbered)))
    if preview.changed:
        text = tr(
            "In the backup, these people have been renamed, merged, reset or removed, and the "
            "same will be done here: {names}."
        )
        paragraphs.append(text.format(names=listed(preview.changed)))
    return paragraphs or [tr("This backup has no matches, people or results that are not here.")]


def refusal_text(path: Path, cause: object) -> str:
    text = tr("{file} cannot be restored, and nothing was changed: {cause}.")
    return text.format(file=readable_name(path.name), cause=cause)


def _some_of(names: list[str]) -> str:
    return listed(names if len(names) <= _MOST_NAMES else [*names[:_MOST_NAMES], "…"])
