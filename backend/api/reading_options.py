"""The fields with which every endpoint that reads is told how to."""

from pydantic import BaseModel, Field

from yomitori.ml.settings import Settings
from yomitori.options import Denoise, DirectionChoice, Script


class ReadingOptions(BaseModel):
    direction: DirectionChoice = "auto"
    script: Script = "print"
    denoise: Denoise = "auto"
    words: str = Field("", description="Names that settle doubtful characters, one a line.")

    def settings(self) -> Settings:
        return Settings.of(self.direction, self.script, self.denoise, self.words or None)
