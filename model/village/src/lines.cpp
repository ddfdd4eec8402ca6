#include <maeul/village/lines.hpp>

namespace maeul::village {

static int specificityOf(const Line& line) {
    const int speaker = (line.candidate ? 4 : 0) + (line.persona ? 2 : 0) + (line.role ? 1 : 0);
    const std::array conditions{line.season.has_value(),
                                line.weather.has_value(),
                                line.time.has_value(),
                                !line.place.empty(),
                                line.minAffinity > 0 || line.maxAffinity < mostAffinity,
                                !line.about.empty()};
    return speaker * 8 + int(std::ranges::count(conditions, true));
}

bool LineBook::Row::suits(const Voice& voice) const {
    return (!persona || persona == voice.persona) && (!role || role == voice.role);
}

bool LineBook::Row::suits(const Occasion& occasion, const Map& map) const {
    const bool isAboutAnyDeed = about.empty() && kind != Speech::Answer;
    return season.value_or(occasion.season) == occasion.season &&
           weather.value_or(occasion.weather) == occasion.weather && time.value_or(occasion.time) == occasion.time &&
           occasion.affinity >= minAffinity && occasion.affinity <= maxAffinity &&
           (isAboutAnyDeed || about == occasion.about) && (!site || map.isInside(occasion.place, site));
}

LineBook::LineBook(std::span<const Line> lines, const Map& map) {
    std::vector<Row> rows;
    for (const Line& line : lines)
        rows.push_back({line, rows.size(), map.sites().find(line.place), specificityOf(line)});
    std::ranges::stable_sort(rows, std::greater(), &Row::specificity);
    for (Row& row : rows)
        (row.candidate ? mOwn[row.candidate] : mShared)[std::size_t(row.kind)].push_back(std::move(row));
}

/// Stops when `visit` returns false.
void LineBook::forEachRow(const Voice& voice, Speech kind, const auto& visit) const {
    const auto own = mOwn.find(voice.candidate);
    for (const ByKind* rows : {own == mOwn.end() ? nullptr : &own->second, &mShared})
        for (const Row& row : rows ? (*rows)[std::size_t(kind)] : std::span<const Row>())
            if (row.suits(voice) && !visit(row))
                return;
}

std::vector<const LineBook::Row*> LineBook::rowsOf(const Voice& voice, Speech kind) const {
    std::vector<const Row*> rows;
    forEachRow(voice, kind, [&](const Row& row) { return rows.emplace_back(&row) != nullptr; });
    return rows;
}

const LineBook::Row* LineBook::choose(const Voice& voice, const Occasion& occasion, const Map& map,
                                      std::span<const std::string> lately, Random& random) const {
    const Row *fresh = nullptr, *stalest = nullptr;
    auto stalestAt = lately.end();
    std::uint64_t equals = 0;
    forEachRow(voice, occasion.kind, [&](const Row& row) {
        if (fresh && row.specificity < fresh->specificity)
            return false;
        if (!row.suits(occasion, map))
            return true;
        const auto said = std::ranges::find(lately, row.text);
        if (said == lately.end() && random.below(++equals) == 0)
            fresh = &row;
        if (said < stalestAt) {
            stalest = &row;
            stalestAt = said;
        }
        return true;
    });
    return fresh ? fresh : stalest;
}

} // namespace maeul::village
