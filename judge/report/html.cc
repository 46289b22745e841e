#include "report/html.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/ci_log.h"
#include "base/hash.h"
#include "base/places.h"
#include "base/text.h"
#include "report/diagnosis.h"
#include "report/labels.h"
#include "report/status.h"
#include "report/summary.h"

namespace judge {
namespace {

constexpr size_t kLongestPageCause = 100;
constexpr size_t kMostPageNames = 6;

// A file under pages/ with {{name}} where a value goes. Values are not searched for further names.
std::string fill(const Path& page, const std::map<std::string_view, std::string_view>& values) {
    const std::string text = read_data_file("pages" / page);
    std::string result;
    size_t done = 0;
    for (size_t open = text.find("{{"); open != std::string::npos; open = text.find("{{", done)) {
        const size_t close = text.find("}}", open);
        result.append(text, done, open - done).append(values.at(text.substr(open + 2, close - open - 2)));
        done = close + 2;
    }
    return result.append(text, done);
}

// Nothing, for empty text.
std::string element(std::string_view tag, std::string_view text) {
    // A parser drops the newline that follows <pre>, which would otherwise be the text's own.
    return text.empty() ? "" : fmt::format("<{0}>{1}{2}</{0}>", tag, tag == "pre" ? "\n" : "", escape_html(text));
}

std::string badge(Verdict verdict) {
    return fmt::format(R"(<span class="badge {}">{}</span>)", verdict_code(verdict), verdict_title(verdict));
}

std::string cases_table(const Submission& submission) {
    if (!ran_any_case(submission)) return "";
    std::string rows;
    for (const CaseResult& result : submission.cases) {
        rows += fmt::format("<tr><td>{}<td class={}>{}<td>{}<td>{}\n", escape_html(case_label(result)),
                            verdict_code(result.verdict), verdict_title(result.verdict),
                            score_fraction(result.score, result.max_score), join(case_figures(result), "<td>"));
    }
    return "<h3>Cases</h3><div class=scrolls><table class=cases><thead><tr><th>Case<th>Verdict<th>Score<th>CPU"
           "<th>Reference<th>Wall<th>Memory<tbody>\n" +
           rows + "</table></div>";
}

std::string article(const Submission& submission, const std::string& label, size_t index) {
    std::string html = fmt::format(R"(<article id="s{}">{}<p class=facts>{}{}{}{}</p>{})", index + 1,
                                   element("h2", label), badge(submission.verdict), element("b", score_of(submission)),
                                   element("span", language_title(submission.language)),
                                   element("code", place_of(submission)), element("p", submission.message));
    for (const Passage& passage : diagnosis(submission)) {
        html += element("h3", passage.title) + element("p", passage.prose) + element("pre", passage.preformatted);
    }
    return html + cases_table(submission) + "</article>\n";
}

// Each row lists the filters that it matches, and each cell that does not sort as text has its key.
std::string student_rows(const Report& report, const std::vector<std::string>& labels, const Summary& summary) {
    std::vector<std::string> filters(labels.size());
    for (size_t i = 0; i < summary.mistakes.size(); ++i) {
        for (const size_t student : summary.mistakes[i].students) filters[student] += fmt::format(" mistake{}", i);
    }
    for (size_t i = 0; i < summary.identical.size(); ++i) {
        for (const size_t student : summary.identical[i]) filters[student] += fmt::format(" identical{}", i);
    }
    std::string html;
    for (size_t i = 0; i < labels.size(); ++i) {
        const Submission& submission = report.submissions[i];
        const bool is_marked = submission.verdict != Verdict::judge_error;
        if (is_marked) filters[i] += fmt::format(" band{}", score_band(submission));
        // A failing solution's time says nothing: it stopped early, or did other work.
        const bool is_timed = submission.verdict == Verdict::accepted;
        double cpu_ms = 0;
        for (const CaseResult& result : submission.cases) cpu_ms += result.cpu_ms;
        html += fmt::format(R"(<tr data-filters="{}{}"><th scope=row><a href="#s{}">{}</a><td>{}<td>{})"
                            R"(<td data-key="{}">{}<td data-key="{}">{}<td>{})"
                            "\n",
                            verdict_code(submission.verdict), filters[i], i + 1, escape_html(labels[i]),
                            escape_html(language_title(submission.language)), badge(submission.verdict),
                            is_marked ? format_score(percent_of(submission)) : "", score_of(submission),
                            is_timed ? format_score(cpu_ms) : "", is_timed ? format_ms(cpu_ms) : "",
                            escape_html(shorten(brief_cause(submission), kLongestPageCause)));
    }
    return html;
}

// A bar of a chart. Pressing it shows those students.
std::string bar(const std::string& filter, const std::string& label, size_t count, size_t longest) {
    return fmt::format(R"(<li><button data-filter="{}" aria-pressed=false style="--share:{:.3f}"{}>)"
                       "<span>{}</span> <b>{}</b></button>\n",
                       filter, static_cast<double>(count) / std::max<size_t>(longest, 1), count == 0 ? " disabled" : "",
                       escape_html(label), with_commas(count));
}

std::string class_body(const Report& report, const std::vector<std::string>& labels, const std::string& articles) {
    const Summary summary = summarise(report);
    std::string warnings;
    for (const std::string& caveat : caveats(report)) warnings += element("p", caveat);
    std::string bands;
    for (size_t i = 0; i < summary.bands.size(); ++i) {
        const std::string label = i + 1 == summary.bands.size() ? "100" : fmt::format("{}\u2013{}", 10 * i, 10 * i + 9);
        bands += bar(fmt::format("band{}", i), label, summary.bands[i], std::ranges::max(summary.bands));
    }
    std::string verdicts;
    for (const auto& [verdict, count] : summary.verdicts) {
        verdicts += bar(std::string(verdict_code(verdict)), verdict_title(verdict), count, labels.size());
    }
    std::string mistakes;
    for (size_t i = 0; i < summary.mistakes.size(); ++i) {
        const Mistake& mistake = summary.mistakes[i];
        mistakes += bar(fmt::format("mistake{}", i), mistake.code, mistake.students.size(), labels.size());
    }
    std::string identical;
    for (size_t i = 0; i < summary.identical.size(); ++i) {
        const Students& group = summary.identical[i];
        identical +=
            bar(fmt::format("identical{}", i), name_some(group, labels, kMostPageNames), group.size(), labels.size());
    }
    return fill("report.class.html", {{"outcome", outcome_sentence(report, summary)},
                                      {"caveats", warnings},
                                      {"bands", bands},
                                      {"verdicts", verdicts},
                                      {"mistakes", mistakes},
                                      {"identical", identical},
                                      {"rows", student_rows(report, labels, summary)},
                                      {"articles", articles}});
}

std::string page_body(const Report& report) {
    const std::vector<std::string> labels = student_labels(report);
    std::string articles;
    for (size_t i = 0; i < labels.size(); ++i) articles += article(report.submissions[i], labels[i], i);
    if (shows_class(report)) return class_body(report, labels, articles);
    return articles + element("p", isolation_sentence(report.submissions));
}

}  // namespace

std::string html_report(const Report& report) {
    const std::string body = disarm_markup(page_body(report));
    const std::string title = disarm_markup(escape_html(problems_of(report)));
    // Only a script with the nonce runs. A digest of all the students' text is one that none of it can hold.
    return fill("report.html", {{"title", title},
                                {"body", body},
                                {"nonce", digest({title, body})},
                                {"style", read_data_file("pages/report.css")},
                                {"script", read_data_file("pages/report.js")}});
}

}  // namespace judge
