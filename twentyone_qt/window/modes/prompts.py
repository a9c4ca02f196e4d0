"""The line that says what is wanted now, and the buttons that go with it."""

from twentyone_qt.engine.actions import DRAW
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import View
from twentyone_qt.language import Money, tr
from twentyone_qt.model.game import GameModel, Wanted
from twentyone_qt.window.commands import Command
from twentyone_qt.window.table_page.action_bar import Offer


def offer_for(model: GameModel) -> Offer:
    view, setup = model.view, model.match.setup
    name = setup.names[view.banker if view.turn is None else view.turn]
    match model.prompt.wanted:
        case Wanted.DECISION:
            return _decision(view, setup)
        case Wanted.CURTAIN:
            prompt = tr("Pass to {name}. Lift the curtain when nobody else is looking.")
            button = tr("Lift the curtain")
        case Wanted.BUST_SEEN:
            prompt = tr("{name}: that is a bust, and the bank takes your wager.")
            button = tr("Go on")
        case Wanted.NEXT_ROUND if view.number == 0:
            prompt = tr("The heaviest tile takes the first bank: it goes to {name}.")
            if not view.hands[view.banker].size:
                prompt = tr("The first bank goes to {name}.")
            button = tr("First round")
        case Wanted.NEXT_ROUND:
            name = setup.names[(view.banker + 1) % len(view.hands)]
            prompt = tr("The round is settled, and the bank passes to {name}.")
            button = ""
        case Wanted.NOTHING:
            prompt = tr("That was the last round.")
            button = Command.STANDINGS.label
        case _:
            return _watching(model, name)
    boneyard = {Command.BONEYARD: ""} if view.outcome else {}
    return Offer(prompt.format(name=name), {Command.GO_ON: button} | boneyard)


def _watching(model: GameModel, name: str) -> Offer:
    view = model.view
    if view.turn is not None:
        prompt = tr("To play: {name}.").format(name=name)
    elif view.number == 0:
        prompt = tr("Everyone draws a tile for the first bank.")
    elif model.match.in_progress or not any(hand.shown for hand in view.hands):
        prompt = tr("The tiles are dealt.")
    else:
        prompt = tr("The showdown.")
    can_skip = model.people_are_done and view.turn is not None
    return Offer(prompt, {Command.GO_ON: tr("Skip ahead")} if can_skip else {})


def _decision(view: View, setup: Setup) -> Offer:
    buttons = {Command.STAND: ""}
    if view.shows:
        prompt, buttons = (
            tr("Turn up one of your three hidden tiles: click it, or press 1, 2 or 3."),
            {},
        )
    elif DRAW not in view.legal:
        prompt = tr("Nine tiles is the most that a hand can hold, so you must stand.")
    elif view.banking:
        prompt = tr("You are the bank, and ties are yours. Draw a free tile, or stand.")
        if view.number <= len(view.hands):
            prompt = tr(
                "You are the bank: draw a free tile, or stand. The bank usually loses, "
                "but everyone takes it equally often."
            )
        buttons[Command.DRAW] = tr("Draw")
    else:
        price = Money(setup.currency).balance(view.price)
        prompt = tr("Buy another tile for {price}, or stand.").format(price=price)
        buttons[Command.DRAW] = ""
    if len(setup.people) > 1 and view.turn is not None:
        prompt = tr("{name}: {prompt}").format(name=setup.names[view.turn], prompt=prompt)
    return Offer(prompt, buttons | {Command.HINT: ""})
