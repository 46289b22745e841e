#include "compare/measuring.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <set>

#include "base/error.h"
#include "base/terminal.h"
#include "catalog/cases.h"
#include "check/comparison.h"
#include "judging/building.h"
#include "judging/parallel.h"
#include "judging/reference.h"

namespace judge {
namespace {

// Shares of the budget.
constexpr double kLongestRun = 1.0 / 60;
constexpr double kLongestRungRun = 1.0 / 25;  // Longer, so that a rung is not cut where its like goes on.
constexpr double kScoutingEnds = 0.45;
constexpr double kFirstRepeatsEnd = 0.6;

constexpr size_t kLeastRuns = 3;
constexpr size_t kUsualRuns = 9;
constexpr size_t kDecidingRuns = 31;
constexpr std::uint64_t kMemoryBytes = 1024 * kMib;

struct Entrant {
    Source source;
    Contender contender;
    Program program;
};

void add_rungs(const Problem& problem, const Language& language, std::vector<Entrant>& entrants) {
    for (const Rung& rung : problem.ladder) {
        const Path file = problem.solutions_folder / (rung.name + language.facts().extensions[0]);
        if (exists(file))
            entrants.push_back({read_source(file), {file.filename(), file, language.facts().id, rung.idea}});
    }
    const auto is_reference = [&](const Entrant& entrant) {
        return !entrant.contender.is_users && entrant.contender.path == problem.reference;
    };
    if (language_of(problem.reference) == &language && std::none_of(entrants.begin(), entrants.end(), is_reference)) {
        entrants.push_back(
            {read_source(problem.reference),
             {problem.reference.filename(), problem.reference, language.facts().id, "Read the reference."}});
    }
}

std::vector<Entrant> build_entrants(Workshop& workshop, const Problem& problem, const std::vector<Source>& sources) {
    std::vector<Entrant> entrants;
    std::vector<const Language*> languages;
    for (const Source& source : sources) {
        entrants.push_back(
            {source,
             {.name = source.name, .path = source.name, .language = source.language->facts().id, .is_users = true}});
        languages.push_back(source.language);
    }
    languages.push_back(language_of(problem.reference));
    for (auto language = languages.begin(); language != languages.end(); ++language) {
        if (std::find(languages.begin(), language, *language) == language) add_rungs(problem, **language, entrants);
    }
    for_each_index(entrants.size(), "building the ladder", [&](size_t index) {
        Entrant& entrant = entrants[index];
        const Build build = build_source(workshop, problem, entrant.source);
        if (!build.program) throw InputError(entrant.source.name + " does not build. Run judge verify.");
        entrant.program = *build.program;
    });
    return entrants;
}

// First one run of everything, to see how far each can go. Then repeats, in turns, so that a change in the
// machine's load falls on all alike; most go to the sizes that decide where the user's files stand.
class Stopwatch {
public:
    Stopwatch(Workshop& workshop, const Problem& problem, std::vector<Entrant> entrants, double budget_ms)
        : workshop_(workshop),
          problem_(problem),
          cases_(problem.sizes.empty() ? last_cases(problem) : problem.sizes),
          reference_(workshop, problem),
          entrants_(std::move(entrants)),
          budget_ms_(budget_ms) {}

    Race run() {
        Race race{problem_.id, workshop_.isolation()};
        for (size_t size = 0; size < cases_.size() && (size < 2 || spent() < kScoutingEnds); ++size) {
            if (const std::optional<Size> scouted = scout(size)) race.sizes.push_back(*scouted);
        }
        const std::vector<Cell> all = all_cells();
        repeat(all, kLeastRuns, kFirstRepeatsEnd);
        repeat(deciding_cells(), kDecidingRuns, 1);
        repeat(all, kUsualRuns, 1);
        for (Entrant& entrant : entrants_) race.contenders.push_back(std::move(entrant.contender));
        return race;
    }

private:
    using Cell = std::pair<size_t, size_t>;  // A size and an entrant.

    static std::vector<Case> last_cases(const Problem& problem) {
        constexpr size_t kMost = 6;
        std::vector<Case> cases = load_cases(problem, problem.cases_folder);
        std::erase_if(cases, [](const Case& test) { return test.hidden; });
        cases.erase(cases.begin(), cases.end() - std::min(kMost, cases.size()));
        return cases;
    }

    double spent() const {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_).count() /
               budget_ms_;
    }

    Call call(const Entrant& entrant, size_t size, double cpu_ms) {
        progress_.show(std::min(1.0, spent()), "measuring " + cases_[size].name);
        const CaseLimits limits = {cpu_ms, cpu_ms + 1000, kMemoryBytes, kMemoryBytes, 256 * kMib};
        return Runner(workshop_.sandbox(), entrant.program).call(cases_[size].arguments, limits);
    }

    static void record(Point& point, const Call& call) {
        point.timing.add(call.cpu_ms);
        point.peak_bytes = std::max(point.peak_bytes, call.peak_bytes);
    }

    bool can_afford(const Contender& contender, size_t size) const {
        if (contender.points.size() < size) return false;
        if (size < 2) return true;
        const double expected_ms =
            contender.points.back().timing.median() * std::max(1.0, *growth_at(contender, size - 1));
        return expected_ms < (contender.is_users ? kLongestRun : kLongestRungRun) * budget_ms_;
    }

    // Rungs go no further than the user's files.
    std::optional<Size> scout(size_t size) {
        const auto goes_on = [&](const Entrant& entrant) {
            return entrant.contender.is_users && can_afford(entrant.contender, size);
        };
        if (std::none_of(entrants_.begin(), entrants_.end(), goes_on)) return std::nullopt;
        const Case& test = cases_[size];
        const Value expected = reference_.answer(test).answer;
        const bool is_beyond = !constraint_violation(problem_, test.arguments).empty() ||
                               (problem_.max_answer_items && items_of(expected).size() > *problem_.max_answer_items);
        for (Entrant& entrant : entrants_) {
            Contender& contender = entrant.contender;
            if (!can_afford(contender, size)) continue;
            Call result = call(entrant, size, std::max(500.0, 3 * kLongestRungRun * budget_ms_));
            if (result.answered() && compare_answer(problem_, expected, result.answer).is_right) {
                record(contender.points.emplace_back(), result);
            } else if (result.verdict == Verdict::time_limit) {
                contender.notes.push_back(fmt::format("At {} it took too long for the budget.", test.name));
            } else {
                contender.failed = !is_beyond;
                contender.notes.push_back(fmt::format("It fails at {}: {}. {}", test.name,
                                                      result.answered() ? "a wrong answer" : result.crash.cause,
                                                      is_beyond ? "That is beyond the constraints, so it is no fault."
                                                                : "That is within the constraints."));
            }
        }
        return Size{test.name, is_beyond};
    }

    std::vector<Cell> all_cells() const {
        std::set<Cell> cells;
        for (size_t index = 0; index < entrants_.size(); ++index) {
            for (size_t size = 0; size < entrants_[index].contender.points.size(); ++size) cells.emplace(size, index);
        }
        return {cells.begin(), cells.end()};
    }

    std::vector<Cell> deciding_cells() const {
        std::set<Cell> cells;
        for (size_t user = 0; user < entrants_.size() && entrants_[user].contender.is_users; ++user) {
            for (size_t other = 0; other < entrants_.size(); ++other) {
                const Contender& rival = entrants_[other].contender;
                const std::optional<size_t> size = common_size(entrants_[user].contender, rival);
                if (!size || !(rival.is_users || rival.language == entrants_[user].contender.language)) continue;
                cells.insert({{*size, user}, {*size, other}});
            }
        }
        return {cells.begin(), cells.end()};
    }

    void repeat(std::vector<Cell> cells, size_t runs, double deadline) {
        for (size_t round = 1; round < runs; ++round) {
            std::reverse(cells.begin(), cells.end());  // So that none always runs in another's wake.
            for (const auto& [size, index] : cells) {
                if (spent() > deadline) return;
                Point& point = entrants_[index].contender.points[size];
                if (point.timing.runs() >= runs) continue;
                const Call result = call(entrants_[index], size, 500 + 4 * point.timing.median());
                if (result.answered()) record(point, result);
            }
        }
    }

    Workshop& workshop_;
    const Problem& problem_;
    std::vector<Case> cases_;
    Reference reference_;
    std::vector<Entrant> entrants_;
    double budget_ms_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    ProgressBar progress_;
};

}  // namespace

Race measure_race(Workshop& workshop, const Problem& problem, const std::vector<Source>& sources, double budget_ms) {
    return Stopwatch(workshop, problem, build_entrants(workshop, problem, sources), budget_ms).run();
}

}  // namespace judge
