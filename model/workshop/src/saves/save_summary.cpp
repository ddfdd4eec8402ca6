#include <maeul/workshop/save_summary.hpp>

#include <maeul/base/words.hpp>
#include <maeul/text/layout.hpp>

#include <pugixml.hpp>

#include <sstream>

namespace maeul::workshop {
namespace {

std::string detailOf(const LedgerEntry& entry) {
    if (!entry.from.empty())
        return "from " + json::generalised(entry.from);
    if (entry.fate == Fate::Remapped)
        return concat(entry.before, " -> ", entry.after);
    return entry.fate == Fate::Dropped ? entry.before : entry.after;
}

} // namespace

std::vector<Cause> causesOf(std::span<const SaveReview> reviews) {
    std::vector<Cause> causes;
    std::map<std::tuple<Severity, std::string_view, std::string>, std::size_t> indices;
    for (std::size_t save = 0; save < reviews.size(); ++save)
        for (const Problem& problem : reviews[save].problems) {
            const std::string field = problem.subject.id.empty() ? json::generalised(problem.location.pointer) : "";
            const auto [entry, isNew] = indices.try_emplace(
                {problem.severity, problem.code, field.empty() ? problem.message : field}, causes.size());
            if (isNew)
                causes.push_back({problem, field, {}});
            if (std::vector<std::size_t>& saves = causes[entry->second].saves; saves.empty() || saves.back() != save)
                saves.push_back(save);
        }
    std::ranges::stable_sort(causes, std::greater(),
                             [](const Cause& cause) { return std::pair(cause.example.severity, cause.saves.size()); });
    return causes;
}

std::size_t countOf(std::span<const SaveReview> reviews, Verdict verdict) {
    return std::size_t(std::ranges::count(reviews, verdict, &SaveReview::verdict));
}

std::string summaryOf(std::span<const SaveReview> reviews) {
    std::string summary = counted(reviews.size(), "save");
    std::string_view separator = ": ";
    for (const Verdict verdict : {Verdict::Fine, Verdict::Warnings, Verdict::Damaged, Verdict::Refused})
        if (const std::size_t count = countOf(reviews, verdict)) {
            summary += concat(separator, count, verdict == Verdict::Warnings ? " with " : " ", nameOf(verdict));
            separator = ", ";
        }
    return summary;
}

std::string junitOf(std::span<const SaveReview> reviews, Severity failsFrom) {
    pugi::xml_document xml;
    pugi::xml_node declaration = xml.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    pugi::xml_node suite = xml.append_child("testsuites").append_child("testsuite");
    std::size_t failures = 0;
    for (const SaveReview& review : reviews) {
        pugi::xml_node test = suite.append_child("testcase");
        test.append_attribute("classname") = "saves";
        test.append_attribute("name") = text::printable(toUtf8(review.file)).c_str();
        if (review.problems.empty())
            continue;
        std::string lines;
        for (const Problem& problem : review.problems)
            lines += text::printable(toString(problem)) + '\n';
        const Problem& worst = *std::ranges::max_element(review.problems, {}, &Problem::severity);
        const bool fails = worst.severity >= failsFrom;
        pugi::xml_node detail = test.append_child(fails ? "failure" : "system-out");
        detail.text() = lines.c_str();
        if (fails) {
            detail.append_attribute("type") = std::string(worst.code).c_str();
            detail.append_attribute("message") = text::printable(worst.message).c_str();
            ++failures;
        }
    }
    suite.append_attribute("name") = "maeul save check";
    suite.append_attribute("tests") = reviews.size();
    suite.append_attribute("failures") = failures;
    suite.append_attribute("errors") = 0;
    std::ostringstream out;
    xml.save(out, "  ");
    return out.str();
}

std::vector<LedgerLine> linesOf(const Ledger& ledger) {
    std::vector<LedgerLine> lines;
    std::map<std::tuple<Fate, std::string, std::string, std::string>, std::size_t> indices;
    for (const LedgerEntry& entry : ledger) {
        const std::string field = json::generalised(entry.pointer), detail = detailOf(entry);
        // Each old value that was remapped deserves its line; what was kept or dropped is as varied as the players.
        const auto [known, isNew] = indices.try_emplace(
            {entry.fate, field, entry.stage ? entry.stage->title() : "", entry.fate == Fate::Remapped ? detail : ""},
            lines.size());
        if (isNew)
            lines.push_back({entry.fate, field, entry.stage, detail});
        LedgerLine& line = lines[known->second];
        ++line.count;
        if (line.detail != detail)
            line.detail.clear();
    }
    return lines;
}

} // namespace maeul::workshop
