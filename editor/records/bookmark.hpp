#pragma once

#include <maeul/content/pack.hpp>

#include <algorithm>

namespace maeul::editor {

/// The record that the user has chosen, from one version of the pack to the next.
struct Bookmark {
    std::string id{};
    std::uint32_t index = 0;

    void set(const TableIndex& table, const std::string& chosen) {
        id = chosen;
        index = table.ids.find(id).value_or(index);
    }

    /// Goes by the id, then by its alias, and then by the place: after a deletion, that is the next record's.
    void follow(const Pack& pack, TableKind kind, TableKind aliased) {
        const TableIndex& table = pack.table(kind);
        const std::string* renamed = pack.migrations.renamed(aliased, id);
        if (table.ids.find(id))
            set(table, id);
        else if (renamed && table.ids.find(*renamed))
            set(table, *renamed);
        else if (!id.empty() && table.size() > 0)
            set(table, std::string(table.ids[std::min(index, std::uint32_t(table.size() - 1))]));
    }
};

} // namespace maeul::editor
