#include "open_pack.hpp"

namespace maeul::test {

using namespace workshop;

WorkingCopy::Step OpenPack::apply(const Result<Edit>& edit) {
    REQUIRE(refusalOf(edit) == noProblems);
    return working.apply(*edit);
}

WorkingCopy::Step OpenPack::set(std::string_view grid, const CellChange& change) {
    return apply(setCells(working, grid, std::array{change}));
}

void OpenPack::save() {
    REQUIRE(refusalOf(working.save()) == noProblems);
}

void OpenPack::rescan() {
    const PackFiles scanned = working.files().fresh();
    loadForEditing(scanned);
    working.sync(scanned);
}

std::string OpenPack::cell(std::string_view grid, std::string_view id, std::string_view column) const {
    const Grid opened = Grid::open(working.loaded(), grid).value();
    REQUIRE(opened.column(column));
    return opened.cell(opened.find(id).value(), *opened.column(column));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    INFO(from);
    REQUIRE(holds(text, from));
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

} // namespace maeul::test
