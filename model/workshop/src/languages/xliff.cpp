#include "units.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace maeul::workshop {
namespace {

using pugi::xml_node;

std::string_view localNameOf(xml_node node) {
    const std::string_view name = node.name();
    return name.substr(name.find(':') + 1);
}

xml_node childNamed(xml_node owner, std::string_view name) {
    return owner.find_child([&](xml_node child) { return localNameOf(child) == name; });
}

/// XML cannot hold most control characters, even escaped.
std::string forXml(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t' && c != '\r'; }, ' ');
    return text;
}

/// Translators' tools wrap placeholders in elements of their own, which hold or name the text that they stand for.
struct TextCollector : pugi::xml_tree_walker {
    std::string text;
    bool isWhole = true;

    bool for_each(xml_node& node) override {
        text += node.value();
        if (node.type() == pugi::node_element && !node.first_child()) {
            const pugi::xml_attribute equivalent =
                node.attribute("equiv-text") ? node.attribute("equiv-text") : node.attribute("equiv");
            text += equivalent.value();
            isWhole &= equivalent || (localNameOf(node) != "x" && localNameOf(node) != "ph");
        }
        return true;
    }
};

struct UnitCollector : pugi::xml_tree_walker {
    UnitCollector(const std::string& file, std::string_view content, Problems& found)
        : name(file), bytes(content), problems(found) {}

    bool for_each(xml_node& node) override {
        for (const char* attribute : {"target-language", "trgLang"})
            if (const std::string locale = node.attribute(attribute).value(); !locale.empty()) {
                if (!units.locale.empty() && units.locale != locale)
                    problems.emplace_back(codes::duplicateKey, Location{name, lineAt(node.offset_debug())},
                                          concat("the file is for both ", units.locale, " and ", locale,
                                                 "; import one language at a time"));
                units.locale = locale;
            }
        if (localNameOf(node) == "trans-unit" || localNameOf(node) == "unit")
            read(node);
        return true;
    }

    void read(xml_node unit) {
        TextCollector source, target;
        bool hasSource = false, lacksASegment = false;
        const auto readPair = [&](xml_node owner) {
            xml_node original = childNamed(owner, "source"), translation = childNamed(owner, "target");
            hasSource |= !original.empty();
            original.traverse(source);
            // What stands between two sentences needs no target. Half of a translation is none.
            (!translation && localNameOf(owner) == "ignorable" ? original : translation).traverse(target);
            lacksASegment |= localNameOf(owner) == "segment" && !translation.first_child();
        };
        readPair(unit);
        for (const xml_node part : unit.children())
            if (localNameOf(part) == "segment" || localNameOf(part) == "ignorable")
                readPair(part);
        const pugi::xml_attribute key = unit.attribute("resname") ? unit.attribute("resname")
                                        : unit.attribute("name")  ? unit.attribute("name")
                                                                  : unit.attribute("id");
        const int line = lineAt(unit.offset_debug());
        if (!target.isWhole)
            problems.emplace_back(
                codes::badCell, Location{name, line},
                concat(inQuotes(key.value()),
                       " has a placeholder element without its text; export it with placeholders as plain text"));
        units.units.push_back({key.value(),
                               hasSource && source.isWhole ? std::optional(source.text) : std::nullopt,
                               lacksASegment ? "" : target.text,
                               {},
                               {},
                               line});
    }

    /// Offsets come in order.
    int lineAt(std::ptrdiff_t offset) {
        for (; counted < std::min(offset, std::ssize(bytes)); ++counted)
            lines += bytes[std::size_t(counted)] == '\n';
        return lines;
    }

    const std::string& name;
    std::string_view bytes;
    Problems& problems;
    Units units;
    std::ptrdiff_t counted = 0;
    int lines = 1;
};

} // namespace

std::string toXliff(const Units& units) {
    const auto tagOf = [](std::string locale) {
        std::ranges::replace(locale, '_', '-');
        return locale;
    };
    pugi::xml_document xml;
    xml_node declaration = xml.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    xml_node root = xml.append_child("xliff");
    root.append_attribute("version") = "1.2";
    root.append_attribute("xmlns") = "urn:oasis:names:tc:xliff:document:1.2";
    xml_node file = root.append_child("file");
    file.append_attribute("original") = (units.sourceLocale + ".json").c_str();
    file.append_attribute("datatype") = "plaintext";
    file.append_attribute("source-language") = tagOf(units.sourceLocale).c_str();
    file.append_attribute("target-language") = tagOf(units.locale).c_str();
    xml_node body = file.append_child("body");
    for (const auto& [key, source, target, state, note, line] : units.units) {
        constexpr std::array states{"needs-translation", "needs-review-translation", "translated"};
        xml_node unit = body.append_child("trans-unit");
        unit.append_attribute("id") = forXml(key).c_str();
        unit.append_attribute("resname") = forXml(key).c_str();
        unit.append_attribute("xml:space") = "preserve";
        unit.append_child("source").text() = forXml(*source).c_str();
        xml_node translation = unit.append_child("target");
        translation.append_attribute("state") = states[std::size_t(state)];
        translation.text() = forXml(target).c_str();
        if (!note.empty())
            unit.append_child("note").text() = note.c_str();
    }
    std::ostringstream out;
    xml.save(out, "  ");
    return out.str();
}

std::optional<Units> fromXliff(const std::string& name, std::string_view bytes, Problems& problems) {
    pugi::xml_document xml;
    const pugi::xml_parse_result parsed =
        xml.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata);
    UnitCollector collector(name, bytes, problems);
    if (!parsed || localNameOf(xml.document_element()) != "xliff") {
        problems.emplace_back(codes::syntax, Location{name, collector.lineAt(parsed.offset)},
                              concat("this is not XLIFF: ", parsed ? "its root is not <xliff>" : parsed.description()));
        return std::nullopt;
    }
    xml.traverse(collector);
    return std::move(collector.units);
}

} // namespace maeul::workshop
