"""From a deck's Markdown to its scenes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from dnc_gallery import limits
from dnc_gallery.documents.deck import covers, layout
from dnc_gallery.documents.deck.drafts import SECTION, SLIDE, Draft, drafts_of
from dnc_gallery.documents.deck.figures import frame_figure, picture_figure
from dnc_gallery.documents.deck.layout import Content
from dnc_gallery.documents.deck.options import at_entry
from dnc_gallery.documents.embedded import ReadCommand, shown
from dnc_gallery.errors import BadInput, TooLarge, notify
from dnc_gallery.progress import tracked
from dnc_gallery.reading import blocks
from dnc_gallery.reading.blocks import Block, Heading, Inline, Markdown, at_line, place_of
from dnc_gallery.reading.markdown import with_formulas
from dnc_gallery.scene import framing
from dnc_gallery.scene.marks import Scene
from dnc_gallery.scene.meanings import Run
from dnc_gallery.scene.passages import runs_of
from dnc_gallery.scene.picture import Picture
from dnc_gallery.scene.slides import counted
from dnc_gallery.scene.view import Figure, Frame, Room
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import phrase

UNDER_TITLE = "subtitle", "author", "institute", "date"


@dataclass
class Builder:
    """Makes one deck's scenes. `usual` are the options that hold for its dnc blocks."""

    markdown: Markdown
    read: ReadCommand
    usual: Mapping[str, Any]
    say: Words
    room: Room
    count: int = 0  # of the slides so far

    def scenes(self, title: str) -> list[Scene]:
        found = [framing.numbered(scene, n) for n, scene in enumerate(self._scenes(title), 1)]
        if not found:
            raise BadInput(phrase("deck.errors.empty", path=self.markdown.path))
        return found

    def _scenes(self, title: str) -> Iterator[Scene]:
        front = self.markdown.front_matter
        drafts = drafts_of(self.markdown, title or self.markdown.path.stem)
        sections = [draft for draft in drafts if draft.heading.level == SECTION]
        if title:
            lines = [self._on_cover(name, front[name]) for name in UNDER_TITLE if front.get(name)]
            yield covers.cover(self._on_cover("title", title), lines, drafts[0].notes, self.room)
        if front.get("toc", "").lower() in ("true", "yes") and sections:
            drafts.insert(0, self._contents(sections))
        section, number = "", 0
        for draft in tracked(drafts, len(drafts)):
            if draft.heading.level == SECTION:
                section, number = draft.title, number + 1
            if draft.has_title_slide:
                self._count(draft, 1)
                runs, place = runs_of(draft.heading.inlines), self.say("deck.part", n=number)
                yield covers.section_title(runs, place, draft.notes, self.room)
            for frame in self._frames(draft):
                yield framing.slide_of(frame, self.room)._replace(section=section, counter="")

    def _on_cover(self, name: str, text: str) -> list[Run]:
        with at_entry(self.markdown, name):
            return runs_of(with_formulas(text))

    def _contents(self, sections: Sequence[Draft]) -> Draft:
        title = self.markdown.front_matter.get("toc-title") or self.say("deck.contents")
        items = [
            blocks.Paragraph(draft.heading.line, draft.heading.inlines, 1, f"{number}.")
            for number, draft in enumerate(sections, 1)
        ]
        return Draft(Heading(1, SLIDE, [Inline(title)], {}), items)

    def _frames(self, draft: Draft) -> list[Frame]:
        """A draft's own slides and those that its commands make, in order."""
        frames, content = list[Frame](), Content()
        for block in draft.blocks:
            if not isinstance(block, blocks.Command):
                self._add(content, block)
                continue
            made, name, are_slides = self._run(block)
            if not are_slides and (content or not draft.has_title_slide):
                content.figures.append(frame_figure(made[0]))
                content.captions.append(made[0].notes or made[0].caption)
                continue
            self._count(draft, len(made))
            usual_title = name if draft.has_title_slide else draft.title
            made = [frame if frame.heading else _titled(frame, usual_title) for frame in made]
            if not (draft.has_title_slide or frames or content) and draft.heading.level:
                made[0] = _titled(made[0], draft.title)
            frames += [*self._laid_out(draft, content), *made]
            content = Content()
        frames += self._laid_out(draft, content)
        if not frames and draft.heading.level == SLIDE:
            self._count(draft, 1)
            frames = [Frame(Picture(*self.room), heading=draft.title)]
        if frames and draft.notes and not draft.has_title_slide:
            frames[0] = frames[0]._replace(notes=f"{draft.notes}\n{frames[0].notes}".strip())
        return frames

    def _run(self, command: blocks.Command) -> tuple[list[Frame], str, bool]:
        """A command's frames, what they are about, and whether they must be slides of their own."""
        with shown(self.read, self.markdown.path, command, self.usual) as showing:
            showing.room = self.room
            frames, own = showing.figures(), showing.settings
            if own.title:
                frames[0] = _titled(frames[0], own.title)
            is_lesson = own.view == "lesson" and own.frame is None
            return frames, showing.text_stage.title, is_lesson or len(frames) > 1

    def _figure(self, block: blocks.Image | blocks.Command) -> Figure:
        frames = self._run(block)[0] if isinstance(block, blocks.Command) else []
        with at_line(self.markdown.path, block.line):
            if isinstance(block, blocks.Image):
                return picture_figure(block, self.room[0])
            if len(frames) > 1:
                raise BadInput(phrase("deck.errors.several-in-column", n=len(frames)))
        return frame_figure(frames[0])

    def _add(self, content: Content, block: Block) -> None:
        match block:
            case blocks.Image() | blocks.Command():
                content.figures.append(self._figure(block))
            case blocks.Division(name="columns"):
                for column in block.blocks:
                    self._add(content, column)
            case blocks.Division():
                content.columns.append(own := Content(share=block.share))
                for inner in block.blocks:
                    self._add(own, inner)
            case blocks.Break():
                pass
            case _:
                content.add_text(block)

    def _laid_out(self, draft: Draft, content: Content) -> list[Frame]:
        if not content:
            return []
        pages = list(islice(layout.pages(content, self.room), limits.FRAMES + 1))
        self._count(draft, len(pages))
        if (size := min(map(layout.smallest_text, pages))) < layout.TOO_SMALL:
            place = place_of(self.markdown.path, draft.heading.line)
            notify(phrase("deck.notices.small-text", place=place, points=max(1, int(size / 2))))
        caption = "\n".join(content.captions)
        return [
            Frame(page, caption, counted(self.say, draft.title, n, len(pages)), notes=caption)
            for n, page in enumerate(pages, 1)
        ]

    def _count(self, draft: Draft, more: int) -> None:
        self.count += more
        if self.count > limits.FRAMES:
            with at_line(self.markdown.path, draft.heading.line):
                raise TooLarge(phrase("deck.errors.too-many-slides", limit=limits.FRAMES))


def _titled(frame: Frame, title: str) -> Frame:
    return frame._replace(heading=title, parts=frame.parts and frame.parts._replace(title=title))
