#pragma once

#include "csv.hpp"

#include <maeul/text/encoding.hpp>
#include <maeul/workshop/grid.hpp>

#include <algorithm>

namespace maeul::workshop {

/// Finds columns by their headers, however those are capitalised or spaced. `gold` will do for `price.gold`.
class Headers {
public:
    explicit Headers(const Grid& grid) {
        std::multimap<std::string, const Column*> byLastKey;
        for (const Column& column : grid.columns()) {
            mColumns[text::skeletonOf(column.name)] = &column;
            if (column.keys.size() > 1)
                byLastKey.emplace(text::skeletonOf(column.keys.back()), &column);
        }
        for (const auto& [key, column] : byLastKey)
            if (byLastKey.count(key) == 1)
                mColumns.emplace(key, column);
    }

    const Column* find(std::string_view header) const {
        const auto found = mColumns.find(text::skeletonOf(header));
        return found == mColumns.end() ? nullptr : found->second;
    }

    /// How many columns a row names; none unless the id is among them.
    std::size_t countIn(const CsvRow& row) const {
        const auto isId = [&](const std::string& cell) { return find(cell) && find(cell)->kind == Column::Kind::Id; };
        return std::ranges::any_of(row.cells, isId)
                   ? std::size_t(std::ranges::count_if(row.cells, [&](const auto& cell) { return find(cell); }))
                   : 0;
    }

private:
    std::map<std::string, const Column*> mColumns;
};

} // namespace maeul::workshop
