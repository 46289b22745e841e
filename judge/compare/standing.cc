#include "compare/standing.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

// A table's time stays within the first of these factors while that of a search passes the second.
constexpr double kFlatGrowth = 2;
constexpr double kSearchGrowth = 5;
constexpr double kFlatMs = 0.03;
constexpr double kAnotherIdea = 1.5;

bool is_own_rung(const Standing& standing, const Duel& duel) {
    return !duel.rival->is_users && duel.rival->language == standing.file->language;
}

bool is_probable_table(const Standing& standing) {
    const std::vector<Point>& points = standing.file->points;
    if (points.size() < 3) return false;
    const auto best = [](const Point& point) { return point.timing.quantile(0); };
    const bool is_flat = best(points.back()) < kFlatGrowth * best(points.front()) + kFlatMs;
    return is_flat && std::any_of(standing.duels.begin(), standing.duels.end(), [&](const Duel& duel) {
               return best(duel.rival->points[duel.size]) > kSearchGrowth * best(duel.rival->points.front());
           });
}

// The first rung that beats the file by far, above the highest that does not: a rung that is only a little faster
// likely has the file's own idea. Failing that, the first that is faster at all.
const Contender* next_rung(const Standing& standing) {
    const Contender* first = nullptr;
    const Contender* next = nullptr;
    for (const Duel& duel : standing.duels) {
        if (!is_own_rung(standing, duel)) continue;
        const bool is_far_ahead = duel.pace == Pace::slower && duel.ratio > kAnotherIdea;
        if (!is_far_ahead) next = nullptr;
        if (is_far_ahead && next == nullptr) next = duel.rival;
        if (duel.pace == Pace::slower && first == nullptr) first = duel.rival;
    }
    return next != nullptr ? next : first;
}

std::string where_it_stands(const Standing& standing) {
    std::vector<std::string> clauses;
    for (const auto& [pace, words] :
         {std::pair{Pace::faster, "is faster than"}, {Pace::tie, "ties with"}, {Pace::slower, "is slower than"}}) {
        std::vector<std::string> rivals;
        for (const Duel& duel : standing.duels) {
            if (duel.pace != pace || !(duel.rival->is_users || is_own_rung(standing, duel))) continue;
            const std::string margin = fmt::format(" ({})", format_ratio(std::max(duel.ratio, 1 / duel.ratio)));
            rivals.push_back(duel.rival->name + (pace == Pace::tie ? "" : margin));
        }
        if (!rivals.empty()) clauses.push_back(fmt::format("{} {}", words, join(rivals, ", ")));
    }
    return fmt::format("{} {}.", standing.file->name,
                       clauses.empty() ? "has nothing in its language to stand against" : join(clauses, "; "));
}

std::vector<std::string> sentences_for(const Standing& standing) {
    if (standing.probable_table) {
        return {standing.file->name + " takes no longer as the input grows, so it is probably a table of answers.",
                "Next idea: search for the answers, and compare again."};
    }
    if (standing.duels.empty()) return {standing.file->name + " finished no size."};
    std::vector<std::string> sentences = {where_it_stands(standing)};
    if (const Contender* rung = standing.next_rung) {
        sentences.push_back("Next idea: " + rung->idea);
        sentences.push_back("It is written out in " + rung->path);
        return sentences;
    }
    const auto best = std::max_element(standing.duels.begin(), standing.duels.end(),
                                       [](const Duel& a, const Duel& b) { return a.ratio < b.ratio; });
    sentences.emplace_back("No rung in its language is faster: it is at the top of the ladder.");
    if (best->pace == Pace::slower && !best->rival->is_users) {
        sentences.push_back(
            fmt::format("In another language, {} is {} faster.", best->rival->name, format_ratio(best->ratio)));
    }
    return sentences;
}

}  // namespace

std::vector<Standing> standings_of(const Race& race) {
    std::vector<Standing> standings;
    for (const Contender& file : race.contenders) {
        if (!file.is_users) continue;
        Standing standing{&file};
        for (const Contender& rival : race.contenders) {
            const std::optional<size_t> size = common_size(file, rival);
            if (&rival == &file || !size) continue;
            const Timing& own = file.points[*size].timing;
            const Timing& other = rival.points[*size].timing;
            standing.duels.push_back({&rival, *size, own.median() / other.median(), pace_of(own, other)});
        }
        standing.probable_table = is_probable_table(standing);
        standing.next_rung = standing.probable_table ? nullptr : next_rung(standing);
        standing.sentences = sentences_for(standing);
        standings.push_back(std::move(standing));
    }
    return standings;
}

std::string format_ratio(double ratio) { return fmt::format("{:.{}f}x", ratio, ratio < 10 ? 1 : 0); }

}  // namespace judge
