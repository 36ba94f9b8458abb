"""A process that only draws: pickled requests in, pickled pictures out. It ends when its input does."""

import os
import pickle
import signal
import struct
import sys
import traceback

import render

LENGTH = struct.Struct(">I")
NICENESS = 4
"""The bot goes first when cores are short, but a busy machine does not starve its pictures."""


def framed(value: object) -> bytes:
    body = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(body)) + body


def main() -> None:
    # Ctrl-C reaches the whole group, but the bot decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    while len(head := requests.read(LENGTH.size)) == LENGTH.size:
        request = requests.read(LENGTH.unpack(head)[0])
        answer: render.Picture | str
        try:
            answer = render.draw(*pickle.loads(request))
        except Exception as error:
            # Not its text, which could quote a hand.
            place = traceback.extract_tb(error.__traceback__)[-1]
            answer = f"{type(error).__name__} at {place.filename}:{place.lineno}"
        try:
            answers.write(framed(answer))
            answers.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    main()
