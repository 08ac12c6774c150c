"""The choices that the library, the command and the API share."""

from typing import Literal

DirectionChoice = Literal["auto", "horizontal", "vertical"]
Denoise = Literal["auto", "on", "off"]
Script = Literal["print", "handwriting"]
