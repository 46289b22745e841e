#include "judging/stress.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "base/error.h"
#include "base/terminal.h"
#include "base/text.h"
#include "catalog/cases.h"
#include "check/comparison.h"
#include "judging/building.h"
#include "judging/inputs.h"

namespace judge {
namespace {

constexpr size_t kFewInputs = 100;
constexpr size_t kBatch = 250;  // Bounds the answers held at once.
constexpr int kMostRejections = 1000;
constexpr std::chrono::seconds kShrinkingTime{15};

class Stress {
public:
    Stress(Workshop& workshop, const Problem& problem, const Source& source, const JudgeSettings& settings)
        : workshop_(workshop), problem_(problem), source_(source), settings_(settings), reference_(workshop, problem) {}

    StressResult run(size_t count, std::uint64_t seed) {
        std::optional<std::vector<Input>> all = all_inputs(problem_, std::max(count, kFewInputs));
        if (all) {
            std::erase_if(*all, [&](const Input& input) { return !has_allowed_answer(input); });
            count = all->size();
        }
        const std::string kind = all ? "possible input" : "random input";
        const std::string origin = all ? "" : fmt::format(" (--seed {})", seed);
        std::mt19937_64 random(seed);
        ProgressBar progress;
        Submission total;
        for (size_t done = 0; done < count;) {
            progress.show(static_cast<double>(done) / static_cast<double>(count), "trying inputs");
            std::vector<Input> batch;
            for (size_t i = done; i < std::min(count, done + kBatch); ++i)
                batch.push_back(all ? (*all)[i] : draw(random));
            Submission result = judge(batch);
            if (result.verdict == Verdict::compile_error) return {result};
            if (result.verdict != Verdict::accepted) {
                const size_t failed = first_failure(result);
                progress.show(1, "shrinking the failure");
                batch.resize(failed + 1);
                const std::vector<Input> smallest = shrink(batch, result);
                return {judge(smallest),
                        all ? fmt::format("There are only {}, so all were tried.", count_of(count, kind))
                            : fmt::format("Random input {} of {}{} failed, and was shrunk.", done + failed + 1, count,
                                          origin),
                        case_file(smallest)};
            }
            done += batch.size();
            add(total, std::move(result));
        }
        return {total, all ? fmt::format("There are only {}, so all were tried.", count_of(count, kind))
                           : fmt::format("Tried {}{}.", count_of(count, kind), origin)};
    }

private:
    Case as_case(const Input& input) const {
        const std::string name = shorten(describe_input(problem_, input), 40);
        return {.name = name, .origin = "the input " + name, .arguments = input};
    }

    bool has_allowed_answer(const Input& input) {
        if (!problem_.max_answer_items) return true;
        return items_of(reference_.answer_as_given(as_case(input)).answer).size() <= *problem_.max_answer_items;
    }

    Input draw(std::mt19937_64& random) {
        for (int attempt = 0; attempt < kMostRejections; ++attempt) {
            if (Input input = random_input(problem_, random); has_allowed_answer(input)) return input;
        }
        throw InputError(problem_.id + ": no random input has an answer within max_answer_items.");
    }

    Submission judge(const std::vector<Input>& inputs) {
        std::vector<Case> cases;
        cases.reserve(inputs.size());
        for (const Input& input : inputs) cases.push_back(as_case(input));
        return judge_source(workshop_, Suite(workshop_, problem_, std::move(cases)), source_, settings_).submission;
    }

    static size_t first_failure(const Submission& result) {
        const auto failed = [](const CaseResult& one) { return one.verdict != Verdict::accepted; };
        return std::find_if(result.cases.begin(), result.cases.end(), failed) - result.cases.begin();
    }

    static void add(Submission& total, Submission batch) {
        batch.cases.insert(batch.cases.begin(), total.cases.begin(), total.cases.end());
        batch.score += total.score;
        batch.max_score += total.max_score;
        total = std::move(batch);
    }

    // In a new process, and without the search for a cause.
    Verdict verdict_alone(const Input& input) {
        if (!program_)
            program_ = build_source(workshop_, problem_, source_, settings_.entry, settings_.sanitize).program;
        const Case test = as_case(input);
        const ReferenceResult expected = reference_.answer(test);
        const CaseLimits limits =
            limits_for(problem_, test, settings_.limits, time_factor(*source_.language), expected.cpu_ms);
        Call call = Runner(workshop_.sandbox(), *program_).call(input, limits);
        if (!call.answered()) return call.verdict;
        return compare_answer(problem_, expected.answer, call.answer).is_right ? Verdict::accepted
                                                                               : Verdict::wrong_answer;
    }

    bool fails_alone(const Input& input) { return verdict_alone(input) != Verdict::accepted; }

    // The batch ends with its first failure.
    std::vector<Input> shrink(const std::vector<Input>& batch, const Submission& result) {
        Input smallest = batch.back();
        if (!fails_alone(smallest)) {
            // It needs an earlier call, and one is usually enough.
            std::vector<Input> pair = {batch[batch.size() - std::min<size_t>(2, batch.size())], smallest};
            return judge(pair).verdict == Verdict::accepted ? batch : pair;
        }
        const auto deadline = std::chrono::steady_clock::now() + kShrinkingTime;
        for (bool shrank = true; shrank;) {
            shrank = false;
            for (const Input& input : simpler_inputs(problem_, smallest)) {
                if (std::chrono::steady_clock::now() > deadline) break;
                if (!has_allowed_answer(input) || verdict_alone(input) != result.verdict) continue;
                smallest = input;
                shrank = true;
                break;
            }
        }
        return {smallest};
    }

    std::string case_file(const std::vector<Input>& inputs) const {
        std::vector<std::string> cases;
        cases.reserve(inputs.size());
        for (const Input& input : inputs) cases.push_back(input_as_json(problem_, input));
        return fmt::format(R"({{"problem": {}, "cases": [{}]}})", quote(problem_.id), join(cases, ", "));
    }

    Workshop& workshop_;
    const Problem& problem_;
    const Source& source_;
    const JudgeSettings& settings_;
    Reference reference_;
    std::optional<Program> program_;
};

}  // namespace

StressResult stress(Workshop& workshop, const Problem& problem, const Source& source, const JudgeSettings& settings,
                    size_t count, std::uint64_t seed) {
    return Stress(workshop, problem, source, settings).run(count, seed);
}

}  // namespace judge
