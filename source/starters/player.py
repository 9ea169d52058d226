# A player for Milepost. Try it: milepost mille Ann bot:./my.py
# To debug, use print(..., file=sys.stderr). Standard output is for answers only.
import json
import re
import sys


# CHANGE THIS PART. The move with the highest rating is played.
def rate(move, view, seat):
    if move["action"] == "discard":
        # Only if nothing can be played, and then a card that we have most of.
        return view["hand"].count(move["card"]) - 10
    if move["action"] != "play":
        # At mile 700 of Mille Bornes, the moves are "finish" and "extend".
        return 1 if move["action"] == "finish" else 0
    miles = re.search(r"\d+", move["card"])
    if not miles:
        return 300  # Mend our car, or stop theirs, before driving.
    if "cars" in view and view["cars"][seat]["gear"] == "reverse":
        return -100  # In Road Race, this would drive backwards.
    return int(miles.group())


# The rest talks to Milepost: a JSON object on each line in, and a number out for each choice.
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "choice":
        ratings = [rate(move, message["view"], message["seat"]) for move in message["moves"]]
        # Moves count from 1. Without the flush, the answer would never leave this program.
        print(ratings.index(max(ratings)) + 1, flush=True)
