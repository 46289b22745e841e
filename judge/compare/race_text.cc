#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/files.h"
#include "base/text.h"
#include "compare/race_formats.h"
#include "compare/standing.h"

namespace judge {
namespace {

constexpr size_t kBarCells = 18;
constexpr size_t kLongestName = 22;

// The end of a path says the most.
std::string short_name(const Contender& contender) {
    const std::string name =
        contender.name.size() <= kLongestName ? contender.name : Path(contender.name).filename().string();
    return printable_line(name.size() <= kLongestName ? name : shorten(name, kLongestName - 3));
}

std::string name_cell(const Race& race, const Contender* contender, const Style& style) {
    size_t width = 0;
    for (const Contender& other : race.contenders) width = std::max(width, display_width(short_name(other)));
    if (contender == nullptr) return std::string(width + 2, ' ');
    const std::string name = pad_right(short_name(*contender), width);
    return contender->is_users ? style.bold("> " + name) : "  " + name;
}

std::string all_sizes(const Race& race, const Style& style) {
    std::vector<size_t> widths;
    std::string heading = name_cell(race, nullptr, style);
    for (const Size& size : race.sizes) {
        const std::string label = printable_line(size_label(size));
        widths.push_back(std::max<size_t>(7, display_width(label) + 1));
        heading += pad_left(label, widths.back());
    }
    std::string table = style.dim(heading) + "\n";
    for (const Contender& contender : race.contenders) {
        table += name_cell(race, &contender, style);
        for (size_t size = 0; size < widths.size(); ++size) {
            table +=
                pad_left(size < contender.points.size() ? format_figure(contender.points[size].timing.median()) : "-",
                         widths[size]);
        }
        table += '\n';
    }
    return table;
}

std::string bar(double share) {
    constexpr std::array<std::string_view, 8> kEighths = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto eighths = std::max<size_t>(1, std::lround(share * kBarCells * 8));
    std::string text;
    for (size_t cell = 0; cell < eighths / 8; ++cell) text += "█";
    return pad_right(text.append(kEighths.at(eighths % 8)), kBarCells);
}

// At the largest size that all of the user's files reached.
std::string one_size(const Race& race, const Style& style) {
    size_t reached = race.sizes.size();
    for (const Contender& contender : race.contenders) {
        if (contender.is_users && !contender.points.empty()) reached = std::min(reached, contender.points.size());
    }
    std::vector<const Contender*> rows;
    for (const Contender& contender : race.contenders) {
        if (reached > 0 && contender.points.size() >= reached) rows.push_back(&contender);
    }
    if (rows.empty()) return "";
    const size_t size = reached - 1;
    const auto median = [&](const Contender* contender) { return contender->points[size].timing.median(); };
    std::stable_sort(rows.begin(), rows.end(),
                     [&](const Contender* a, const Contender* b) { return median(a) > median(b); });

    constexpr std::string_view kFigures = "{:>9}{:>7}{:>5}{:>7}{:>9}";
    std::string table = style.bold("At " + printable_line(size_label(race.sizes[size]))) + "\n";
    table += style.dim(name_cell(race, nullptr, style) + std::string(kBarCells + 1, ' ') +
                       fmt::format(kFigures, "median", "spread", "runs", "growth", "memory")) +
             "\n";
    for (const Contender* contender : rows) {
        const Point& point = contender->points[size];
        const std::string drawn = bar(median(contender) / median(rows.front()));
        const std::optional<double> growth = growth_at(*contender, size);
        const std::string spread = fmt::format("±{:.0f}%", 100 * point.timing.spread() / median(contender));
        table += fmt::format(
            "{} {}{}\n", name_cell(race, contender, style), contender->is_users ? style.cyan(drawn) : drawn,
            fmt::format(kFigures, format_ms(median(contender)), point.timing.runs() > 1 ? spread : "-",
                        point.timing.runs(), growth ? format_ratio(*growth) : "-", format_bytes(point.peak_bytes)));
    }
    return table;
}

}  // namespace

std::string format_figure(double milliseconds) {
    return fmt::format("{:.{}f}", milliseconds, milliseconds < 10 ? 2 : milliseconds < 100 ? 1 : 0);
}

std::string size_label(const Size& size) { return size.name + (size.beyond_constraints ? "*" : ""); }

std::string race_as_text(const Race& race, const Style& style) {
    std::string text =
        style.bold(printable_line(race.problem)) + ": median CPU time in ms, each run in a fresh process\n\n";
    text += all_sizes(race, style);
    if (std::any_of(race.sizes.begin(), race.sizes.end(), [](const Size& size) { return size.beyond_constraints; })) {
        text += style.dim("  * beyond the problem's constraints") + "\n";
    }
    text += "\n" + one_size(race, style);
    for (const Contender& contender : race.contenders) {
        for (const std::string& note : contender.notes) {
            text += style.dim(wrap(printable(fmt::format("note: {}: {}", contender.name, note)), kTextWidth)) + "\n";
        }
    }
    for (const Standing& standing : standings_of(race)) {
        text += '\n';
        for (const std::string& sentence : standing.sentences)
            text += wrap(printable_line(sentence), kTextWidth) + "\n";
    }
    return text;
}

}  // namespace judge
