#include "base/json_file.h"
#include "compare/race_formats.h"
#include "compare/standing.h"

namespace judge {
namespace {

Json points_of(const Race& race, const Contender& contender) {
    Json points = Json::array();
    for (size_t size = 0; size < contender.points.size(); ++size) {
        const Timing& timing = contender.points[size].timing;
        const std::optional<double> growth = growth_at(contender, size);
        points.push_back({{"size", race.sizes[size].name},
                          {"runs", timing.runs()},
                          {"median_ms", timing.median()},
                          {"spread_ms", timing.spread()},
                          {"memory_kib", contender.points[size].peak_bytes / kKib},
                          {"growth", growth ? Json(*growth) : Json()}});
    }
    return points;
}

Json standing_as_json(const Race& race, const Standing& standing) {
    constexpr std::array kPaces = {"faster", "tie", "slower"};
    Json duels = Json::array();
    for (const Duel& duel : standing.duels) {
        duels.push_back({{"name", duel.rival->name},
                         {"size", race.sizes[duel.size].name},
                         {"ratio", duel.ratio},
                         {"result", kPaces.at(static_cast<size_t>(duel.pace))}});
    }
    const Contender* next = standing.next_rung;
    return {{"name", standing.file->name},
            {"against", duels},
            {"probable_table", standing.probable_table},
            {"next_rung", next != nullptr ? Json(next->name) : Json()},
            {"advice", standing.sentences}};
}

}  // namespace

std::string race_as_json(const Race& race) {
    Json document = {{"format", 1},
                     {"problem", race.problem},
                     {"isolation", race.isolation},
                     {"sizes", Json::array()},
                     {"contenders", Json::array()},
                     {"standings", Json::array()}};
    for (const Size& size : race.sizes) {
        document["sizes"].push_back({{"name", size.name}, {"beyond_constraints", size.beyond_constraints}});
    }
    for (const Contender& contender : race.contenders) {
        document["contenders"].push_back({{"name", contender.name},
                                          {"file", contender.path},
                                          {"language", contender.language},
                                          {"role", contender.is_users ? "yours" : "rung"},
                                          {"idea", contender.idea},
                                          {"notes", contender.notes},
                                          {"points", points_of(race, contender)}});
    }
    for (const Standing& standing : standings_of(race))
        document["standings"].push_back(standing_as_json(race, standing));
    return document.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace judge
