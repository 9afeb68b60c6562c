"""The screen where a game is played."""

import asyncio
from collections.abc import Sequence
from typing import Any

from htpy import Node, button, div, p

from page.shell import pace, sound
from page.shell.browser import dom, files, keyboard, tasks
from page.shell.browser.commands import does
from page.shell.browser.services import WakeLock, ask_to_persist
from page.shell.device import attic, settings
from page.shell.lids import LIDS
from page.shell.navigation import Screen
from page.shell.screens import arriving
from page.shell.screens.bar import bar
from page.shell.screens.menu import Menu
from page.shell.store.arrivals import Meeting, compare, keep_as_copy
from page.shell.store.saves import Cover, Save, file_name
from page.shell.table import dealing, dock, layout, tips
from page.shell.table.keeper import Keeper
from page.shell.table.plan import Plan
from page.shell.table.scene import Scene
from page.shell.table.sitting import Sitting
from page.shell.widgets import dialogs, notices
from page.shell.widgets.icons import tool
from page.shell.words import t
from picaillos import Match
from picaillos.core.events import Event

awake = WakeLock()


class Play(Screen):
    scene: Scene[Any]

    def __init__(self, match: Match[Any], cover: Cover) -> None:
        box = LIDS[cover.game].open()
        self.keeper = Keeper(attic, match.heading.id, cover)
        self.sitting = Sitting(box, match, self, self.keeper)
        self.menu = Menu(self.sitting, lambda: self.scene)
        self._tips = tips.Tips()
        self._mounted = False
        self._prompted: int | None = None
        self._chore: asyncio.Task[None] | None = None

    def show(self) -> None:
        first = not self._mounted
        if first:
            ask_to_persist()
        else:
            self.scene.unmount()
        self._mounted = True
        self.sitting.settle()
        parts = [div("#tip"), div("#prompt", tabindex=-1), div("#asides")]
        self.scene = layout.mount(self.sitting, bar(self._title(), div("#tools")), parts)
        # The browser lets go of the screen whenever the tab is hidden.
        self.scene.listeners.add(
            dom.document, "visibilitychange", lambda _: tasks.spawn(awake.settle())
        )
        if first and not self.sitting.match.steps and not pace.instant():
            self.sitting.open_with_the_deal()
        else:
            layout.retell(self.scene)
        self.sitting.match.dumps()  # Now, or the first click would pay for writing every line.
        self.sitting.resume()
        arriving.greet(self.scene)

    def _title(self) -> str:
        title = self.sitting.box.lid.title
        return t("{game} (copy)", "{game} (copie)", game=title) if self.keeper.cover.copy else title

    def leave(self) -> None:
        self.sitting.stop()
        if self._chore:
            self._chore.cancel()
        layout.unmount(self.scene)
        self._keep_awake(False)
        pace.apply()

    def rescue(self) -> tuple[str, str]:
        return file_name(self.sitting.match), self.sitting.match.dumps()

    # What the sitting asks of its audience

    def draw(self) -> None:
        sitting = self.sitting
        layout.draw(self.scene)
        changed = dom.patch("prompt", self._prompt())
        self._mark_the_moment()
        self._call_the_player()
        dom.patch("asides", self.scene.asides() if sitting.live else None)
        dom.patch("tip", self._tip())
        dom.patch("tools", self._tools())
        dom.patch("warning", None if self.keeper.safe else self._warning())
        self._keep_awake(sitting.match.outcome is None)
        dialogs.hold_actions()
        keyboard.keep_focus("#prompt", follow=changed and not sitting.actions)

    def draw_dock(self) -> None:
        # Emptied first: matching a long list of choices against one line is slow, and in vain.
        dom.patch("prompt", None)
        dom.patch("prompt", self._prompt())

    def draw_seats(self) -> None:
        dom.patch("seats", self.scene.seats())

    def tell(self, events: Sequence[Event]) -> None:
        notices.announce(layout.tell(self.scene, events))

    async def animate(self, event: Event) -> None:
        await self.scene.animate(event)

    def overtaken(self) -> None:
        self.sitting.stop()
        self._start_chore(tasks.spawn(self._follow()))

    # Drawing

    def _prompt(self) -> Node:
        sitting, scene, match = self.sitting, self.scene, self.sitting.match
        if sitting.actions:
            return dock.choosing(scene)
        if match.outcome and not sitting.busy:
            return dock.result(scene, match.outcome, does(self.play_again))
        player = sitting.on_show or match.table.to_act
        if sitting.busy or (sitting.computer_is_due and not sitting.following):
            return dock.waiting(scene, player, does(self.undo) if sitting.undoable else None)
        if sitting.computer_is_due:
            words = t(
                "The game goes on in another tab.", "La partie continue dans un autre onglet."
            )
            here = button(".primary", does(self.play_here))[t("Play here", "Jouer ici")]
            return dock.elsewhere(scene, player, words, here)
        seats = button(does(self.menu.seats))[t("Take a seat", "Prendre une place")]
        if not sitting.live:
            words = t("You are watching. {name} is next.", "Vous regardez. À {name}.", name=player)
            return dock.elsewhere(scene, player, words, seats)
        words = t(
            "{name} plays on another device.", "{name} joue sur un autre appareil.", name=player
        )
        send = button(".primary", does(self.menu.share), data_primary=True)
        return dock.elsewhere(
            scene, player, words, send[t("Send the link", "Envoyer le lien")], seats
        )

    def _mark_the_moment(self) -> None:
        """Classes for the styles: a `:has()` above the board restyles all of it at each draw."""
        sitting, classes = self.sitting, dom.document.querySelector(".table").classList
        classes.toggle("ended", bool(sitting.match.outcome) and not sitting.busy)
        classes.toggle("computing", sitting.on_show in sitting.match.table.computers)

    def _call_the_player(self) -> None:
        steps = self.sitting.match.steps
        if self.sitting.actions and self._prompted != len(steps):
            self._prompted = len(steps)
            notices.announce([self.scene.headline()])
            if steps and not self.sitting.plays_here(steps[-1].action.player):
                sound.play(sound.YOUR_TURN)

    def _tip(self) -> Node:
        if self.sitting.advice:
            return tips.note(self.scene.explain(self.sitting.advice), "coach", does(self.thanks))
        words = self._tips.current(self.scene)
        return words and tips.note(words, "", does(self.thanks))

    def _tools(self) -> Node:
        sitting = self.sitting
        undo = does(self.undo) | {"id": "undo", "data-key": "u"}
        hint = does(self.hint) | {"id": "hint", "data-key": "h"}
        return [
            tool("undo", t("Undo", "Annuler"), undo, disabled=not sitting.undoable),
            settings["coach"]
            and tool("bulb", t("Hint", "Conseil"), hint, disabled=not sitting.actions),
            self.menu.tools(),
        ]

    def _warning(self) -> Node:
        words = t(
            "This browser's storage is full or forbidden: the game lasts only while this tab is "
            "open.",
            "Le stockage du navigateur est plein ou interdit : la partie sera perdue à la "
            "fermeture de cet onglet.",
        )
        return [p[words], button(does(self.export))[t("Export", "Exporter")]]

    def _keep_awake(self, wanted: bool) -> None:
        if awake.wanted != wanted:
            awake.wanted = wanted
            tasks.spawn(awake.settle())

    # Commands

    def undo(self) -> None:
        if self.sitting.undo():
            layout.retell(self.scene)
            notices.announce([t("Undone.", "Coup annulé.")])
            self.sitting.resume()

    def hint(self) -> None:
        self._start_chore(tasks.spawn(self._ask_the_coach()))

    async def _ask_the_coach(self) -> None:
        sitting, actions = self.sitting, self.sitting.actions
        if actions:
            advice = await tasks.think(sitting.box.game.coach().advise(sitting.view, actions))
            if sitting.actions is actions:
                sitting.advice = advice
                notices.announce([self.scene.explain(advice)])
                self.draw()

    def thanks(self) -> None:
        if self.sitting.advice:
            self.sitting.advice = None
        else:
            self._tips.dismiss()
        self.draw()

    def export(self) -> None:
        files.download(*self.rescue())

    def play_again(self) -> None:
        dealing.start(Plan.like(self.sitting.match, self.sitting.pawns))

    def play_here(self) -> None:
        self.sitting.following = False
        self.sitting.resume()

    def _start_chore(self, chore: asyncio.Task[None]) -> None:
        if self._chore:
            self._chore.cancel()
        self._chore = chore

    # Another tab

    def stored_elsewhere(self, key: str) -> None:
        if key == self.keeper.key and self.keeper.overtaken():
            self.overtaken()

    async def _follow(self) -> None:
        """Take up what the other tab stored. A roll of ours that it missed is kept in a copy."""
        ours, game_id = self.sitting.match, self.sitting.match.heading.id
        self.sitting.actions = []
        save = Save(game_id, attic.store.read_saved(self.keeper.key) or "")
        keeper = Keeper(attic, game_id, save.cover())
        theirs = await tasks.think(save.match())
        meeting, shared = compare(ours, theirs)
        if any(step.chance for step in ours.steps[shared:]):
            keep_as_copy(attic.saves, ours)
            notices.toast(
                t(
                    "Two tabs played at once. This one's moves are kept as a copy, at home.",
                    "Deux onglets ont joué en même temps. Les coups de celui-ci sont gardés en "
                    "copie, à l'accueil.",
                )
            )
        attic.store.unsaved.pop(keeper.key, None)
        self.keeper = self.sitting.keeper = keeper
        self.sitting.following = True
        self.sitting.show(theirs)
        if meeting is Meeting.LATER:
            self.tell([event for step in theirs.steps[shared:] for event in step.events])
        layout.retell(self.scene)
        dialogs.close()
        self.draw()
