#include "check/comparison.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

constexpr size_t kWidth = 76;
constexpr size_t kMostShown = 4;
constexpr size_t kMostRows = 16;
constexpr size_t kGap = 3;

size_t width_of(std::string_view block) {
    size_t width = 0;
    for (const std::string_view line : split_lines(block)) width = std::max(width, display_width(line));
    return width;
}

std::string gallery(std::string_view title, const std::vector<std::string_view>& items) {
    std::vector<std::string> blocks;
    size_t width = 2;
    auto item = items.begin();
    for (; item != items.end() && blocks.size() < kMostShown;
         item = std::find_if(item, items.end(), [&](std::string_view next) { return next != *item; })) {
        std::string block = draw_item(*item);
        width += width_of(block) + kGap;
        if (width > kWidth && !blocks.empty()) break;
        blocks.push_back(std::move(block));
    }
    if (blocks.empty()) return "";
    const std::string part =
        item == items.end() ? "" : fmt::format(" ({} of {})", blocks.size(), with_commas(items.size()));
    return fmt::format("{}{}:\n{}", title, part, indent(side_by_side(blocks, kGap), "  "));
}

std::string first_out_of_order(const Comparison& comparison) {
    const auto expected = items_of(comparison.expected);
    const auto got = items_of(comparison.got);
    const auto [wanted, given] = std::mismatch(expected.begin(), expected.end(), got.begin());
    return fmt::format("At [{}], expected {}\n{:>{}} {}\n", wanted - expected.begin(), shorten(*wanted, 56), "got",
                       std::to_string(wanted - expected.begin()).size() + 15, shorten(*given, 56));
}

}  // namespace

Comparison compare_answer(const Problem& problem, std::string_view expected, Value& got) {
    Comparison comparison{.expected = expected, .got = got, .mismatch = find_type_mismatch(got, problem.returns)};
    if (comparison.mismatch) return comparison;
    sort_inside_items(got, problem.unordered);
    if (problem.returns.depth > 0) comparison.difference = difference_of(expected, got);
    const bool any_order = std::find(problem.unordered.begin(), problem.unordered.end(), 1) != problem.unordered.end();
    comparison.is_right = any_order ? comparison.difference->empty() : expected == got;
    return comparison;
}

std::string summary_of(const Problem& problem, const Comparison& comparison) {
    if (const auto& mismatch = comparison.mismatch) {
        return fmt::format("{} is {}; wanted {}", mismatch->place.empty() ? "the answer" : "answer" + mismatch->place,
                           mismatch->found, mismatch->wanted);
    }
    if (!comparison.difference) {
        return fmt::format("expected {}, got {}", shorten(comparison.expected, 100), shorten(comparison.got, 100));
    }
    const Difference& difference = *comparison.difference;
    std::vector<std::string> faults;
    for (const auto& [items, word] : {std::pair{&difference.missing, "missing"},
                                      {&difference.extra, "extra"},
                                      {&difference.repeated, "repeated"}}) {
        if (!items->empty()) faults.push_back(fmt::format("{} {}", with_commas(items->size()), word));
    }
    return fmt::format("expected {}, got {}: {}", count_of(difference.expected, problem.item),
                       with_commas(difference.got),
                       faults.empty() ? "the right ones, out of order" : join(faults, ", "));
}

std::string detail_of(const Problem& problem, const Comparison& comparison) {
    if (comparison.mismatch) {
        return fmt::format("Came:   {}\nWanted: {}, {}\n", shorten(comparison.got, 64), type_in_words(problem.returns),
                           shorten(comparison.expected, 40));
    }
    if (!comparison.difference) return "";
    const Difference& difference = *comparison.difference;
    if (difference.empty()) return first_out_of_order(comparison);
    std::vector<std::string> galleries = {gallery("Missing", difference.missing), gallery("Extra", difference.extra),
                                          gallery("Repeated", difference.repeated)};
    std::erase(galleries, "");
    const std::string in_a_row = side_by_side(galleries, 2 * kGap);
    return width_of(in_a_row) <= kWidth ? in_a_row : join(galleries, "");
}

std::string draw_item(std::string_view item) {
    if (!item.starts_with("[\"") || item.size() > kMostRows * kWidth) return shorten(item, kWidth - 5);
    std::vector<std::string> rows;
    for (const std::string_view row : items_of(item)) rows.push_back(printable_line(unquote(row)));
    const auto reads_as_a_row = [](const std::string& row) {
        return !row.empty() && trim(row) == row && row.size() < kWidth;
    };
    if (rows.size() > kMostRows || !std::all_of(rows.begin(), rows.end(), reads_as_a_row))
        return shorten(item, kWidth - 5);
    return join(rows, "\n");
}

}  // namespace judge
