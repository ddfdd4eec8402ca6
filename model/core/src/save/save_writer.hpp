#pragma once

#include "save_fields.hpp"

#include <maeul/json/writer.hpp>

#include <utility>

namespace maeul {

struct SaveWriter {
    std::span<const SetAside> setAside{};
    json::Writer out{};

    void write(std::int64_t number) { out.number(number); }
    void write(bool flag) { out.word(flag ? "true" : "false"); }
    void write(const std::string& text) { out.string(text); }
    void write(Status status) { out.string(nameOf(status)); }

    void write(const Stock& stock) {
        out.open(json::Type::Object, stock.size() <= json::Writer::mostOnALine);
        for (const auto& [item, amount] : stock) {
            out.key(item);
            write(amount);
        }
        out.close();
    }

    template <class Inner>
    void write(const std::optional<Inner>& value) {
        value ? write(*value) : out.word("null");
    }

    template <class Element>
    void write(const std::vector<Element>& elements) {
        out.open(json::Type::Array, !SaveRecord<Element> && elements.size() <= json::Writer::mostOnALine);
        for (const Element& element : elements)
            write(element);
        out.close();
    }

    void write(const std::vector<VillagerState>& villagers) {
        out.open(json::Type::Array, false);
        auto damaged = setAside.begin();
        for (std::size_t i = 0; i <= villagers.size(); ++i) {
            for (; damaged != setAside.end() && (damaged->position <= i || i == villagers.size()); ++damaged)
                out.write(damaged->json);
            if (i < villagers.size())
                write(villagers[i]);
        }
        out.close();
    }

    void writeInside(const json::Tree& around, std::span<const std::string> path, const Save& save) {
        if (path.size() <= 1)
            return write(save);
        out.open(around.type(), false);
        bool isWritten = false;
        for (std::size_t index = 0; const auto& [key, value] : around.members()) {
            const bool isObject = around.type() == json::Type::Object;
            if (isObject)
                out.key(key);
            if ((isObject ? key : std::to_string(index++)) == path.front() && !std::exchange(isWritten, true))
                writeInside(value, path.subspan(1), save);
            else
                out.write(value);
        }
        out.close();
    }

    template <SaveRecord Record>
    void write(const Record& record) {
        constexpr bool isLong =
            std::same_as<Record, Save> || std::same_as<Record, VillagerState> || std::same_as<Record, Battle>;
        out.open(json::Type::Object, !isLong && record.others.members().empty());
        auto field = [&](std::string_view key, const auto& member, const SaveRule&) {
            // The game keeps this in a shape of its own.
            if (!record.others.members().empty() && record.others.has(key))
                return;
            // A game may call its villagers anything.
            std::same_as<Record, Save> ? out.key(key) : out.plainKey(key);
            write(member);
        };
        forEachField(record, field);
        for (const auto& [key, value] : record.others.members()) {
            out.key(key);
            out.write(value);
        }
        if constexpr (std::same_as<Record, Save>)
            for (const SavedPart& part : record.parts)
                if (const json::Tree kept = part->toJson(); kept.isContainer()) {
                    out.key(part->key());
                    out.write(kept);
                }
        out.close();
    }
};

} // namespace maeul
