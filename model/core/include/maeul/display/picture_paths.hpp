#pragma once

#include <maeul/content/pack.hpp>

/// Where a pack keeps each picture, relative to its folder.
namespace maeul {

std::string sheetFileName(std::string_view characterId);
/// The main sheet, or the animation's own file.
std::string stripFileName(std::string_view characterId, std::string_view animation, const Strip& strip);

std::string sheetPath(const Pack& pack, std::string_view characterId);
std::string stripPath(const Pack& pack, std::string_view characterId, std::string_view animation, const Strip& strip);
std::string backgroundPath(const Pack& pack, std::string_view background);
std::string creaturePath(const Pack& pack, std::string_view creature);

/// For a role, item or project.
std::string iconPath(const Pack& pack, TableKind table, std::string_view id);
std::string iconPath(const Pack& pack, Currency currency);
/// A recipe's product, or the project.
std::string iconPath(const Pack& pack, const Work& work);

template <class Record>
std::string iconPath(const Pack& pack, const Record& record) {
    return iconPath(pack, Record::table, record.id);
}

} // namespace maeul
