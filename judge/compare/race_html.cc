#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/places.h"
#include "base/text.h"
#include "compare/race_formats.h"
#include "compare/standing.h"

namespace judge {
namespace {

// Within the viewBox of pages/compare.html.
constexpr double kLeft = 70;
constexpr double kRight = 690;
constexpr double kTop = 15;
constexpr double kBottom = 420;
constexpr double kLabelHeight = 17;
constexpr size_t kColours = 6;

class Plot {
public:
    explicit Plot(const Race& race) : race_(race) {
        for (const Contender& contender : race.contenders) {
            for (const Point& point : contender.points) {
                lowest_ = std::min(lowest_, static_cast<int>(std::floor(std::log10(point.timing.quantile(0.25)))));
                highest_ = std::max(highest_, static_cast<int>(std::ceil(std::log10(point.timing.quantile(0.75)))));
            }
        }
    }

    std::string svg() const {
        std::string text = axes();
        for (const Contender& contender : race_.contenders) text += series(contender);
        return text + labels();
    }

private:
    double x(double size) const {
        return kLeft + (kRight - kLeft) * (size + 0.5) / static_cast<double>(race_.sizes.size());
    }
    double y(double ms) const { return kBottom - (kBottom - kTop) * (std::log10(ms) - lowest_) / (highest_ - lowest_); }

    std::string look(const Contender& contender) const {
        const auto& all = race_.contenders;
        const auto is_alike = [&](const Contender& other) {
            return other.is_users == contender.is_users && (other.is_users || other.language == contender.language);
        };
        const size_t place = std::count_if(all.data(), &contender, is_alike);
        if (contender.is_users) return place == 0 ? "yours" : fmt::format("yours colour{}", (place - 1) % kColours);
        return fmt::format("colour{}{}", place % kColours,
                           contender.language == all.front().language ? "" : " foreign");
    }

    std::string axes() const {
        std::string text;
        for (size_t size = 0; size < race_.sizes.size(); ++size) {
            const auto place = static_cast<double>(size);
            if (race_.sizes[size].beyond_constraints) {
                text += fmt::format(R"(<rect class="beyond" x="{:.1f}" y="{}" width="{:.1f}" height="{}"/>)",
                                    x(place - 0.5), kTop, x(1) - x(0), kBottom - kTop);
            }
            text += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", x(place), kBottom + 22,
                                escape_html(size_label(race_.sizes[size])));
        }
        for (int power = lowest_; power <= highest_; ++power) {
            const double ms = std::pow(10, power);
            text += fmt::format(
                R"(<path class="grid" d="M{0} {1:.1f}H{2}"/><text class="decade" x="{3}" y="{1:.1f}">{4:g} ms</text>)",
                kLeft, y(ms), kRight, kLeft - 8, ms);
        }
        return text;
    }

    std::string series(const Contender& contender) const {
        std::string line;
        std::string marks;
        for (size_t size = 0; size < contender.points.size(); ++size) {
            const Timing& timing = contender.points[size].timing;
            const double across = x(static_cast<double>(size));
            line += fmt::format("{:.1f},{:.1f} ", across, y(timing.median()));
            marks += fmt::format(
                R"(<path d="M{0:.1f} {1:.1f}V{2:.1f}"/><circle cx="{0:.1f}" cy="{3:.1f}" r="3.5"><title>{4}: {5}</title></circle>)",
                across, y(timing.quantile(0.25)), y(timing.quantile(0.75)), y(timing.median()),
                escape_html(contender.name), format_ms(timing.median()));
        }
        return fmt::format(R"(<g class="series {}"><polyline points="{}"/>{}</g>)", look(contender), line, marks);
    }

    // Beside the ends of the lines, pushed apart where they would overlap.
    std::string labels() const {
        std::vector<std::pair<double, const Contender*>> ends;
        for (const Contender& contender : race_.contenders) {
            if (!contender.points.empty()) ends.emplace_back(y(contender.points.back().timing.median()), &contender);
        }
        std::sort(ends.begin(), ends.end());
        std::string text;
        double free_from = kTop;
        for (size_t i = 0; i < ends.size(); ++i) {
            const double lowest = kBottom - kLabelHeight * static_cast<double>(ends.size() - 1 - i);
            const double height = std::max(std::min(ends[i].first, lowest), free_from);
            text +=
                fmt::format(R"(<text class="label {}" x="{}" y="{:.1f}">{}</text>)", look(*ends[i].second), kRight + 8,
                            height, escape_html(shorten(Path(ends[i].second->name).filename().string(), 26)));
            free_from = height + kLabelHeight;
        }
        return text;
    }

    const Race& race_;
    int lowest_ = -1;  // Powers of ten.
    int highest_ = 0;
};

std::string table(const Race& race) {
    std::string text = R"(<thead><tr><th scope="col">Solution)";
    for (const Size& size : race.sizes) text += R"(<th scope="col">)" + escape_html(size_label(size));
    text += R"(<th scope="col">Last step<th scope="col">Peak memory<tbody>)";
    for (const Contender& contender : race.contenders) {
        text += fmt::format(R"(<tr class="{}"><th scope="row">{}<small>{}</small>)",
                            contender.is_users ? "yours" : "rung", escape_html(contender.name),
                            escape_html(contender.is_users ? join(contender.notes, " ") : contender.idea));
        for (const Point& point : contender.points) {
            text += fmt::format("<td>{}<small>±{}</small>", format_figure(point.timing.median()),
                                format_figure(point.timing.spread()));
        }
        for (size_t size = contender.points.size(); size < race.sizes.size(); ++size) text += "<td>-";
        const std::optional<double> growth = growth_at(contender, contender.points.size() - 1);
        text += fmt::format("<td>{}<td>{}", growth ? format_ratio(*growth) : "-",
                            contender.points.empty() ? "-" : format_bytes(contender.points.back().peak_bytes));
    }
    return text;
}

}  // namespace

std::string race_as_html(const Race& race) {
    std::string standings;
    for (const Standing& standing : standings_of(race)) {
        standings += R"(<div class="standing">)";
        for (const std::string& sentence : standing.sentences) standings += "<p>" + escape_html(sentence) + "</p>";
        standings += "</div>";
    }
    // The slots are comments, which no escaped text can hold.
    std::string page = read_data_file("pages/compare.html");
    page = replace_all(std::move(page), "<!--problem-->", escape_html(race.problem));
    page = replace_all(std::move(page), "<!--standings-->", standings);
    page = replace_all(std::move(page), "<!--plot-->", Plot(race).svg());
    return replace_all(std::move(page), "<!--table-->", table(race));
}

}  // namespace judge
