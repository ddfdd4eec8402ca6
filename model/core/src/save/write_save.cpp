#include "save_fields.hpp"

namespace maeul {
namespace {

using json::Tree;

struct SaveWriter {
    template <class Plain>
        requires std::constructible_from<Tree, Plain>
    static Tree write(const Plain& value) {
        return value;
    }

    static Tree write(Status status) { return nameOf(status); }

    static Tree write(const Stock& stock) {
        Tree object = Tree::object();
        for (const auto& [item, amount] : stock)
            if (amount > 0)
                object.add(item, amount);
        return object;
    }

    template <class Inner>
    static Tree write(const std::optional<Inner>& value) {
        return value ? write(*value) : Tree();
    }

    template <class Element>
    static Tree write(const std::vector<Element>& elements) {
        Tree list = Tree::array();
        for (const Element& element : elements)
            list.add(write(element));
        return list;
    }

    template <class Record>
    static Tree write(const Record& record)
        requires requires { record.others; }
    {
        Tree object = Tree::object();
        auto field = [&]<class Member>(std::string_view key, const Member& member, const SaveRule& rule) {
            if (rule.isRequired || rule.isAlwaysWritten || !isDefault(member))
                object.add(key, write(member));
        };
        forEachField(record, field);
        for (const auto& [key, value] : record.others.members())
            object.add(key, value);
        return object;
    }

    template <class Member>
    static bool isDefault(const Member& member) {
        return member == Member();
    }

    static bool isDefault(const Stock& stock) {
        return std::ranges::all_of(stock, [](const auto& entry) { return entry.second == 0; });
    }
};

} // namespace

json::Tree toJson(const Save& save) {
    return SaveWriter::write(save);
}

std::string hashOf(const Save& save) {
    // FNV-1a, which any host can repeat in three lines.
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char c : writeSave(save))
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    std::string hex;
    for (int shift = 60; shift >= 0; shift -= 4)
        hex += "0123456789abcdef"[hash >> shift & 15];
    return hex;
}

} // namespace maeul
