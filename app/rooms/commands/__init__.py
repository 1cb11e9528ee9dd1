"""Everything but a move that can be asked of a room, as `{"do": "<name>", ...}`.

Forms, both sockets and the JSON API all read into these classes, so each rule on who may do what is written once.
"""

from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from app.rooms.commands import devices, hosting, joining, playing, talking

AnyCommand = Annotated[
    joining.Join
    | joining.Watch
    | joining.AddSeat
    | joining.Stand
    | joining.Rename
    | joining.PickMover
    | joining.Leave
    | joining.ComeBack
    | devices.OfferMove
    | devices.AcceptMove
    | devices.ClaimSeat
    | devices.AnswerClaim
    | hosting.AddBot
    | hosting.HandToBot
    | hosting.FreeSeat
    | hosting.MoveSeat
    | hosting.Swap
    | hosting.Remove
    | hosting.PassHost
    | hosting.SetRules
    | hosting.SetGame
    | hosting.Start
    | hosting.Pause
    | hosting.Resume
    | hosting.ReleaseCard
    | hosting.EndGame
    | playing.PlayAgain
    | playing.AskTakeBack
    | playing.AnswerTakeBack
    | playing.StepIn
    | playing.Hint
    | playing.Guess
    | playing.Look
    | talking.Say,
    Field(discriminator="do"),
]
COMMANDS: TypeAdapter[Any] = TypeAdapter(AnyCommand)
