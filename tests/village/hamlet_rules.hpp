#pragma once

#include <string>

namespace maeul::test {

/// A walk of 100 pixels takes ten minutes, and a game minute a second. The farmers meet the miner in the square at
/// 500, and the miner meets the cook at the inn at 800.
inline const std::string hamletRules = R"({
  "clock": {"minuteMs": 1000, "seasonDays": 2},
  "weather": {"winter": {"clear": 1, "snow": 1}},
  "walkSpeed": 10, "centre": "square", "plots": ["town", "hill"],
  "places": {
    "square": {"x": 0, "y": 0, "radius": 0, "plot": "town", "chatter": true},
    "house": {"x": -100, "y": 0, "radius": 0, "indoors": true},
    "inn": {"x": 100, "y": 50, "radius": 0, "plot": "town", "indoors": true},
    "cellar": {"x": 100, "y": 60, "radius": 0, "parent": "inn", "indoors": true},
    "pit": {"x": 300, "y": 0, "radius": 0, "plot": "hill"}
  },
  "routines": {
    "anyone": {"home": "house", "rain": "inn"},
    "roles": {
      "farmer": {"schedule": [[480, "square"], [600, "house"]], "likes": ["bread"]},
      "miner": {"home": "pit", "schedule": [[460, "square"], [700, "inn"], [900, "pit"]]},
      "cook": {"home": "inn"}
    },
    "candidates": {"farmer-2": {"home": "cellar"}}
  },
  "meetings": [500, 800],
  "deeds": ["recruited", "levelledUp", "gifted", "sang"],
  "memory": {"news": 3, "days": 2, "lines": 2, "gifts": 2},
  "friendship": {"requestPercent": 0},
  "lines": [
    {"kind": "chatter", "text": "chatter"}, {"kind": "meeting", "text": "meeting"},
    {"kind": "rumour", "text": "rumour"}, {"kind": "remark", "text": "remark"},
    {"kind": "greeting", "text": "greeting"}, {"kind": "answer", "text": "answer"},
    {"kind": "answer", "about": "gift", "text": "gift"}, {"kind": "answer", "about": "likedGift", "text": "liked"},
    {"kind": "answer", "about": "request", "text": "request"}, {"kind": "answer", "about": "thanks", "text": "thanks"}
  ]
})";

} // namespace maeul::test
