#pragma once

#include <string>

namespace maeul::test {

/// A world for another game. The tavern is in the port, and that on the coast.
inline const std::string harbourWorld = R"({
  "places": [{"id": "coast"}, {"id": "port", "parent": "coast", "cells": ["..#", "#.."]}, {"id": "tavern", "parent": "port"},
             {"id": "moor"}],
  "people": [{"id": "port-1", "name": "Ada Quill", "companion": true}, {"id": "port-2", "name": "하늘", "companion": true},
             {"id": "port-e1", "name": "Éowin", "companion": true, "noncombatant": true}, {"id": "moor-1", "name": "Tam"}],
  "groups": ["Netmakers", "Wreckers"], "battlefields": [{"id": "b1", "props": ["Mast"]}, {"id": "b2"}],
  "creatures": [{"id": "sea/crab", "name": "Crab"}], "items": ["gear/rope"], "tracks": ["shanty", "dirge"],
  "switchedOff": ["catastrophe"]
})";

/// It uses every key of the format.
inline const std::string harbourStory = R"({"storyVersion": 1,
  "intro": {"mode": "guided", "text": "Fog.\nBells.", "locked": true},
  "flags": [{"id": "n", "kind": "number", "initial": 0, "min": -5, "max": 5.5, "gm": true, "note": "t",
             "quest": {"title": "t", "text": "t", "goal": 2, "hidden": true},
             "clock": {"title": "t", "segments": 3, "full": "t", "hidden": true}},
            {"id": "b", "kind": "bool", "initial": false}],
  "directions": [{"id": "d", "text": "t", "if": [{"any": [{"party": "port-1", "is": "in"}, {"flag": "b", "is": "!=", "value": true}]}]}],
  "knowledge": [{"id": "k", "person": "port-1", "keys": ["fog"], "text": "t", "if": [{"partySize": {"is": "<", "value": 9}}]}],
  "events": [
    {"id": "e1", "when": {"on": "start"}, "do": [{"set": "b", "value": true}, {"show": "n"}, {"cutscene": "pages"},
      {"recruit": "port-1"}, {"move": "port"}, {"music": "shanty"}, {"fight": "f"}, {"season": {"place": "port", "to": "winter", "over": true}}]},
    {"id": "e2", "when": {"on": "gm"}, "gm": true, "note": "t", "repeat": true, "do": [{"add": "n", "amount": 1.5}, {"cutscene": "beats"},
      {"tell": "t", "if": [{"flag": "n", "is": ">", "value": 1}]}, {"give": {"item": ["gear/net", "gear/rope"], "count": 2, "who": "Tam", "summary": "t"}},
      {"world": {"deed": "befriend", "group": "netmakers", "with": "Wreckers", "place": "port", "who": "t"}},
      {"sheet": {"condition": "wet", "state": "on"}}, {"sheet": {"track": "cold", "by": 1, "upTo": 3}}]},
    {"id": "e3", "when": {"on": "fight", "fight": "f", "outcome": "victory"}, "do": [{"dismiss": "port-1"}, {"music": null}]},
    {"id": "e4", "when": {"on": "step", "place": "port", "x": 1, "y": 1}, "do": [{"season": {"to": null}}]},
    {"id": "e5", "when": {"on": "travel", "from": "coast", "to": "moor"}, "priority": 3, "do": [{"tell": "t"}]},
    {"id": "e6", "when": {"on": "meet", "person": "moor-1"}, "do": [{"tell": "t"}]},
    {"id": "e7", "when": {"on": "deed", "deed": "befriend", "place": "port"}, "repeat": true, "do": [{"tell": "t"}]},
    {"id": "e8", "when": {"on": "broke", "prop": "mast"}, "do": [{"tell": "t"}]},
    {"id": "e9", "when": {"on": "flags"}, "repeat": true, "if": [{"flag": "n", "is": ">=", "value": 2}], "do": [{"tell": "t"}]},
    {"id": "e10", "when": {"on": "idle", "turns": 50}, "do": [{"ending": "end"}]}],
  "cutscenes": [{"id": "pages", "kind": "pages", "background": "backgrounds:generated:Quay-1",
                 "pages": [{"speaker": "port-2", "expression": "sleepy", "text": "t", "if": []}, {"speaker": "player", "text": "t"}]},
                {"id": "beats", "kind": "beats", "beats": ["t"]}],
  "fights": [{"id": "f", "name": "t", "battlefield": "b1", "note": "t", "creatures": [{"creature": "sea/crab", "count": 2, "name": "t",
                "adjust": {"maxHp": 9, "legendaryResistance": 1, "calls": [{"action": "a", "creature": "c"}], "levels": [{"from": 3, "maxHp": 20}]}}],
              "variants": [{"party": 1, "creatures": [{"creature": "Crab"}]}, {"party": {"min": 4, "max": 6}, "creatures": [{"creature": "Crab"}]}]}],
  "endings": [{"id": "end", "title": "t", "epilogue": "t", "cutscene": "pages"}],
  "exposures": [{"id": "x", "place": "coast", "hours": 2, "label": "t", "tracks": [{"track": "cold", "by": 1, "upTo": 2}], "applies": ["wet"],
                 "save": {"save": "con", "difficulty": 12, "against": {"conditions": ["wet"], "damage": ["cold"]}}, "sparedByShade": true, "tell": "t"}],
  "heldGround": [{"id": "h", "place": "port", "label": "t", "condition": "felled", "marks": [{"track": "owing", "by": 1}], "tell": "t",
                  "release": {"felled": "down", "owing": {"track": "owing", "bonus": {"flag": "n"}}}}],
  "seasons": [{"place": "moor", "season": "autumn"}, {"season": "summer"}]
})";

} // namespace maeul::test
