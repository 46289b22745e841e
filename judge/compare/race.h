#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compare/timing.h"

namespace judge {

// What `judge compare` measured, as plain values; each of its formats is a function of these.

struct Size {
    std::string name;
    bool beyond_constraints = false;
};

struct Point {
    Timing timing;
    std::uint64_t peak_bytes = 0;
};

struct Contender {
    std::string name;  // As typed for a user's file; the file name for a rung.
    std::string path;
    std::string language;
    std::string idea;  // What a rung teaches; empty for a user's file.
    bool is_users = false;
    bool failed = false;        // Within the constraints, so it is not right after all.
    std::vector<Point> points;  // For the first sizes, as far as it got.
    std::vector<std::string> notes;
};

struct Race {
    std::string problem;
    std::string isolation;
    std::vector<Size> sizes;
    std::vector<Contender> contenders;  // The user's files, then each language's rungs from the plainest.
};

// The largest size that both reached.
inline std::optional<size_t> common_size(const Contender& one, const Contender& other) {
    const size_t count = std::min(one.points.size(), other.points.size());
    return count == 0 ? std::nullopt : std::optional(count - 1);
}

// How many times longer this size took than the one before.
inline std::optional<double> growth_at(const Contender& contender, size_t size) {
    if (size == 0 || size >= contender.points.size()) return std::nullopt;
    return contender.points[size].timing.median() / contender.points[size - 1].timing.median();
}

}  // namespace judge
