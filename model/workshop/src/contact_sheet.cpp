#include <maeul/workshop/contact_sheet.hpp>

#include "checks/checker.hpp"

#include <maeul/art/pictures.hpp>
#include <maeul/art/png.hpp>

#include <set>

namespace maeul::workshop {

Result<art::Image> drawContactSheet(const Pack& pack, const Files& files, int size) {
    auto columns = castByRole(pack);
    std::set<std::string_view> placed;
    for (const auto& column : columns)
        placed.insert(column.begin(), column.end());
    columns.emplace_back();
    for (const Sheet& sheet : pack.sheets)
        if (!placed.contains(sheet.id))
            columns.back().emplace_back(sheet.id);
    for (auto& column : columns)
        std::erase_if(column, [&](std::string_view id) { return !pack.sheets.find(id); });
    std::erase_if(columns, [](const auto& column) { return column.empty(); });
    if (columns.empty())
        return Failure("nobody has a sheet; run maeul bake");

    const int gap = std::max(1, size / 12);
    const std::size_t rows = std::ranges::max(columns, {}, [](const auto& column) { return column.size(); }).size();
    const auto lengthOf = [&](std::size_t cells) { return cells * (size + gap) + gap; };
    if (std::max(lengthOf(rows), lengthOf(columns.size())) > art::maxPictureSide)
        return Failure(concat("the picture would pass the limit of ", art::maxPictureSide,
                              " pixels a side; choose a smaller size"));

    art::Image sheet(int(lengthOf(columns.size())), int(lengthOf(rows)), {0x5d, 0x6b, 0x62, 255});
    const art::Image tile(size, size, {0xdc, 0xe6, 0xd0, 255});
    for (std::size_t x = 0; x < columns.size(); ++x)
        for (std::size_t y = 0; y < columns[x].size(); ++y) {
            const auto portrait = art::drawPortrait(pack, files, columns[x][y], size);
            if (!portrait)
                return portrait;
            const Point corner{int(lengthOf(x)), int(lengthOf(y))};
            sheet.draw(tile, corner);
            sheet.draw(*portrait, tile.bounds(), corner);
        }
    return sheet;
}

} // namespace maeul::workshop
