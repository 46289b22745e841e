#pragma once

#include <string>
#include <vector>

#include "compare/race.h"

namespace judge {

// One of the user's files against another contender, at the largest size that both reached.
struct Duel {
    const Contender* rival = nullptr;
    size_t size = 0;
    double ratio = 1;       // The file's median over the rival's.
    Pace pace = Pace::tie;  // The file's.
};

// It points into the race.
struct Standing {
    const Contender* file = nullptr;
    std::vector<Duel> duels;
    bool probable_table = false;           // Its time does not grow with the input.
    const Contender* next_rung = nullptr;  // In the file's own language.
    std::vector<std::string> sentences;    // Where it stands, and the next idea.
};

// One for each of the user's files.
std::vector<Standing> standings_of(const Race& race);

// "2.4x", "130x".
std::string format_ratio(double ratio);

}  // namespace judge
