"""No limit troubles a full class behind one address, even with a whole lesson pressed into one instant."""

import json
from contextlib import ExitStack

from tests.guards.scenes import errors_in, heard_after
from tests.support.api import Person
from tests.support.classes import Trainer, at_table, class_view, submit

TYPOS = ("AAAAAA", "AAAAA", "AAAAAE")


def test_sixty_learners_mistype_the_code_join_play_review_and_host(limited):
    def visit(person, path, status=200):
        assert person.request("GET", path).status_code == status, path

    trainer = Trainer(limited.url, "Tess").open_class()
    home, learners = f"/c/{trainer.code}", [Person(limited.url, f"Learner {n}", trainer.code) for n in range(60)]
    for learner in learners:
        for typo in TYPOS:
            visit(learner, f"/join?code={typo}", 404)
        visit(learner, f"/join?code={trainer.code.lower()}", 303)
        assert submit(learner, f"{home}/join", name=learner.name).status_code == 303
    trainer.tell("deal", start=True)

    with ExitStack() as stack:
        players = [at_table(learner) for learner in learners]
        sockets = [stack.enter_context(player.socket()) for player in players]
        moves = 0
        for player, socket in zip(players, sockets, strict=True):
            view, frames = player.view(), [{"do": "say", "kind": "phrase", "text": "hello"}, {"do": "look", "step": 0}]
            if view["legal"]:
                frames += [] if view["table"]["card"] else [{"do": "hint"}]
                frames.append({"version": view["version"], "action": view["legal"][0]})
                moves += 1
            elif view["table"]["card"]:
                frames.append({"do": "guess", "version": view["version"], "choice": 0})
            assert errors_in(heard_after(socket, *map(json.dumps, frames))) == []
        assert moves >= len(class_view(trainer)["tables"]) == 15

    trainer.tell("end_tables")
    for learner in learners:
        visit(learner, f"{home}/review")
        learner.host()
